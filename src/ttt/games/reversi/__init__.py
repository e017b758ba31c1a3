"""Reversi, in which a move turns the discs that it traps, and the side with the most wins."""
