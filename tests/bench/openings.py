"""Level openings for Gomoku."""

from random import Random

import ttt
from ttt.meter import finish
from ttt.search.minimax import Minimax, plain_evaluation_for

RULES = ttt.Rules.parse("gomoku")


def balanced_openings(count, seed):
    """Four random central moves, which a search by counting lines finds about level."""
    rng, openings = Random(seed), set()
    while len(openings) < count:
        position = ttt.Position(RULES)
        for square in rng.sample(RULES.central_first[:49], 4):
            position = position.place(square)
        minimax = Minimax(position, ttt.Meter(), evaluation=plain_evaluation_for(RULES))
        finish(minimax.deepen(4))
        if abs(minimax.score) < 60:
            openings.add(position)
    return sorted(openings, key=lambda position: position.history)
