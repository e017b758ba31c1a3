"""The puzzles. `make puzzles` adds to `puzzles.txt`, and never changes a line that is there.

A line is a puzzle's game, moves, solution, plies, effort and idea. Its number is the puzzle's ID.
"""

from bisect import bisect
from functools import cache
from pkgutil import get_data
from typing import Literal, NamedTuple, TypeAlias, cast

from ttt.game.position import Position

FILE_NAME = "puzzles.txt"

Idea: TypeAlias = Literal[
    "line",  # the first move completes one
    "fork",  # the first move leaves two threats
    "chain",  # every move makes a threat, and the last but one, which is not the first, leaves two
    "stack",  # every move makes a threat, and the last block opens the winning cell above it
    "three",  # Gomoku: the first move makes no threat, but makes a fork possible
    "quiet",  # the first move neither makes a threat nor blocks one
    "trap",  # misère
    "none",
]

GRADES = ("easy", "medium", "hard", "expert")
_LEAST_DIFFICULTY = (0, 16, 100, 1500)
_DAILY_STRIDE = 7919  # a prime, so that every puzzle has its day before any has a second


class Puzzle(NamedTuple):
    id: str
    game: str
    moves: str
    solution: str  # the only first move that wins, or in Gomoku that wins this soon
    plies: int  # to the end of the game, against the longest defence
    effort: int  # the positions that the solver visits to find the win, once told its length
    idea: Idea

    @property
    def position(self) -> Position:
        return Position.parse(self.moves, self.game)

    @property
    def length(self) -> int:
        """The winner's own moves: the 3 of "win in 3"."""
        return (self.plies + 1) // 2

    @property
    def grade(self) -> str:
        # The solver sees through a long forced line at once. A person does not.
        return GRADES[bisect(_LEAST_DIFFICULTY, self.effort * 2**self.length) - 1]


@cache
def puzzles() -> dict[str, Puzzle]:
    lines = (get_data(__name__, FILE_NAME) or b"").decode().splitlines()
    return {
        str(number): Puzzle(
            str(number), game, moves, move, int(plies), int(effort), cast("Idea", idea)
        )
        for number, (game, moves, move, plies, effort, idea) in enumerate(map(str.split, lines), 1)
    }


def daily(day: int) -> Puzzle:
    """For this many days after 1 January 1970. It is a win in two to four, and not for experts."""
    fit = [each for each in puzzles().values() if 1 < each.length < 5 and each.grade != "expert"]
    return fit[day * _DAILY_STRIDE % len(fit)]
