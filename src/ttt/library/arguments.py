"""The arguments that several of the library's functions take."""

import math
from numbers import Real

from ttt.game.errors import GameError, require, shown
from ttt.game.position import Position
from ttt.meter import DEFAULT_SECONDS, Meter

_ENDLESS = 10**300  # a larger whole number would overflow a float


def budget(seconds: float | None, nodes: int | None, usual: float = DEFAULT_SECONDS) -> Meter:
    for name, limit in (("seconds", seconds), ("nodes", nodes)):
        if limit is not None and not (isinstance(limit, int | float | Real) and limit > 0):
            raise GameError(f"{name} must be more than 0, not {shown(limit)}")
    if nodes is None:
        return Meter(min(seconds or usual, _ENDLESS))
    return Meter(min(seconds, _ENDLESS) if seconds else math.inf, min(nodes, _ENDLESS))


def check_position(position: Position) -> None:
    require(position, Position, "a Position is needed, such as Position.parse('159')")
