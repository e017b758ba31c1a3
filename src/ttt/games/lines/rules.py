"""One value that describes any game of k in a row, and the lines that follow from it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ttt.game.catalogue import GAMES, Entry
from ttt.game.errors import GameError, require, shown
from ttt.game.rules import Parts, Square, SquareSet, squares_in
from ttt.games.filling.rules import FillingRules

MIN_SIDE = 3
MAX_SIDE = 20
MAX_GRAVITY_WIDTH = 9  # One digit can then name a column.

_CENTRAL = 49  # On a large board, a first stone beyond so many squares is a move thrown away.
_SLOW_IMPORTS = tuple(
    f"ttt.games.lines.{name}"
    for name in (
        *("survey", "bitboards.columns", "evaluation.five_in_a_row", "evaluation.choice"),
        *("book", "forcing", "solver", "open_board", "random_games"),
    )
)


@dataclass(frozen=True, eq=False, repr=False)
class LineRules(FillingRules):
    """Two sides take turns on a board, and `line` or more marks in a row end the game.

    With `gravity` a mark falls to the foot of its column. With `misere` the line loses.
    """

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
        size = f"{self.width}x{self.height}k{self.line}"
        size += ("g" if self.gravity else "") + ("m" if self.misere else "")
        name = next((name for name, entry in GAMES.items() if entry.rules == size), size)
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "aim", self._aim())

    def _aim(self) -> str:
        """Return the sentence that tells a player the aim of the game."""
        # This is said only where a longer line is likely enough for people to wonder.
        longer = " or more" if max(self.width, self.height) >= 2 * self.line else ""
        aim = f"{self.line_in_words}{longer} in a row {'loses!' if self.misere else 'wins.'}"
        return f"Drop discs: {aim}" if self.gravity else aim.capitalize()

    @classmethod
    def of_size(cls, size: str) -> "LineRules | None":
        """Read `WxHkK`, with `g` for gravity and `m` for misère. Return None for other text."""
        if not (match := re.fullmatch(r"([0-9]{1,4})x([0-9]{1,4})k([0-9]{1,4})(gm?|mg?|)", size)):
            return None
        width, height, line, flags = match.groups()
        return cls(int(width), int(height), int(line), "g" in flags, "m" in flags)

    @cached_property
    def parts(self) -> Parts:
        look = "DiscLook" if self.gravity else "StoneLook" if self.is_large else "LineLook"
        tactics = "misere:MisereTactics" if self.misere else "tactics:LineTactics"
        return Parts(
            "ttt.games.lines.position:LinePosition",
            f"ttt.games.lines.look:{look}",
            f"ttt.games.lines.{tactics}",
            "ttt.games.lines.searches:LineSearches",
            _SLOW_IMPORTS,
        )

    @cached_property
    def entry(self) -> Entry:
        """The game's entry in the catalogue, or else one that is named after its size and rules."""
        size = f"{self.width}×{self.height}"
        kind = (" drop" if self.gravity else "") + (" misère" if self.misere else "")
        title = f"{size}{kind}, {self.line_in_words} in a row"
        topic = "misere" if self.misere else "games"
        return GAMES.get(self.name) or Entry(self.name, title, "A board of your own.", topic)

    @property
    def line_in_words(self) -> str:
        """The length of a line, such as "four"."""
        words = ("three", "four", "five", "six", "seven", "eight", "nine")
        return words[self.line - 3] if self.line < 10 else str(self.line)

    @property
    def can_be_surveyed(self) -> bool:
        return self.size <= 9

    @property
    def is_open_board(self) -> bool:
        """Whether a line wins on a large board without gravity, where threats are all."""
        return self.is_large and not (self.gravity or self.misere)

    @property
    def digit_names(self) -> Literal["square", "column", ""]:
        return "column" if self.gravity else super().digit_names

    @property
    def signs(self) -> Mapping[str, str]:
        """The other letters for the marks. Discs may be written as R for red and Y for yellow."""
        return {"r": "x", "y": "o"} if self.gravity else {}

    @property
    def opening_squares(self) -> tuple[Square, ...]:
        return self.central_first[:_CENTRAL] if self.is_open_board else self.central_first

    @cached_property
    def lines(self) -> tuple[SquareSet, ...]:
        """Every run of exactly `line` squares."""
        width, reach = self.width, self.line - 1
        lines: list[SquareSet] = []
        for across, down in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            shape = sum(1 << (down * width + across) * step for step in range(self.line))
            columns = range(max(0, -across * reach), min(width, width - across * reach))
            rows = range(self.height - down * reach)
            lines += [shape << row * width + column for row in rows for column in columns]
        return tuple(lines)

    @cached_property
    def lines_through(self) -> tuple[tuple[SquareSet, ...], ...]:
        """The lines that pass through each square."""
        through: list[list[int]] = [[] for _ in range(self.size)]
        for line in self.lines:
            for square in squares_in(line):
                through[square].append(line)
        return tuple(map(tuple, through))


CLASSIC = LineRules()
