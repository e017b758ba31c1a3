"""An immutable position, and the rules of play."""

from collections.abc import Iterable
from dataclasses import FrozenInstanceError, dataclass, field
from typing import Literal, SupportsIndex, TypeAlias

from ttt.game import legality, notation
from ttt.game.errors import (
    GameError,
    IllegalMoveError,
    MoveNumber,
    NotationError,
    Unreadable,
    require,
    shown,
)
from ttt.game.rules import CLASSIC, Rules, Square, SquareSet, rules_of, squares_in
from ttt.game.variant import Variant

Mark: TypeAlias = Literal["X", "O"]
Outcome: TypeAlias = Literal["X", "O", "draw"]

_CELLS = str.maketrans("012", ".XO")


def other(mark: Mark) -> Mark:
    return "O" if mark == "X" else "X"


@dataclass(frozen=True, slots=True, repr=False, init=False)
class Position:
    """A board and whose turn it is. Make one with `Position(game)` or `Position.parse`.

    A *move* is text as players write it ("5", "h8"); a `Square` is an index.
    Positions with the same marks are equal, whatever the order of the moves.
    """

    rules: Rules
    x: SquareSet
    o: SquareSet
    outcome: Outcome | None
    history: tuple[Square, ...] = field(compare=False)  # the last moves, or all of them

    def __new__(
        cls,
        rules: Rules | str = CLASSIC,
        x: SquareSet = 0,
        o: SquareSet = 0,
        outcome: Outcome | None = None,
        history: tuple[Square, ...] = (),
    ) -> "Position":
        """A game with rules of its own has a subclass."""
        rules = rules_of(rules)
        return object.__new__(rules.position_type if isinstance(rules, Variant) else cls)

    def __init__(
        self,
        rules: Rules | str = CLASSIC,
        x: SquareSet = 0,
        o: SquareSet = 0,
        outcome: Outcome | None = None,
        history: tuple[Square, ...] = (),
    ) -> None:
        """Raises a `GameError` unless play can lead here. The outcome follows from the marks."""
        rules = rules_of(rules)
        for marks in (x, o):
            require(marks, int, "x and o are sets of squares, as the bits of a whole number")
        require(history, tuple | list, "history must be a tuple of squares")
        last: Mark = "X" if (x | o).bit_count() & 1 else "O"
        result: Outcome | None = "draw" if (x | o).bit_count() == rules.size else None
        if x | o and legality.check(rules, x, o):
            result = other(last) if rules.misere else last
        if outcome not in (None, result):
            raise IllegalMoveError(f"these marks do not have the outcome {shown(outcome)}")
        _fill(self, rules, x, o, result, tuple(history))
        if history and not self._follows_from_history():
            raise IllegalMoveError("the moves in history do not lead to these marks")

    @classmethod
    def parse(cls, text: str, game: str | Rules | None = None) -> "Position":
        """Read `start`, moves, a diagram, a link or a record. A `GameError` names what is wrong.

        The game is classic unless the caller or the text names another.
        """
        return read(text, game)[0]

    @property
    def ply(self) -> int:
        """The number of marks on the board."""
        return (self.x | self.o).bit_count()

    @property
    def turn(self) -> Mark:
        return "O" if (self.x | self.o).bit_count() & 1 else "X"

    @property
    def last_square(self) -> Square | None:
        return self.history[-1] if self.history else None

    @property
    def moves(self) -> tuple[str, ...]:
        """Those played so far; after a diagram, those played since."""
        return tuple(notation.move_name(self.rules, square) for square in self.history)

    @property
    def rows(self) -> tuple[str, ...]:
        """Each row as text such as `"X.O"`, the top one first."""
        cells, width = self._cells(), self.rules.width
        return tuple(cells[at : at + width] for at in range(0, len(cells), width))

    @property
    def lines(self) -> tuple[str, ...]:
        """Every run of squares that could be a winning line, as text such as `"X.O"`."""
        return tuple(map(self._cells().__getitem__, self.rules.line_slices))

    @property
    def legal_squares(self) -> list[Square]:
        """In reading order; with gravity, each column's landing square from the left."""
        if self.outcome:
            return []
        if self.rules.gravity:
            landings = map(self.landing, range(self.rules.width))
            return [square for square in landings if square is not None]
        taken = self.x | self.o
        return [square for square in range(self.rules.size) if not taken >> square & 1]

    @property
    def legal_moves(self) -> list[str]:
        if self.outcome:
            return []
        taken = self.x | self.o
        return [move for move, square in self.rules.moves.items() if not taken >> square & 1]

    @property
    def completed_lines(self) -> list[SquareSet]:
        """The lines, as sets of squares, that ended the game."""
        if self.outcome in (None, "draw"):
            return []
        return legality.completed_lines(self.rules, self.marks(other(self.turn)))

    @property
    def plies_left(self) -> int:
        """The most moves that the game can still have."""
        return self.rules.size - self.ply

    @property
    def plies_to_a_draw(self) -> int | None:
        """How many more moves the game has if it is drawn. None if that depends on the moves."""
        return self.plies_left

    def marks(self, side: Mark) -> SquareSet:
        """The set of squares that `side` holds."""
        return self.x if side == "X" else self.o

    def mark_at(self, square: Square) -> Mark | None:
        if self.x >> square & 1:
            return "X"
        return "O" if self.o >> square & 1 else None

    def landing(self, column: int) -> Square | None:
        """The lowest empty square of a column, counted from 0; None if it is full."""
        taken, width = self.x | self.o, self.rules.width
        for square in range(self.rules.size - width + column, -1, -width):
            if not taken >> square & 1:
                return square
        return None

    def completing_squares(self, side: Mark) -> list[Square]:
        """The legal squares on which a mark of `side` would complete a line."""
        held = self.marks(side)
        return [sq for sq in self.legal_squares if _completes(self.rules, held | 1 << sq, sq)]

    def is_unchanged_by(self, symmetry: tuple[Square, ...]) -> bool:
        """Whether one of `rules.symmetries` maps this position onto itself."""
        if not self.x:
            return True
        marked = squares_in(self.x | self.o)
        return all(self.mark_at(square) == self.mark_at(symmetry[square]) for square in marked)

    def play(self, move: str | int) -> "Position":
        """The position after one written move. The number 4 is the move "4"."""
        square = self.rules.moves.get(move) if type(move) is str else None
        return self.place(self._read(move) if square is None else self.aimed_at(square))

    def _read(self, move: str | int) -> Square:
        if not isinstance(move, str):
            if isinstance(move, bool) or not (isinstance(move, SupportsIndex) and 0 <= move <= 9):
                raise NotationError(Unreadable(move), notation.move_format(self.rules))
            move = str(move)
        moves = notation.split_moves(notation.tidy(move))
        if len(moves) != 1:
            raise NotationError(f"give one move: {notation.move_format(self.rules)}")
        square = notation.read_square(self.rules, moves[0])
        if self.rules.gravity and moves[0].isdigit():
            square = self.aimed_at(square)
        return square

    def aimed_at(self, square: Square) -> Square:
        """Where a mark ends up: with gravity at the foot of the column, unless that is full."""
        landing = self.landing(square % self.rules.width) if self.rules.gravity else None
        return square if landing is None else landing

    def place(self, square: Square) -> "Position":
        """The position after the side to move marks `square`."""
        rules, x, o = self.rules, self.x, self.o
        taken = x | o
        if (
            self.outcome
            or type(square) is not int
            or not 0 <= square < rules.size
            or taken >> square & 1
            or (rules.gravity and square != self.landing(square % rules.width))
        ):
            raise IllegalMoveError(self._refusal(square))
        ply = taken.bit_count()
        mover: Mark
        if ply & 1:
            mover, held = "O", (o := o | 1 << square)
        else:
            mover, held = "X", (x := x | 1 << square)
        outcome: Outcome | None = None
        if _completes(rules, held, square):
            outcome = other(mover) if rules.misere else mover
        elif ply + 1 == rules.size:
            outcome = "draw"
        return _fill(_blank(Position), rules, x, o, outcome, (*self.history, square))

    def undo(self) -> "Position":
        """The position before the last move."""
        if not self.history:
            raise IllegalMoveError("there is no move to take back")
        kept = ~(1 << self.history[-1])
        earlier = self.x & kept, self.o & kept, None, self.history[:-1]
        return _fill(_blank(Position), self.rules, *earlier)

    def diagram(self) -> str:
        """The board, top row first: `X../.O./..X`."""
        return "/".join(self.rows)

    def board(self) -> str:
        """The board as a terminal shows it, which `parse` reads back."""
        return notation.draw_board(self.rules, self.rows)

    def __str__(self) -> str:
        """Text that `parse` reads back: the moves if all are known, or else the diagram."""
        if len(self.history) < self.ply:
            return self.diagram()
        return notation.write_moves(self.rules, self.history) or "start"

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, game={self.rules.name!r})"

    def _repr_svg_(self) -> str:
        from ttt.game.picture import svg  # only notebooks ask for it

        return svg(self, f"{self.rules.name}: {self}")

    def _cells(self) -> str:
        # Binary digits read as hexadecimal give each square a digit of its own, in which to add.
        digits = int(f"{self.x:b}", 16) + 2 * int(f"{self.o:b}", 16)
        return f"{digits:0{self.rules.size}x}"[::-1].translate(_CELLS)

    def _follows_from_history(self) -> bool:
        if not all(type(at) is int and 0 <= at < self.rules.size for at in self.history):
            return False
        kept = ~sum(1 << square for square in self.history)
        try:
            start = Position(self.rules, self.x & kept, self.o & kept)
            return positions_from(start, self.history)[-1] == self
        except IllegalMoveError:
            return False

    def _refusal(self, square: Square) -> str:
        if type(square) is not int:
            return f"a square's index is an int, not {shown(square)}: for a move, use play"
        if not 0 <= square < self.rules.size:
            return f"square index {shown(square)} is off the board"
        move = notation.move_name(self.rules, square)
        if self.outcome:
            return f"the game is over, so {move} comes after the end"
        if not self.rules.gravity:
            return f"square {move} is taken"
        if self.landing(square % self.rules.width) is None:
            return f"column {move} is full"
        name = self.rules.square_name(square)
        return f"square {name} is taken" if self.mark_at(square) else f"{name} would be floating"


