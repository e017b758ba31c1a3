def minimax(position, depth, score):
    """Return the value of the position for X, looking `depth` moves ahead."""
    if position.outcome or depth == 0:
        return score(position)
    # To write: find the value of position.play(move) for each of position.legal_moves.
    # Return the highest if position.turn is "X", and otherwise the lowest.
