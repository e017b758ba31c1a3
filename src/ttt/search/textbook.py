"""Minimax to a depth as the textbooks give it, with the caller's evaluation and nothing else."""

import math
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TypeAlias

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.search.meter import Meter, Search
from ttt.search.steps import Enter, Leave, Prune
from ttt.search.values import Score, final_score

Evaluate: TypeAlias = Callable[[Position], float]
Order: TypeAlias = Callable[[Position], Sequence[Square]]

LOWEST, HIGHEST = Score(-math.inf), Score(math.inf)
_AS_THEY_COME: Order = attrgetter("legal_squares")


def minimax(
    position: Position,
    depth: int,
    evaluate: Evaluate,
    prune: bool,
    meter: Meter,
    alpha: Score = LOWEST,
    beta: Score = HIGHEST,
    order: Order = _AS_THEY_COME,
) -> Search[tuple[Score, Square | None]]:
    """The score, and the first move that has it.

    Elsewhere X is already sure of `alpha` and O of `beta`. A score outside that window cannot
    change the result, so with `prune` it is only a bound: the true one is at least as far outside.
    """
    if meter.count():
        yield Enter(position, (alpha, beta) if prune else None)
    move = None
    if position.outcome:
        best = Score(final_score(position))
    elif depth == 0:
        best = Score(0, evaluate(position))
    else:
        maximising, squares = position.turn == "X", order(position)
        best = LOWEST if maximising else HIGHEST
        for tried, square in enumerate(squares):
            if prune and alpha >= beta:
                if meter.watched:
                    yield Prune(tuple(squares[tried:]), (alpha, beta))
                break
            child = position.place(square)
            score, _ = yield from minimax(
                child, depth - 1, evaluate, prune, meter, alpha, beta, order
            )
            if score > best if maximising else score < best:
                best, move = score, square
            alpha, beta = (max(alpha, best), beta) if maximising else (alpha, min(beta, best))
    if meter.watched:
        yield Leave(best)
    return best, move
