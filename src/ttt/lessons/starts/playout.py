def playout(position):
    """Play random moves to the end, and return the outcome: "X", "O" or "draw"."""
    # To write: while the game goes on, play one of position.legal_moves, each as likely.
    return position.outcome
