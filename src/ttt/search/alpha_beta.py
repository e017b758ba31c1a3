"""Depth-first search with alpha-beta pruning and nothing else, to show what pruning alone saves."""

import math

from ttt.game.position import Position
from ttt.search.meter import Meter, Search
from ttt.search.steps import Enter, Leave, Prune
from ttt.search.values import final_score


def alpha_beta(
    position: Position, meter: Meter, alpha: float = -math.inf, beta: float = math.inf
) -> Search[int]:
    """The score of best play, for X.

    Elsewhere X is already sure of `alpha` and O of `beta`. A score outside that window cannot
    change the result, so there it is only a bound: the true score is at least as far outside.
    """
    if meter.count():
        yield Enter(position, (alpha, beta))
    scores = [final_score(position)] if position.outcome else []
    maximising = position.turn == "X"
    squares = position.legal_squares
    for square in squares:
        if alpha >= beta:
            if meter.watched:
                yield Prune(tuple(squares[len(scores) :]), (alpha, beta))
            break
        score = yield from alpha_beta(position.place(square), meter, alpha, beta)
        scores.append(score)
        if maximising:
            alpha = max(alpha, score)
        else:
            beta = min(beta, score)
    score = max(scores) if maximising else min(scores)
    if meter.watched:
        yield Leave(score)
    return score
