"""Ultimate tic-tac-toe. `variant.py` hands the engine all that is here."""
