import ttt


def evaluate(position):
    """Above 0 is good for X, and below 0 for O."""
    score, lines = 0, position.lines
    if not lines:  # Reversi has none, but its corners are worth having.
        corners = position.rows[0][::7] + position.rows[7][::7]
        return corners.count("X") - corners.count("O")
    for line in lines:
        if "O" not in line:
            score += 3 ** line.count("X")
        if "X" not in line:
            score -= 3 ** line.count("O")
    return score


def bot(position):
    """Look ahead: the fewer the moves, the further."""
    choices = len(position.legal_moves)
    depth = 4 if choices <= 7 else 2 if choices <= 25 else 1
    return ttt.minimax(position, depth, evaluate).move
