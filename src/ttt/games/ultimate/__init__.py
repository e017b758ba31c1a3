"""Ultimate tic-tac-toe. `rules.py` tells the engine where to find each of its parts."""
