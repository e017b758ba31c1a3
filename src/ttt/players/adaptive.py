"""The player `adaptive`: one scale of strength, on which it moves between games.

Some levels have one way of playing. A level between two of those takes the higher way on a share of
its moves and the lower on the rest, so it sometimes overlooks a line, or looks less far.
"""

from bisect import bisect
from random import Random
from typing import NamedTuple

NAME = "adaptive"
LOWEST, HIGHEST = 1, 30
_FIRST_GAMES = 8  # The level takes longer steps in this many games at the start.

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
    """The level at which `adaptive` plays, and what it remembers of its games so far."""

    number: int = LOWEST
    games: int = 0
    run: int = 0  # This counts its losses in a row, or its wins in a row if it is negative.

    def after(self, outcome: str | None, side: str) -> "Level":
        """Return the level after a game in which `adaptive` played `side`.

        It rises after a loss and falls after a win. A run of like results takes longer steps.
        """
        if outcome not in ("X", "O"):
            return self._replace(games=self.games + 1)
        direction = -1 if outcome == side else 1
        run = self.run + direction if self.run * direction > 0 else direction
        step = abs(run) + 1 if self.games < _FIRST_GAMES else (2 if abs(run) > 2 else 1)
        return Level(min(max(self.number + direction * step, LOWEST), HIGHEST), self.games + 1, run)
