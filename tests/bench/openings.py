"""Level openings for Gomoku."""

from random import Random

import ttt
from support.games import lookahead_of
from ttt.meter import finish

RULES = ttt.Rules.parse("gomoku")


def balanced_openings(count, seed):
    """Four random central moves, which a search by counting lines finds about level."""
    rng, openings = Random(seed), set()
    while len(openings) < count:
        position = ttt.Position(RULES)
        for square in rng.sample(RULES.central_first[:49], 4):
            position = position.place(square)
        minimax = lookahead_of(position, ttt.Meter(), is_plain=True)
        finish(minimax.deepen(4))
        if abs(minimax.score) < 60:
            openings.add(position)
    return sorted(openings, key=lambda position: position.history)
