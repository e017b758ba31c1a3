import random


def winning_moves(position):
    moves = position.legal_moves
    return [move for move in moves if position.play(move).outcome == position.turn]


def is_safe(position, move):
    after = position.play(move)
    if after.outcome:
        return after.outcome == "draw"
    return after.turn == position.turn or not winning_moves(after)


def bot(position):
    """Win if I can. Otherwise, do not let the other side win."""
    wins = winning_moves(position)
    if wins:
        return wins[0]
    moves = position.legal_moves
    random.shuffle(moves)
    for move in moves:
        if is_safe(position, move):
            return move
    return moves[0]