def read(text: str, game: str | Rules | None = None) -> tuple[Position, notation.Record]:
    """`Position.parse`, and how the text was read."""
    require(text, str, "a position is written as text, such as '159'")
    named = None if game is None else rules_of(game)
    if not (record := notation.plain_moves(named or CLASSIC, text)):
        from ttt.game.readers import forms  # plain moves do not pay for these

        record = forms.read(text, named)
    if named and named != record.rules:
        raise NotationError("that is a game of ", record.rules, ", not of ", named)
    rules, sets = record.rules, dict.fromkeys("xo*.", 0)
    for square, mark in enumerate(record.marks):
        sets[mark] |= 1 << square
    x, o, starred, _ = sets.values()
    position = (
        rules.from_diagram(x, o, starred) if isinstance(rules, Variant) else Position(rules, x, o)
    )
    for number, move in enumerate(record.moves, 1):
        try:
            position = position.play(move)
        except GameError as error:
            raise type(error)(MoveNumber(number), *error.args) from None
    return position, record


def positions_from(start: Position, squares: Iterable[Square]) -> list[Position]:
    """Return `start`, and then the position after each of these moves in turn."""
    game = [start]
    for square in squares:
        game.append(game[-1].place(square))
    return game


def positions_up_to(end: Position) -> tuple[Position, ...]:
    """Each position of a game in order, from the empty board or the diagram that it began with."""
    game = [end]
    while game[-1].history:
        game.append(game[-1].undo())
    return tuple(reversed(game))


