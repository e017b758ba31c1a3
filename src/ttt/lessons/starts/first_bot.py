def bot(position):
    """Win if I can. Otherwise, block the other side's win if it has one."""
    for move in position.legal_moves:
        after = position.play(move)
        # To write: if after.outcome is position.turn, this move wins.
        # If the other side has a winning move in `after`, this move is not safe.
    return position.legal_moves[0]
