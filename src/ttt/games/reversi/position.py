"""A position of Reversi. A pass is never a move: the turn just stays."""

from dataclasses import dataclass, field
from typing import Self, cast

from ttt.game.errors import IllegalMoveError, NotationError, require
from ttt.game.position import Mark, Outcome, Position, frozen, other, positions_from
from ttt.game.rules import Rules, Square, SquareSet, rules_of, squares_in
from ttt.games.reversi.bitboards import (
    FIRST_O,
    FIRST_X,
    SYMMETRIES,
    final_lead,
    flips_of,
    moves_of,
    neighbours,
)

_CENTRE = FIRST_X | FIRST_O
_set = object.__setattr__


@dataclass(frozen=True, slots=True, repr=False, init=False)
class ReversiPosition(Position):
    """The discs, and whose turn it is. That cannot be told from the discs alone."""

    _turn: Mark
    legal: SquareSet = field(compare=False)
    _before: "ReversiPosition | None" = field(compare=False)

    def __init__(
        self,
        rules: Rules | str,
        x: SquareSet = 0,
        o: SquareSet = 0,
        outcome: Outcome | None = None,
        history: tuple[Square, ...] = (),
    ) -> None:
        """Play `history` from the start. Discs or an outcome, if they are given, must agree."""
        require(history, tuple | list, "history must be a tuple of squares")
        start = _made(rules_of(rules), FIRST_X, FIRST_O, "X", (), None)
        end = positions_from(start, history)[-1]
        if (x, o) not in ((0, 0), (end.x, end.o)) or outcome not in (None, end.outcome):
            raise IllegalMoveError("the moves in history do not lead to these discs")
        for name in self.__dataclass_fields__:
            _set(self, name, getattr(end, name))

    @classmethod
    def from_diagram(
        cls, rules: Rules, x: SquareSet, o: SquareSet, starred: SquareSet, turn: Mark | None
    ) -> Self:
        """If the side that is named has no move, it passes."""
        if not turn:
            raise NotationError("the board must say whose turn it is: add X for Black, or O")
        if (x | o) & _CENTRE != _CENTRE:
            raise IllegalMoveError("d4, e4, d5 and e5 always hold a disc")
        joined = _CENTRE
        while (more := neighbours(joined) & (x | o)) & ~joined:
            joined |= more
        if apart := (x | o) & ~joined:
            square = rules.square_name(next(squares_in(apart)))
            raise IllegalMoveError(f"the disc on {square} is not joined to those in the centre")
        if x | o == _CENTRE and (x, turn) != (FIRST_X, "X"):
            raise IllegalMoveError("a game starts with Black to move, and White on d4 and e5")
        return cast(Self, _made(rules, x, o, turn, (), None))

    @property
    def turn(self) -> Mark:
        return self._turn

    @property
    def discs(self) -> tuple[SquareSet, SquareSet]:
        """The discs of the side to move, and then the other side's."""
        return (self.x, self.o) if self._turn == "X" else (self.o, self.x)

    @property
    def turned(self) -> SquareSet:
        """The discs that the last move turned."""
        before = self._before
        return self.x & before.o | self.o & before.x if before else 0

    @property
    def ply(self) -> int:
        return (self.x | self.o).bit_count() - 4

    @property
    def plies_left(self) -> int:
        return 60 - self.ply

    @property
    def lead(self) -> int | None:
        return final_lead(self.x, self.o) if self.outcome else None

    @property
    def legal_squares(self) -> list[Square]:
        return list(squares_in(self.legal))

    @property
    def symmetries(self) -> list[tuple[Square, ...]]:
        def is_kept(image: tuple[Square, ...]) -> bool:
            discs = squares_in(self.x | self.o)
            return all(self.mark_at(square) == self.mark_at(image[square]) for square in discs)

        return list(filter(is_kept, SYMMETRIES))

    def place(self, square: Square) -> "ReversiPosition":
        if type(square) is not int or square < 0 or not self.legal >> square & 1:
            raise IllegalMoveError(self._refusal(square))
        mine, theirs = self.discs
        flips, history = flips_of(mine, theirs, square), (*self.history, square)
        mine, theirs = mine ^ flips ^ 1 << square, theirs ^ flips
        if self._turn == "X":
            return _made(self.rules, mine, theirs, "O", history, self)
        return _made(self.rules, theirs, mine, "X", history, self)

    def undo(self) -> "ReversiPosition":
        if not self._before:
            raise IllegalMoveError("there is no move to take back")
        return self._before

    def diagram(self) -> str:
        """Return the usual 64 squares, and the side to move."""
        return f"{self._cells().replace('.', '-')} {self._turn}"

    def board(self) -> str:
        """The last line says whose turn it is, or would be if the game went on."""
        turn = self._turn if self.outcome else f"{self._turn} to move"
        return f"{Position.board(self)}\n{turn}"

    def _why_not(self, square: Square) -> str:
        if self.mark_at(square):
            return Position._why_not(self, square)
        return f"square {self.rules.move_names[square]} traps no disc, so it is not a legal move"


def _made(
    rules: Rules,
    x: SquareSet,
    o: SquareSet,
    turn: Mark,
    history: tuple[Square, ...],
    before: ReversiPosition | None,
) -> ReversiPosition:
    """Return a position in which it is `turn`'s move, unless that side must pass."""
    mine, theirs = (x, o) if turn == "X" else (o, x)
    outcome: Outcome | None = None
    if not (legal := moves_of(mine, theirs)):
        if legal := moves_of(theirs, mine):
            turn = other(turn)
        else:
            lead = final_lead(x, o)
            outcome = "X" if lead > 0 else "O" if lead else "draw"
    position = object.__new__(ReversiPosition)
    values = rules, x, o, outcome, history, turn, legal, before
    for name, value in zip(position.__dataclass_fields__, values, strict=True):
        _set(position, name, value)
    return position


frozen(ReversiPosition)