def wins_of(position: Position) -> list[Square]:
    """The squares on which the side to move wins at once."""
    return [] if position.rules.misere else position.completing_squares(position.turn)


def blocks_of(position: Position) -> list[Square]:
    """The squares on which the other side wins next, unless the side to move takes them or wins."""
    return position.completing_squares(other(position.turn)) if position.rules.has_blocks else []


def _completes(rules: Rules, held: SquareSet, square: Square) -> bool:
    for line in rules.lines_through[square]:  # noqa: SIM110 - twice as fast as any()
        if held & line == line:
            return True
    return False


_blank = object.__new__
_set_rules, _set_x, _set_o, _set_outcome, _set_history = (
    getattr(Position, name).__set__ for name in ("rules", "x", "o", "outcome", "history")
)


def _fill(
    position: Position,
    rules: Rules,
    x: SquareSet,
    o: SquareSet,
    outcome: Outcome | None,
    history: tuple[Square, ...],
) -> Position:
    """Sets the frozen fields unchecked: a legal move from a legal position needs no checks."""
    _set_rules(position, rules)
    _set_x(position, x)
    _set_o(position, o)
    _set_outcome(position, outcome)
    _set_history(position, history)
    return position


def frozen(kind: type[Position]) -> None:
    """Give a class of positions a clear error for an assignment, in place of its dataclass's."""

    def refuse(position: Position, name: str, *value: object) -> None:
        raise FrozenInstanceError(
            f"a position cannot be changed, so {name} stays: position.play(move) gives a new one"
        )

    for method in ("__setattr__", "__delattr__"):
        setattr(kind, method, refuse)


frozen(Position)
