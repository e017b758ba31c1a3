"""The player `adaptive`: one scale of strength, on which it moves between games.

Some levels are one way of playing. One in between takes the higher way on a share of its moves
and the lower on the rest, so it now and then overlooks a line, or looks less far.
"""

from bisect import bisect
from random import Random
from typing import NamedTuple

NAME = "adaptive"
LOWEST, HIGHEST = 1, 30
_FIRST_GAMES = 8  # in which it moves fast

# Each of these names a member of `Tactics`, or a player.
_WAYS = {
    LOWEST: "overlooking",
    8: "seeing_its_wins",
    12: "easy",
    17: "medium",
    23: "hard",
    HIGHEST: "best",
}


def way_at(level: int, rng: Random) -> str:
    """Return the name of the way in which this level plays its next move."""
    levels = list(_WAYS)
    above = min(bisect(levels, level), len(levels) - 1)
    lower, higher = levels[above - 1 : above + 1]
    return _WAYS[higher if rng.random() * (higher - lower) < level - lower else lower]


class Level(NamedTuple):
    number: int = LOWEST
    games: int = 0
    run: int = 0  # of its losses, or below 0 of its wins

    def after(self, outcome: str | None, side: str) -> "Level":
        """After a game in which it had this side. A run of like results takes longer steps."""
        if outcome not in ("X", "O"):
            return self._replace(games=self.games + 1)
        way = -1 if outcome == side else 1
        run = self.run + way if self.run * way > 0 else way
        step = abs(run) + 1 if self.games < _FIRST_GAMES else 1 + (abs(run) > 2)
        return Level(min(max(self.number + way * step, LOWEST), HIGHEST), self.games + 1, run)
