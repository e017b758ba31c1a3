def bot(position):
    """Win if I can. Otherwise, play the middle one of my moves."""
    moves = position.legal_moves
    for move in moves:
        if position.play(move).outcome == position.turn:
            return move
    # To try: pick a better move here, and print() what you see.
    return moves[len(moves) // 2]
