"""Plain depth-first search: the reference that every faster search is tested against.

It plays out every game. The search lab shows this source.
"""

from ttt.game.position import Position
from ttt.search.meter import Meter, Search
from ttt.search.steps import Enter, Leave
from ttt.search.values import final_score


def depth_first(position: Position, meter: Meter) -> Search[int]:
    """The score of best play, for X."""
    if meter.count():
        yield Enter(position)
    if position.outcome:
        score = final_score(position)
    else:
        scores = []
        for square in position.legal_squares:
            child = position.place(square)
            score = yield from depth_first(child, meter)
            scores.append(score)
        best = max if position.turn == "X" else min
        score = best(scores)
    if meter.watched:
        yield Leave(score)
    return score
