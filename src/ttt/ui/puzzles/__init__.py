"""The puzzles: win in so many moves, against the longest defence."""
