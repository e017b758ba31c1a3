"""An immutable position, and the rules of play."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ttt.game import notation
from ttt.game.errors import GameError, IllegalMoveError, NotationError
from ttt.game.rules import CLASSIC, Rules, Square, SquareSet, squares_in

Mark: TypeAlias = Literal["X", "O"]
Outcome: TypeAlias = Literal["X", "O", "draw"]


def other(mark: Mark) -> Mark:
    return "O" if mark == "X" else "X"


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """A board and whose turn it is. Make one with `Position(rules)` or `Position.parse`.

    A *move* is text as players write it ("5", "h8"); a `Square` is an index.
    Positions with the same marks are equal, whatever the order of the moves.
    """

    rules: Rules = CLASSIC
    x: SquareSet = 0
    o: SquareSet = 0
    outcome: Outcome | None = None
    history: tuple[Square, ...] = field(default=(), compare=False)

    @classmethod
    def parse(cls, text: str, game: str | Rules = "classic") -> "Position":
        """Read `start`, a list of moves, or a diagram. Raises a `GameError` naming the cause."""
        rules = game if isinstance(game, Rules) else Rules.parse(game)
        text = notation.tidy(text)
        if notation.is_diagram(text):
            return _from_marks(rules, *notation.read_diagram(rules, text))
        position = cls(rules)
        for number, move in enumerate(notation.split_moves(text), 1):
            try:
                position = position.play(move)
            except GameError as error:
                raise type(error)(f"move {number}: {error}") from None
        return position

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
        return [notation.move_name(self.rules, square) for square in self.legal_squares]

    @property
    def completed_lines(self) -> list[SquareSet]:
        """The lines, as sets of squares, that ended the game."""
        if self.outcome in (None, "draw"):
            return []
        return _lines_of(self.rules, self.marks(other(self.turn)))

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
        marked = squares_in(self.x | self.o)
        return all(self.mark_at(square) == self.mark_at(symmetry[square]) for square in marked)

    def play(self, move: str) -> "Position":
        """The position after one written move."""
        moves = notation.split_moves(notation.tidy(move))
        if len(moves) != 1:
            raise NotationError(f"give one move: {notation.move_format(self.rules)}")
        square = notation.read_square(self.rules, moves[0])
        if self.rules.gravity and moves[0].isdigit():
            square = self.aimed_at(square)
        return self.place(square)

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
        return Position(rules, x, o, outcome, (*self.history, square))

    def undo(self) -> "Position":
        """The position before the last move."""
        if not self.history:
            raise IllegalMoveError("there is no move to take back")
        kept = ~(1 << self.history[-1])
        return Position(self.rules, self.x & kept, self.o & kept, None, self.history[:-1])

    def diagram(self) -> str:
        """The board, top row first: `X../.O./..X`."""
        cells = "".join(self.mark_at(square) or "." for square in range(self.rules.size))
        width = self.rules.width
        return "/".join(cells[at : at + width] for at in range(0, len(cells), width))

    def __str__(self) -> str:
        """Text that `parse` reads back: the moves if all are known, or else the diagram."""
        if len(self.history) < self.ply:
            return self.diagram()
        return notation.write_moves(self.rules, self.history) or "start"

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, game={self.rules.name!r})"

    def _refusal(self, square: Square) -> str:
        if not 0 <= square < self.rules.size:
            return f"square index {square} is off the board"
        move = notation.move_name(self.rules, square)
        if self.outcome:
            return f"the game is over, so {move} comes after the end"
        if not self.rules.gravity:
            return f"square {move} is taken"
        if self.landing(square % self.rules.width) is None:
            return f"column {move} is full"
        name = notation.square_name(self.rules, square)
        return f"square {name} is taken" if self.mark_at(square) else f"{name} would be floating"


def _completes(rules: Rules, held: SquareSet, square: Square) -> bool:
    for line in rules.lines_through[square]:  # noqa: SIM110 - twice as fast as any()
        if held & line == line:
            return True
    return False


def _lines_of(rules: Rules, held: SquareSet) -> list[SquareSet]:
    return [line for line in rules.lines if held & line == line]


def _from_marks(rules: Rules, x: SquareSet, o: SquareSet) -> Position:
    """The position with these marks, refused if play could not have led to it."""
    lead = x.bit_count() - o.bit_count()
    if lead not in (0, 1):
        raise IllegalMoveError(
            f"impossible mark counts: {x.bit_count()} X and {o.bit_count()} O "
            "(X opens, so it has as many as O or one more)"
        )
    taken = x | o
    if rules.gravity:
        for square in squares_in(taken):
            below = square + rules.width
            if below < rules.size and not taken >> below & 1:
                name = notation.square_name(rules, square)
                raise IllegalMoveError(f"the stone on {name} is floating")
    last: Mark = "X" if lead else "O"
    by_last, by_next = (_lines_of(rules, held) for held in ((x, o) if lead else (o, x)))
    if by_last and by_next:
        raise IllegalMoveError("two winners: both X and O have a line")
    # The last move must lie on every line, and with gravity have nothing on top of it.
    candidates = taken & ~(taken << rules.width) if rules.gravity else taken
    for line in by_last:
        candidates &= line
    if by_next or (by_last and not candidates):
        owner = other(last) if by_next else last
        raise IllegalMoveError(f"a move was made after the end: {owner} already had a line")
    if by_last:
        return Position(rules, x, o, other(last) if rules.misere else last)
    return Position(rules, x, o, "draw" if taken.bit_count() == rules.size else None)
