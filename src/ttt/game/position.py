"""An immutable position of any game, and reading one from text."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import FrozenInstanceError, dataclass, field
from operator import attrgetter
from typing import Any, Literal, NamedTuple, Self, SupportsIndex, TypeAlias, TypeVar, cast

from ttt.game import notation
from ttt.game.catalogue import DEFAULT, load
from ttt.game.errors import (
    GameError,
    IllegalMoveError,
    MoveNumber,
    NotationError,
    Unreadable,
    quote,
    require,
    shown,
)
from ttt.game.rules import Rules, Square, SquareSet, rules_of

Mark: TypeAlias = Literal["X", "O"]
Outcome: TypeAlias = Literal["X", "O", "draw"]

_CELLS = str.maketrans("012", ".XO")


def other(mark: Mark) -> Mark:
    """Return the side that is not this one."""
    return "O" if mark == "X" else "X"


@dataclass(frozen=True, slots=True, repr=False, init=False)
class Position:
    """A board and whose turn it is. Make one with `Position(game)` or `Position.parse`.

    A *move* is text as players write it, such as "5" or "h8". A `Square` is an index.

    Each game has a subclass. It must supply the constructor, `turn`, `legal_squares`, `place` and
    `undo`. All else has a default, which it may replace with something faster or more telling.
    """

    rules: Rules
    x: SquareSet  # These are the squares that show an X.
    o: SquareSet
    outcome: Outcome | None
    history: tuple[Square, ...] = field(compare=False)  # After a diagram, it has the later moves.

    def __new__(cls, rules: Rules | str = DEFAULT, *fields: object, **named: object) -> Self:
        """`Position(game)` stands for the class of that game's positions."""
        position: Self = object.__new__(
            load(rules_of(rules).parts.position) if cls is Position else cls
        )
        return position

    def __init__(
        self,
        rules: Rules | str = DEFAULT,
        x: SquareSet = 0,
        o: SquareSet = 0,
        outcome: Outcome | None = None,
        history: tuple[Square, ...] = (),
    ) -> None:
        """Make the start of a game, or these marks. Raise a `GameError` unless play leads here."""
        raise NotImplementedError

    @property
    def turn(self) -> Mark:
        """The side to move. Once the game is over, it is the side that did not move last."""
        raise NotImplementedError

    @property
    def legal_squares(self) -> list[Square]:
        """The squares that the side to move may play. There are none once the game is over."""
        raise NotImplementedError

    def place(self, square: Square) -> Self:
        """Return the position after a move on this square, or raise an `IllegalMoveError`."""
        raise NotImplementedError

    def undo(self) -> Self:
        """Return the position before the last move, or raise an `IllegalMoveError`."""
        raise NotImplementedError

    @classmethod
    def parse(cls, text: str, game: str | Rules | None = None) -> "Position":
        """Read `start`, moves, a diagram, a link or a record. A `GameError` names what is wrong.

        The game is classic unless the caller or the text names another.
        """
        return read(text, game)[0]

    @classmethod
    def from_diagram(
        cls, rules: Rules, x: SquareSet, o: SquareSet, starred: SquareSet, turn: Mark | None
    ) -> Self:
        """Return the position that a diagram shows.

        A game may give a meaning to a `*` there. `turn` is the side to move, if the text names one.
        """
        raise NotationError("in a game of ", rules, ", a board does not say it all: give the moves")

    @property
    def ply(self) -> int:
        """The number of moves that have been made since the start of the game."""
        return len(self.history)

    @property
    def plies_left(self) -> int | None:
        """The most moves that the game can still have, or None if it may go on for ever."""
        return None

    @property
    def plies_to_a_draw(self) -> int | None:
        """The moves that are left if the game is drawn, or None if that depends on the moves."""
        return None

    @property
    def lead(self) -> int | None:
        """X's lead in a game that is over and that the rules decide by a count, or else None."""
        return None

    @property
    def last_square(self) -> Square | None:
        return self.history[-1] if self.history else None

    @property
    def last_mover(self) -> Mark:
        """The side that made the last move. It may also be the side to move."""
        return self.undo().turn

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves that have been played. After a diagram, they are those played since."""
        return tuple(notation.move_name(self.rules, square) for square in self.history)

    @property
    def legal_moves(self) -> list[str]:
        return list(map(self.rules.move_names.__getitem__, self.legal_squares))

    @property
    def winning_squares(self) -> list[Square]:
        """The squares on which the side to move wins at once."""
        return [square for square in self.legal_squares if self.place(square).outcome == self.turn]

    @property
    def blocking_squares(self) -> list[Square]:
        """The squares on which the other side wins next, unless the mover takes them or wins.

        Only some games have such threats, which must be blocked where they stand.
        """
        return []

    @property
    def completed_lines(self) -> list[SquareSet]:
        """The straight lines that ended the game, if any did. The page strikes them through."""
        return []

    @property
    def symmetries(self) -> list[tuple[Square, ...]]:
        """The maps of the squares that leave this position as it is, with the identity first."""
        return [tuple(range(self.rules.size))]

    @property
    def state(self) -> Any:
        """This position as the textbook's searches take it: hashable, with squares for moves."""
        return BySquares(self)

    @property
    def rows(self) -> tuple[str, ...]:
        """Each row as text such as `"X.O"`, with the top one first."""
        cells, width = self._cells(), self.rules.width
        return tuple(cells[start : start + width] for start in range(0, len(cells), width))

    @property
    def lines(self) -> tuple[str, ...]:
        """Every run of squares that could be a winning line, as text such as `"X.O"`."""
        return tuple(map(self._cells().__getitem__, self.rules.line_slices))

    def marks(self, side: Mark) -> SquareSet:
        """Return the set of squares that `side` holds."""
        return self.x if side == "X" else self.o

    def mark_at(self, square: Square) -> Mark | None:
        if self.x >> square & 1:
            return "X"
        return "O" if self.o >> square & 1 else None

    def play(self, move: str | int) -> Self:
        """Return the position after one written move. The number 4 is the move "4"."""
        square = self.rules.moves.get(move) if type(move) is str else None
        return self.place(self._read(move) if square is None else self.aimed_at(square))

    def aimed_at(self, square: Square) -> Square:
        """Return the square that a tap on this one means. In Connect Four, that is further down."""
        return square

    def diagram(self) -> str:
        """Return the board on one line, with the top row first: `X../.O./..X`."""
        return "/".join(self.rows)

    def board(self) -> str:
        """Return the board as a terminal shows it. `parse` reads it as it does a diagram."""
        return notation.draw_board(self.rules, self.rows)

    def __str__(self) -> str:
        """Return text that `parse` reads back: the moves if all are known, or else the diagram."""
        if len(self.history) < self.ply:
            return self.diagram()
        return notation.write_moves(self.rules, self.history) or "start"

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, game={self.rules.name!r})"

    def _repr_svg_(self) -> str:
        from ttt.game.picture import svg  # Only notebooks ask for it.

        return svg(self, f"{self.rules.name}: {self}")

    def _read(self, move: str | int) -> Square:
        if not isinstance(move, str):
            if isinstance(move, bool) or not (isinstance(move, SupportsIndex) and 0 <= move <= 9):
                raise NotationError(Unreadable(move), notation.move_format(self.rules))
            move = str(move)
        moves = notation.split_moves(notation.tidy(move))
        if len(moves) != 1:
            raise NotationError(f"give one move: {notation.move_format(self.rules)}")
        square = notation.read_square(self.rules, moves[0])
        return self.aimed_at(square) if moves[0].isdigit() else square

    def _cells(self) -> str:
        # Binary digits read as hexadecimal give each square a digit of its own, in which to add.
        digits = int(f"{self.x:b}", 16) + 2 * int(f"{self.o:b}", 16)
        return f"{digits:0{self.rules.size}x}"[::-1].translate(_CELLS)

    def _refusal(self, square: Square) -> str:
        """Say why a move on this square is not legal."""
        if type(square) is not int:
            return f"a square's index is an int, not {shown(square)}: for a move, use play"
        if not 0 <= square < self.rules.size:
            return f"square index {shown(square)} is off the board"
        if self.outcome:
            return f"the game is over, so {self.rules.move_names[square]} comes after the end"
        return self._why_not(square)

    def _why_not(self, square: Square) -> str:
        """Say why this square of the board may not be played, in a game that is not over."""
        fault = "is taken" if self.mark_at(square) else "is not a legal move"
        return f"square {self.rules.move_names[square]} {fault}"


