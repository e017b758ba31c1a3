"""The puzzles. `make puzzles` adds to `puzzles.txt`, and never changes a line that is there.

A line holds a `Puzzle`'s fields in order, and its number is the puzzle's ID.
"""

from bisect import bisect
from functools import cache
from pkgutil import get_data
from typing import Literal, NamedTuple, TypeAlias, cast

from ttt.game.position import Position
from ttt.game.rules import Rules

FILE_NAME = "puzzles.txt"
NO_LURE = "-"

Idea: TypeAlias = Literal[
    "line",  # the first move wins the game
    "fork",  # the first move leaves two threats
    "chain",  # every move makes a threat, and the last but one, which is not the first, leaves two
    "stack",  # every move makes a threat, and the last block opens the winning cell above it
    "three",  # Gomoku: the first move makes no threat, but makes a fork possible
    "quiet",  # the first move neither makes a threat nor blocks one
    "trap",  # misère
    "send",  # Ultimate: the first move wins no board, and binds the reply to one
    "pass",  # Reversi: the first move leaves the other side no move
    "sacrifice",  # Reversi: the first move gives up a corner
    "defence",  # there is no win: one move draws, and all others lose
    "none",
]

GRADES = ("easy", "medium", "hard", "expert")
_LEAST_DIFFICULTY = (0, 16, 100, 1500)
# From each day on, the daily is one of so many first puzzles. So additions shift nothing: they
# join with a new entry, whose day must be over a year away.
_SCHEDULE = {0: 662}
_DAILY_STRIDE = 7919  # a prime, so that every puzzle has its day before any has a second


class Puzzle(NamedTuple):
    id: str
    game: str
    moves: str
    solution: str  # the only first move that wins or holds; in Gomoku, that wins this soon
    plies: int  # to the end against the longest defence; in a defence, of the slowest other move
    effort: int  # the positions that the solver visits for that, once told the length
    idea: Idea
    lure: str  # a tempting wrong move, if there are at least four to choose from

    @property
    def position(self) -> Position:
        return Position.parse(self.moves, self.game)

    @property
    def is_defence(self) -> bool:
        return self.idea == "defence"

    @property
    def is_offered(self) -> bool:
        """One without a real choice is retired, and only its link opens it."""
        return self.lure != NO_LURE or self.length == 1

    @property
    def length(self) -> int:
        """The winner's own moves: the 3 of "win in 3"."""
        return (self.plies + 1) // 2

    def aim(self, plies: int) -> str:
        """Return the words that complete "X to …", while so many of its moves are left."""
        if self.is_defence:
            return "hold the draw"
        return "win" if Rules.parse(self.game).counts else f"win in {(plies + 1) // 2}"

    @property
    def grade(self) -> str:
        # The solver sees through a long forced line at once. A person does not.
        return GRADES[bisect(_LEAST_DIFFICULTY, self.effort * 2**self.length) - 1]


@cache
def puzzles() -> dict[str, Puzzle]:
    rows = map(str.split, (get_data(__name__, FILE_NAME) or b"").decode().splitlines())
    return {
        str(at): Puzzle(str(at), game, moves, move, int(plies), int(work), cast("Idea", idea), lure)
        for at, (game, moves, move, plies, work, idea, lure) in enumerate(rows, 1)
    }


def daily(day: int) -> Puzzle:
    """For this many days after 1 January 1970."""
    fit = _dailies(_SCHEDULE[max((first for first in _SCHEDULE if first <= day), default=0)])
    return fit[day * _DAILY_STRIDE % len(fit)]


@cache
def _dailies(count: int) -> list[Puzzle]:
    wins = (each for each in list(puzzles().values())[:count] if not each.is_defence)
    return [at for at in wins if at.is_offered and 1 < at.length < 5 and at.grade != "expert"]
