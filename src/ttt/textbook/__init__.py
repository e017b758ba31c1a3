"""The searches as the textbooks give them, for any game. Read `state.py` first."""
