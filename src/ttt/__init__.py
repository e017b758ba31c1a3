"""Tic-tac-toe and its larger cousins."""
