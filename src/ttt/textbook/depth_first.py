"""Plain depth-first search: it plays out every game. All faster searches are tested against it.

The search lab shows this source.
"""

from ttt.meter import Meter
from ttt.textbook.score import Score, final_score
from ttt.textbook.state import State
from ttt.textbook.steps import Enter, Leave, Steps


def depth_first(state: State, meter: Meter, ply: int = 0) -> Steps[Score]:
    """The score of best play, for X."""
    if meter.count():
        yield Enter(state)
    if state.outcome:
        score = final_score(state.outcome, ply)
    else:
        scores = []
        for move in state.legal_moves:
            child = state.play(move)
            score = yield from depth_first(child, meter, ply + 1)
            scores.append(score)
        best = max if state.turn == "X" else min
        score = best(scores)
    if meter.watched:
        yield Leave(score)
    return score
