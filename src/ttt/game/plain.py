"""A game made of nothing but its rules. This is the short way to add one.

Write an immutable, hashable class for one moment of the game, and hand its start to `PlainRules`.
Everything else is a default: the look, the levels, the coach, the solver, links and matches.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol, cast

from ttt.game.errors import IllegalMoveError, require
from ttt.game.position import Mark, Outcome, Position, frozen, other, positions_from
from ttt.game.rules import Parts, Rules, Square, SquareSet, rules_of


class GridState(Protocol):
    """The textbook's `State`, with squares for its moves and a board to show."""

    @property
    def turn(self) -> Mark:
        """The side to move. The sides need not alternate, so a pass needs no move of its own."""

    @property
    def outcome(self) -> Outcome | None:
        """The winner or "draw", or None while the game goes on, which may be for ever."""

    @property
    def legal_moves(self) -> Iterable[Square]:
        """The squares that may be played. There is at least one until the game is over."""

    @property
    def cells(self) -> Iterable[str]:
        """An "X", an "O" or a "." for each square, in reading order."""

    def play(self, square: Square, /) -> "GridState":
        """Return the state after a move on this square, which may change any of the cells."""


@dataclass(frozen=True, eq=False, repr=False)
class PlainRules(Rules):
    """The rules of a game that is given by its first state.

    `name` is the game's key in the catalogue, and `aim` tells a player how to win.
    """

    name: str
    start: GridState
    width: int
    height: int
    aim: str

    @property
    def parts(self) -> Parts:
        return Parts("ttt.game.plain:PlainPosition")


@dataclass(frozen=True, slots=True, repr=False, init=False)
class PlainPosition(Position):
    """A game's own state, with the moves that led there.

    A state may come round again. Its two positions then differ in their `ply`, so that the page
    can tell the moments of one game apart.
    """

    _state: GridState
    _ply: int
    _before: "PlainPosition | None" = field(compare=False)

    def __init__(
        self,
        rules: Rules | str,
        x: SquareSet = 0,
        o: SquareSet = 0,
        outcome: Outcome | None = None,
        history: tuple[Square, ...] = (),
    ) -> None:
        """Play `history` from the start. Marks or an outcome, if they are given, must agree."""
        rules = cast(PlainRules, rules_of(rules))
        require(history, tuple | list, "history must be a tuple of squares")
        start = object.__new__(PlainPosition)._holding(rules, rules.start, (), None)
        end = positions_from(start, history)[-1]
        if (x, o) not in ((0, 0), (end.x, end.o)) or outcome not in (None, end.outcome):
            raise IllegalMoveError("the moves in history do not lead to these marks")
        self._holding(rules, end._state, end.history, end._before)

    @property
    def state(self) -> GridState:
        return self._state

    @property
    def turn(self) -> Mark:
        return other(self.last_mover) if self.outcome else self._state.turn

    @property
    def legal_squares(self) -> list[Square]:
        return [] if self.outcome else sorted(self._state.legal_moves)

    def place(self, square: Square) -> "PlainPosition":
        if type(square) is not int or square not in self.legal_squares:
            raise IllegalMoveError(self._refusal(square))
        state, history = self._state.play(square), (*self.history, square)
        return object.__new__(PlainPosition)._holding(self.rules, state, history, self)

    def undo(self) -> "PlainPosition":
        if not self._before:
            raise IllegalMoveError("there is no move to take back")
        return self._before

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the moves, since the chain of earlier positions may be too long to walk."""
        return Position.parse, (str(self), self.rules.name)

    def _holding(
        self,
        rules: Rules,
        state: GridState,
        history: tuple[Square, ...],
        before: "PlainPosition | None",
    ) -> "PlainPosition":
        """Set the frozen fields of a new position, and return it."""
        cells = list(enumerate(state.cells))
        x, o = (sum(1 << square for square, cell in cells if cell == side) for side in "XO")
        values = rules, x, o, state.outcome, history, state, len(history), before
        for name, value in zip(self.__dataclass_fields__, values, strict=True):
            object.__setattr__(self, name, value)
        return self


frozen(PlainPosition)
