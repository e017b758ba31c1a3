"""Plain depth-first search: it plays out every game. All faster searches are tested against it.

`best_score` is the whole idea. `depth_first` is the same search, which also counts its nodes and
reports its steps, so that the search lab can pause it and draw it. The lab shows that source.
"""

from ttt.meter import Meter
from ttt.textbook.score import Score, final_score
from ttt.textbook.state import State
from ttt.textbook.steps import Enter, Leave, Steps


def best_score(state: State, ply: int = 0) -> Score:
    """Return the score of best play, for X. `ply` counts the moves from the top of the search."""
    if state.outcome:
        return final_score(state.outcome, ply)
    scores = [best_score(state.play(move), ply + 1) for move in state.legal_moves]
    return max(scores) if state.turn == "X" else min(scores)


def depth_first(state: State, meter: Meter, ply: int = 0) -> Steps[Score]:
    """Return the score of best play, for X."""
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
