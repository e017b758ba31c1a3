"""What holds for a game whatever its position: its name, its grid, and how its moves are written.

A game is played by X and O on a grid of squares, and a move names one square. That is all that
the rest of the code may assume. The sides need not alternate, a move may change any number of
squares, and a game need not end.
"""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ttt.game.catalogue import ANY_BOARD, GAMES, Entry, load
from ttt.game.errors import GameError, quote, require

Square: TypeAlias = int  # A square is an index in reading order, so 0 is at the top left.
SquareSet: TypeAlias = int  # A set of squares has bit number `square` set for each member.

COLUMN_LETTERS = "abcdefghijklmnopqrst"
SQUARE_NAMES = (  # These are the places of a 3×3 board.
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)


class Parts(NamedTuple):
    """The addresses of a game's classes. Where one is left out, the game gets the default."""

    position: str  # A subclass of `Position` holds the rules of play.
    look: str = ""  # A subclass of `Look` draws the game and speaks of it.
    tactics: str = ""  # A subclass of `Tactics` sees what takes no search.
    searches: str = ""  # A subclass of `Searches` is faster than the textbook.
    # The page imports these modules one at a time before `searches`, so that it does not stall.
    slow_imports: tuple[str, ...] = ()


class OwnForm(NamedTuple):
    """A board that was read in a form which only one game has."""

    name: str
    marks: str  # This has a sign for each square.
    assumed: tuple[str, ...] = ()
    turn: str = ""  # This is the side to move, if the form names it.


class Rules:
    """One game. `Rules.parse(name)` gives any game, and `Rules(6, 5, 4)` a board of any size.

    Each game has a subclass, which is immutable. Rules that have the same name are equal.
    """

    name: str  # `parse` reads this.
    width: int
    height: int
    aim: str  # A sentence or two tell a player how to win.
    # If the side with the most of something wins, this is its name, such as "disc". Best play then
    # wins by the most, and not the soonest.
    counts: str = ""
    has_passes: bool = False  # A side with no move is passed over, and records may note that.

    # These describe a game to people's programs. Only a game's own code acts on them.
    line: int = 0
    gravity: bool = False
    misere: bool = False

    def __new__(cls, *board: object, **named: object) -> "Rules":
        """`Rules(width, height, line, gravity, misere)` stands for the class of such boards."""
        rules: Rules = object.__new__(load(ANY_BOARD) if cls is Rules else cls)
        return rules

    @classmethod
    def parse(cls, name: str) -> "Rules":
        """Read a game's name, or `WxHkK` followed by `g` for gravity and `m` for misère."""
        require(name, str, "a game is a name such as 'connect4', or a Rules")
        plain = unicodedata.normalize("NFKC", name).strip().lower()
        return _read(plain.replace("×", "x").replace("è", "e"))

    @property
    def parts(self) -> Parts:
        """The addresses of the game's other classes. Every subclass must supply this."""
        raise NotImplementedError

    @property
    def entry(self) -> Entry:
        """What the site says of the game."""
        return GAMES[self.name]

    @cached_property
    def size(self) -> int:
        """The number of squares."""
        return self.width * self.height

    @property
    def is_large(self) -> bool:
        """Whether the board has more squares than one of 5×5."""
        return self.size > 25

    @property
    def can_be_surveyed(self) -> bool:
        """Whether the game's searches visit every position in a moment, and so play perfectly."""
        return False

    @property
    def digit_names(self) -> Literal["square", "column", ""]:
        """What one digit names as a move, if anything."""
        return "square" if self.width == self.height == 3 else ""

    @property
    def is_keypad(self) -> bool:
        """Whether the squares go by 1 to 9, and by names such as "top left"."""
        return self.digit_names == "square"

    @cached_property
    def move_names(self) -> tuple[str, ...]:
        """For each square, the move that plays there, as output writes it."""
        if self.digit_names == "column":
            return tuple(str(column + 1) for column in range(self.width)) * self.height
        if self.is_keypad:
            return tuple("123456789")
        return tuple(map(self.square_name, range(self.size)))

    @cached_property
    def moves(self) -> dict[str, Square]:
        """Each of `move_names`, with its square. For a column, that is the top one."""
        return {move: self.move_names.index(move) for move in self.move_names}

    def square_name(self, square: Square) -> str:
        """Return a column's letter from the left, and then a row's number."""
        row, column = divmod(square, self.width)
        return f"{COLUMN_LETTERS[column]}{self.row_number(row)}"

    def row_number(self, row: int) -> int:
        """Return the number of the row that is so many from the top. The bottom one is 1."""
        return self.height - row

    @property
    def signs(self) -> Mapping[str, str]:
        """The further signs that a diagram may hold, each with the x, o or star that it means."""
        return {}

    def read_own_form(self, text: str) -> OwnForm | None:
        """Read a board in a form that only this game has, or return None. The text is folded."""
        return None

    @cached_property
    def lines(self) -> tuple[SquareSet, ...]:
        """The straight runs of squares that matter in the game, for `Position.lines`."""
        return ()

    @cached_property
    def line_slices(self) -> tuple[slice, ...]:
        """Each of `lines`, as a slice of the squares in reading order."""
        runs = (list(squares_in(line)) for line in self.lines)
        return tuple(slice(run[0], run[-1] + 1, run[1] - run[0]) for run in runs)

    @cached_property
    def central_first(self) -> tuple[Square, ...]:
        """All the squares, with those nearest the middle of the board first."""

        def distance(square: Square) -> int:
            row, column = divmod(square, self.width)
            return (2 * row + 1 - self.height) ** 2 + (2 * column + 1 - self.width) ** 2

        return tuple(sorted(range(self.size), key=distance))

    @property
    def opening_squares(self) -> tuple[Square, ...]:
        """The squares on which a match may play its first few moves at random."""
        return self.central_first

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Rules.parse({self.name!r})"


def squares_in(members: SquareSet) -> Iterator[Square]:
    """Yield the squares of a set, in reading order."""
    while members:
        lowest = members & -members
        yield lowest.bit_length() - 1
        members ^= lowest


def rules_of(game: str | Rules) -> Rules:
    """Return the rules of a game that is given by its name or by its rules."""
    return game if isinstance(game, Rules) else Rules.parse(game)


@lru_cache(maxsize=16)  # A game's tables are then worked out once.
def _read(name: str) -> Rules:
    name = next((key for key, entry in GAMES.items() if name == entry.alias != ""), name)
    source = GAMES[name].rules if name in GAMES else name
    is_address = name in GAMES and ":" in source
    rules: Rules | None = load(source) if is_address else load(ANY_BOARD).of_size(source)
    if not rules:
        raise GameError(
            f"unknown game {quote(name)}: choose {', '.join(GAMES)}, or a size such as 6x5k4"
        )
    if is_address and rules.name != name:
        raise GameError(f"the catalogue's game {name} has rules that are named {rules.name}")
    return rules
