"""One value that describes every game, and the geometry that follows from it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib import import_module
from typing import TypeAlias

from ttt.game.catalogue import GAMES
from ttt.game.errors import GameError, quote, require, shown

Square: TypeAlias = int  # an index in reading order: 0 is top left
SquareSet: TypeAlias = int  # has bit `square` set for each member

COLUMN_LETTERS = "abcdefghijklmnopqrst"
SQUARE_NAMES = (  # of a 3×3 board
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)
MIN_SIDE = 3
MAX_SIDE = 20
MAX_GRAVITY_WIDTH = 9  # so that one digit names a column


@dataclass(frozen=True)
class Rules:
    """Two sides take turns on a board; `line` or more marks in a row end the game."""

    width: int = 3
    height: int = 3
    line: int = 3
    gravity: bool = False
    misere: bool = False

    def __post_init__(self) -> None:
        for name in ("width", "height", "line"):
            require(getattr(self, name), int, f"{name} must be a whole number")
        if self.gravity not in (False, True) or self.misere not in (False, True):
            raise GameError("gravity and misere must be True or False")
        if not (MIN_SIDE <= self.width <= MAX_SIDE and MIN_SIDE <= self.height <= MAX_SIDE):
            size = f"{shown(self.width)}×{shown(self.height)}"
            raise GameError(f"a board's sides run from {MIN_SIDE} to {MAX_SIDE}, not {size}")
        if self.gravity and self.width > MAX_GRAVITY_WIDTH:
            raise GameError(
                f"a board with gravity has at most {MAX_GRAVITY_WIDTH} columns, not {self.width}"
            )
        longer = max(self.width, self.height)
        if not MIN_SIDE <= self.line <= longer:
            raise GameError(f"a line runs from {MIN_SIDE} to {longer} here, not {shown(self.line)}")

    @classmethod
    def parse(cls, name: str) -> "Rules":
        """Read a game's name, or `WxHkK` followed by `g` for gravity and `m` for misère."""
        require(name, str, "a game is a name such as 'connect4', or a Rules")
        plain = unicodedata.normalize("NFKC", name).strip().lower()
        return _read(plain.replace("×", "x").replace("è", "e"))

    def __str__(self) -> str:
        return self.name

    @cached_property
    def name(self) -> str:
        """The name that `parse` reads."""
        board = f"{self.width}x{self.height}k{self.line}{'g' * self.gravity}{'m' * self.misere}"
        return next((name for name, game in GAMES.items() if game.board == board), board)

    @property
    def is_keypad(self) -> bool:
        """Whether the squares go by 1 to 9, and by names such as "top left"."""
        return self.width == self.height == 3 and not self.gravity

    @property
    def has_blocks(self) -> bool:
        """Whether a square that would complete the other side's line must be taken at once."""
        return not self.misere

    @property
    def can_be_surveyed(self) -> bool:
        """Whether every position can be visited in a moment, so that play can be perfect."""
        return self.size <= 9

    @property
    def is_large(self) -> bool:
        """Whether it is beyond 5×5, the largest board that the solver settles from the start."""
        return self.size > 25

    @cached_property
    def size(self) -> int:
        """The number of squares."""
        return self.width * self.height

    @cached_property
    def move_names(self) -> tuple[str, ...]:
        """For each square, the move that marks it, as output writes it."""
        if self.gravity:
            return tuple(str(column + 1) for column in range(self.width)) * self.height
        if self.is_keypad:
            return tuple("123456789")
        return tuple(map(self.square_name, range(self.size)))

    @cached_property
    def moves(self) -> dict[str, Square]:
        """Each of `move_names`, with its square. For a column, that is the top one."""
        return {move: self.move_names.index(move) for move in self.move_names}

    def square_name(self, square: Square) -> str:
        """A column letter from the left, then a row number from the bottom."""
        row, column = divmod(square, self.width)
        return f"{COLUMN_LETTERS[column]}{self.height - row}"

    @cached_property
    def lines(self) -> tuple[SquareSet, ...]:
        """Every run of exactly `line` squares."""
        width, reach = self.width, self.line - 1
        lines: list[SquareSet] = []
        for across, down in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            shape = sum(1 << (down * width + across) * i for i in range(self.line))
            columns = range(max(0, -across * reach), min(width, width - across * reach))
            rows = range(self.height - down * reach)
            lines += [shape << row * width + column for row in rows for column in columns]
        return tuple(lines)

    @cached_property
    def line_slices(self) -> tuple[slice, ...]:
        """Each of `lines`, as a slice of the squares in reading order."""
        runs = (list(squares_in(line)) for line in self.lines)
        return tuple(slice(run[0], run[-1] + 1, run[1] - run[0]) for run in runs)

    @cached_property
    def lines_through(self) -> tuple[tuple[SquareSet, ...], ...]:
        """For each square, the lines it belongs to."""
        through: list[list[int]] = [[] for _ in range(self.size)]
        for line in self.lines:
            for square in squares_in(line):
                through[square].append(line)
        return tuple(map(tuple, through))

    @cached_property
    def central_first(self) -> tuple[Square, ...]:
        """All squares, those nearest the middle of the board first."""

        def distance(square: Square) -> int:
            row, column = divmod(square, self.width)
            return (2 * row + 1 - self.height) ** 2 + (2 * column + 1 - self.width) ** 2

        return tuple(sorted(range(self.size), key=distance))

    @cached_property
    def symmetries(self) -> tuple[tuple[Square, ...], ...]:
        """The reflections and turns that keep the rules, identity first: `[square] -> square`."""
        rows = [tuple(range(top, top + self.width)) for top in range(0, self.size, self.width)]
        grids = [rows, [row[::-1] for row in rows]]
        if not self.gravity:
            grids += [grid[::-1] for grid in grids]
            if self.width == self.height:
                grids += [list(zip(*grid, strict=True)) for grid in grids]
        return tuple(sum(grid, ()) for grid in grids)


def squares_in(members: SquareSet) -> Iterator[Square]:
    """The squares of a set, in reading order."""
    while members:
        lowest = members & -members
        yield lowest.bit_length() - 1
        members ^= lowest


def rules_of(game: str | Rules) -> Rules:
    return game if isinstance(game, Rules) else Rules.parse(game)


@lru_cache(maxsize=16)  # so that a game's geometry is worked out once
def _read(name: str) -> Rules:
    board = GAMES[name].board if name in GAMES else name
    if name in GAMES and "." in board:
        own: Rules = import_module(board).RULES
        return own
    match = re.fullmatch(r"([0-9]{1,4})x([0-9]{1,4})k([0-9]{1,4})(gm?|mg?|)", board)
    if not match:
        raise GameError(
            f"unknown game {quote(name)}: choose {', '.join(GAMES)}, or a size such as 6x5k4"
        )
    width, height, line, flags = match.groups()
    return Rules(int(width), int(height), int(line), "g" in flags, "m" in flags)


CLASSIC = Rules.parse("classic")
