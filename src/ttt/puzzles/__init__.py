"""Positions with one winning move, and the judge of attempts at them."""
