"""Depth-first search with alpha-beta pruning and nothing else, to show what pruning alone saves."""

from ttt.game.position import Position
from ttt.search.meter import Meter, Search
from ttt.search.textbook import minimax


def alpha_beta(position: Position, meter: Meter) -> Search[int]:
    """The score of best play, for X. No game is deep enough to need a guess."""
    score, _ = yield from minimax(position, position.rules.size, lambda _: 0, True, meter)
    return int(score.win)
