"""What screens share: their contract, elements, the board and words."""