P = TypeVar("P", bound=Position)  # This is the class of one game's positions.


class BySquares(NamedTuple):
    """A position as a `State` whose moves are squares. `order` lists a position's legal squares."""

    position: Position
    order: Callable[[Position], Sequence[Square]] = attrgetter("legal_squares")

    @property
    def turn(self) -> Mark:
        return self.position.turn

    @property
    def outcome(self) -> Outcome | None:
        return self.position.outcome

    @property
    def legal_moves(self) -> Sequence[Square]:
        return self.order(self.position)

    def play(self, square: Square) -> "BySquares":
        return BySquares(self.position.place(square), self.order)


def read(text: str, game: str | Rules | None = None) -> tuple[Position, notation.Record]:
    """Return the position that `Position.parse` would, and a record of how the text was read."""
    require(text, str, "a position is written as text, such as '159'")
    named = None if game is None else rules_of(game)
    if not (record := notation.plain_moves(named or rules_of(DEFAULT), text)):
        from ttt.game.readers import forms  # Plain moves do not wait for the readers to load.

        record = forms.read(text, named)
    if named and named != record.rules:
        raise NotationError("that is a game of ", record.rules, ", not of ", named)
    position = Position(record.rules)
    if record.marks:
        x, o, starred = (
            sum(1 << square for square, found in enumerate(record.marks) if found == sign)
            for sign in "xo*"
        )
        turn = next((cast(Mark, side) for _, side in record.turns_named), None)
        position = position.from_diagram(record.rules, x, o, starred, turn)
    for move in record.moves:
        try:
            position = _after_pass(position) if move == notation.PASS else position.play(move)
        except GameError as error:
            raise type(error)(MoveNumber(len(position.history) + 1), *error.args) from None
    for caption, side in record.turns_named:
        if side != position.turn and not record.rules.has_passes:
            raise NotationError(
                f"{quote(caption)} does not fit: X opens, so {position.turn} is next"
            )
    return position, record


