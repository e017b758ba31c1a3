"""The rules of play of k in a row."""

from typing import Self

from ttt.game.catalogue import DEFAULT
from ttt.game.errors import IllegalMoveError, require, shown
from ttt.game.position import Mark, Outcome, Position, other, positions_from
from ttt.game.rules import Rules, Square, SquareSet, rules_of
from ttt.games.filling.position import FillingPosition
from ttt.games.lines import legality
from ttt.games.lines.rules import LineRules


class LinePosition(FillingPosition):
    """A position of k in a row. Two with the same marks are equal, whatever the order of moves."""

    __slots__ = ()

    rules: LineRules

    def __init__(
        self,
        rules: Rules | str = DEFAULT,
        x: SquareSet = 0,
        o: SquareSet = 0,
        outcome: Outcome | None = None,
        history: tuple[Square, ...] = (),
    ) -> None:
        """Raise a `GameError` unless play can lead here. The outcome follows from the marks."""
        rules = rules_of(rules)
        assert isinstance(rules, LineRules)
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
    def from_diagram(
        cls, rules: Rules, x: SquareSet, o: SquareSet, starred: SquareSet, turn: Mark | None
    ) -> Self:
        return cls(rules, x, o)

    @property
    def legal_squares(self) -> list[Square]:
        """The empty squares in reading order or, with gravity, the landings from left to right."""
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
        if self.outcome in (None, "draw"):
            return []
        return legality.completed_lines(self.rules, self.marks(other(self.turn)))

    @property
    def plies_to_a_draw(self) -> int:
        return self.plies_left

    @property
    def winning_squares(self) -> list[Square]:
        return [] if self.rules.misere else self.completing_squares(self.turn)

    @property
    def blocking_squares(self) -> list[Square]:
        return [] if self.rules.misere else self.completing_squares(other(self.turn))

    def landing(self, column: int) -> Square | None:
        """Return the lowest empty square of a column, counted from 0, or None if it is full."""
        taken, width = self.x | self.o, self.rules.width
        for square in range(self.rules.size - width + column, -1, -width):
            if not taken >> square & 1:
                return square
        return None

    def completing_squares(self, side: Mark) -> list[Square]:
        """Return the legal squares on which a mark of `side` would complete a line."""
        held = self.marks(side)
        return [
            square
            for square in self.legal_squares
            if _completes(self.rules, held | 1 << square, square)
        ]

    def aimed_at(self, square: Square) -> Square:
        """Return the square itself or, with gravity, its column's landing square if it has one."""
        landing = self.landing(square % self.rules.width) if self.rules.gravity else None
        return square if landing is None else landing

    def place(self, square: Square) -> "LinePosition":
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
        return _fill(_blank(LinePosition), rules, x, o, outcome, (*self.history, square))

    def undo(self) -> "LinePosition":
        if not self.history:
            raise IllegalMoveError("there is no move to take back")
        kept = ~(1 << self.history[-1])
        earlier = self.x & kept, self.o & kept, None, self.history[:-1]
        return _fill(_blank(LinePosition), self.rules, *earlier)

    def _follows_from_history(self) -> bool:
        """Return whether the history, replayed from the marks before it, leads to this position."""
        if not all(
            type(square) is int and 0 <= square < self.rules.size for square in self.history
        ):
            return False
        kept = ~sum(1 << square for square in self.history)
        try:
            start = Position(self.rules, self.x & kept, self.o & kept)
            return positions_from(start, self.history)[-1] == self
        except IllegalMoveError:
            return False

    def _why_not(self, square: Square) -> str:
        if not self.rules.gravity:
            return super()._why_not(square)
        if self.landing(square % self.rules.width) is None:
            return f"column {self.rules.move_names[square]} is full"
        name = self.rules.square_name(square)
        return f"square {name} is taken" if self.mark_at(square) else f"{name} would be floating"


def _completes(rules: LineRules, held: SquareSet, square: Square) -> bool:
    """Return whether the marks in `held` fill a line through this square."""
    for line in rules.lines_through[square]:  # noqa: SIM110 - This is twice as fast as any().
        if held & line == line:
            return True
    return False


_blank = object.__new__
_set_rules, _set_x, _set_o, _set_outcome, _set_history = (
    getattr(Position, name).__set__ for name in ("rules", "x", "o", "outcome", "history")
)


def _fill(
    position: LinePosition,
    rules: LineRules,
    x: SquareSet,
    o: SquareSet,
    outcome: Outcome | None,
    history: tuple[Square, ...],
) -> LinePosition:
    """Set the frozen fields. A legal move from a legal position needs no further checks."""
    _set_rules(position, rules)
    _set_x(position, x)
    _set_o(position, o)
    _set_outcome(position, outcome)
    _set_history(position, history)
    return position
