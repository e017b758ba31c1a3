"""The game and its coach."""