def _after_pass(position: Position) -> Position:
    """Check a pass that a record notes. It changes nothing, since the turn has already stayed."""
    if not position.rules.has_passes:
        return position.play(notation.PASS)  # Here it is only a square that is off the board.
    if not (position.outcome or (position.history and position.last_mover == position.turn)):
        raise IllegalMoveError(f"{position.turn} has a move, and so cannot pass")
    return position


def positions_from(start: P, squares: Iterable[Square]) -> list[P]:
    """Return `start`, and then the position after each of these moves in turn."""
    game = [start]
    for square in squares:
        game.append(game[-1].place(square))
    return game


def positions_up_to(end: Position) -> tuple[Position, ...]:
    """Return each position of a game in order, from the start or the diagram that it began with."""
    game = [end]
    while game[-1].history:
        game.append(game[-1].undo())
    return tuple(reversed(game))


def frozen(kind: type[Position]) -> None:
    """Give a class of positions a clear error for an assignment, in place of its dataclass's."""

    def refuse(position: Position, name: str, *value: object) -> None:
        raise FrozenInstanceError(
            f"a position cannot be changed, so {name} stays: position.play(move) gives a new one"
        )

    for method in ("__setattr__", "__delattr__"):
        setattr(kind, method, refuse)


frozen(Position)
