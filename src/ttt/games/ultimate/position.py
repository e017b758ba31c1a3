"""The rules of play. A move's cell names the board in which the other side must reply."""

from dataclasses import dataclass, field
from functools import reduce
from typing import Self

from ttt.game.errors import IllegalMoveError, NotationError, require, shown
from ttt.game.notation import listed
from ttt.game.position import Mark, Outcome, Position, frozen, other
from ttt.game.rules import SQUARE_NAMES, Rules, Square, SquareSet, rules_of, squares_in
from ttt.games.filling.position import FillingPosition, check_counts
from ttt.games.ultimate.geometry import (
    ALL,
    BOARD_OF,
    CELL_OF,
    COMPLETING,
    HAS_LINE,
    LINES,
    MEMBERS,
    SQUARES,
    Nine,
    boards_of,
    cells_of,
    centres,
    place_of,
    squares_of,
    won_by,
)

_OPEN = "*"  # In a diagram, this marks an empty square on which the next move may go.


@dataclass(frozen=True, slots=True, repr=False, init=False)
class UltimatePosition(FillingPosition):
    """A position of Ultimate, in which `allowed` holds the squares open to the next move.

    Two positions with the same marks are equal only if they allow the same squares.
    """

    allowed: SquareSet
    # These are the boards that X has won, those that O has won, and all that are won or full.
    x_boards: Nine = field(init=False, compare=False)
    o_boards: Nine = field(init=False, compare=False)
    closed: Nine = field(init=False, compare=False)
    # This is what `allowed` was before the moves in `history`.
    _first_allowed: SquareSet = field(init=False, compare=False)

    def __init__(
        self,
        rules: Rules | str,
        x: SquareSet = 0,
        o: SquareSet = 0,
        outcome: Outcome | None = None,
        history: tuple[Square, ...] = (),
        allowed: SquareSet = 0,
    ) -> None:
        """Make a position from its marks, and check that they are consistent.

        Where the next move may go follows from `history`. Without one, `allowed` must say.
        """
        for marks in (x, o, allowed):
            require(marks, int, "x and o are sets of squares, as the bits of a whole number")
        require(history, tuple | list, "history must be a tuple of squares")
        rules = rules_of(rules)
        check_counts(rules, x, o)
        if history:
            found = _replayed(rules, x, o, tuple(history))
        else:
            found = _checked(_from_marks(rules, x, o, allowed), allowed)
        if outcome not in (None, found.outcome):
            raise IllegalMoveError(f"these marks do not have the outcome {shown(outcome)}")
        _fill(self, *(getattr(found, name) for name in _FIELDS))

    @classmethod
    def from_diagram(
        cls, rules: Rules, x: SquareSet, o: SquareSet, starred: SquareSet, turn: Mark | None
    ) -> Self:
        return cls(rules, x, o, allowed=starred)

    @property
    def legal_squares(self) -> list[Square]:
        return list(squares_in(self.allowed))

    @property
    def completed_lines(self) -> list[SquareSet]:
        """The lines of boards that won the game, each as the centres of its three boards."""
        won = self.boards(other(self.turn))
        return [centres(line) for line in LINES if won & line == line]

    @property
    def plies_left(self) -> int:
        return self.open_squares.bit_count()

    @property
    def plies_to_a_draw(self) -> int | None:
        """The moves left in a drawn game, which are known only when one square is left.

        Until then they depend on the play, since each board that is won takes squares out of it.
        """
        return 1 if self.plies_left == 1 else None

    @property
    def open_squares(self) -> SquareSet:
        """The empty squares of the boards that are still open."""
        return _free(self.x | self.o, ALL ^ self.closed)

    @property
    def next_boards(self) -> tuple[int, ...]:
        """The boards in which the next move may go."""
        return MEMBERS[boards_of(self.allowed)]

    def boards(self, side: Mark) -> Nine:
        """Return the boards that `side` has won."""
        return self.x_boards if side == "X" else self.o_boards

    def winning_cells(self, side: Mark, board: int) -> Nine:
        """Return the cells on which `side` would win this board. A closed board has none."""
        if self.closed >> board & 1:
            return 0
        return COMPLETING[cells_of(self.marks(side), board)] & ~cells_of(self.x | self.o, board)

    @property
    def winning_squares(self) -> list[Square]:
        side = self.turn
        deciding = MEMBERS[COMPLETING[self.boards(side)]]
        wins = sum(squares_of(self.winning_cells(side, board), board) for board in deciding)
        return list(squares_in(wins & self.allowed))

    def is_unchanged_by(self, symmetry: tuple[Square, ...]) -> bool:
        return FillingPosition.is_unchanged_by(self, symmetry) and all(
            self.allowed >> symmetry[square] & 1 for square in squares_in(self.allowed)
        )

    def place(self, square: Square) -> "UltimatePosition":
        if type(square) is not int or square < 0 or not self.allowed >> square & 1:
            raise IllegalMoveError(self._refusal(square))
        board, cell = place_of(square)
        x, o, x_boards, o_boards = self.x, self.o, self.x_boards, self.o_boards
        if self.turn == "X":
            x |= 1 << square
            x_boards |= HAS_LINE[cells_of(x, board)] << board
        else:
            o |= 1 << square
            o_boards |= HAS_LINE[cells_of(o, board)] << board
        closed = self.closed | x_boards | o_boards | (cells_of(x | o, board) == ALL) << board
        outcome = _outcome(x_boards, o_boards, closed)
        allowed = 0 if outcome else _sent_by(cell, x | o, closed)
        return _fill(
            object.__new__(UltimatePosition),
            *(self.rules, x, o, outcome, (*self.history, square), allowed),
            *(x_boards, o_boards, closed, self._first_allowed),
        )

    def undo(self) -> "UltimatePosition":
        if not self.history:
            raise IllegalMoveError("there is no move to take back")
        kept, history = ~(1 << self.history[-1]), self.history[:-1]
        x, o, first = self.x & kept, self.o & kept, self._first_allowed
        x_boards, o_boards, closed = _boards(x, o)
        allowed = _sent_by(CELL_OF[history[-1]], x | o, closed) if history else first
        fields = self.rules, x, o, None, history, allowed, x_boards, o_boards, closed, first
        return _fill(object.__new__(UltimatePosition), *fields)

    def diagram(self) -> str:
        """Return the rows, with a `*` on each square where the next move may go."""
        cells = "".join(
            _OPEN if self.allowed >> square & 1 else cell
            for square, cell in enumerate(self._cells())
        )
        return "/".join(cells[start : start + 9] for start in range(0, 81, 9))

    def board(self) -> str:
        def spaced(row: str) -> str:
            return "   ".join(" ".join(row[start : start + 3]) for start in (0, 3, 6))

        rows = [
            f" {9 - index} {spaced(row)}" for index, row in enumerate(self.diagram().split("/"))
        ]
        bands = ("\n".join(rows[start : start + 3]) for start in (0, 3, 6))
        return "\n\n".join(bands) + "\n   " + spaced("abcdefghi")

    def _why_not(self, square: Square) -> str:
        if self.mark_at(square) and BOARD_OF[square] in self.next_boards:
            return Position._why_not(self, square)
        board, *others = self.next_boards
        if others:
            board = BOARD_OF[square]
            how = "won" if (self.x_boards | self.o_boards) >> board & 1 else "full"
            return f"the {SQUARE_NAMES[board]} board is {how}, so play {where(self)}"
        if self.closed | 1 << board == ALL:
            return f"play {where(self)}: no other is open"
        return f"play {where(self)}: the last move was on a {SQUARE_NAMES[board]} square"


frozen(UltimatePosition)


def where(position: UltimatePosition) -> str:
    """Return the words that complete "Play …", which name the board or boards in play."""
    board, *others = boards = position.next_boards
    if not others:
        # Cell 6 is the bottom left corner of a board, and cell 2 is the top right.
        corners = map(position.rules.square_name, (SQUARES[board][6], SQUARES[board][2]))
        return f"in the {SQUARE_NAMES[board]} board, {' to '.join(corners)}"
    closed = MEMBERS[position.closed]
    if not closed:
        return "in any board"
    if len(closed) < len(boards):
        return f"in any open board: all but the {listed([SQUARE_NAMES[board] for board in closed])}"
    return f"in any open board: {listed([SQUARE_NAMES[board] for board in boards], 'or')}"


def _boards(x: SquareSet, o: SquareSet) -> tuple[Nine, Nine, Nine]:
    """Return the boards that X has won, those that O has won, and all that are closed."""
    x_boards, o_boards = won_by(x), won_by(o)
    return x_boards, o_boards, x_boards | o_boards | ALL ^ boards_of(~(x | o))


def _outcome(x_boards: Nine, o_boards: Nine, closed: Nine) -> Outcome | None:
    if HAS_LINE[x_boards] or HAS_LINE[o_boards]:
        return "X" if HAS_LINE[x_boards] else "O"
    return "draw" if closed == ALL else None


def _free(taken: SquareSet, boards: Nine) -> SquareSet:
    """Return the squares of these boards that are not taken."""
    return sum(squares_of(ALL, board) for board in MEMBERS[boards]) & ~taken


def _sent_by(cell: int, taken: SquareSet, closed: Nine) -> SquareSet:
    """Return the squares that are open to the reply, after a move on this cell of any board."""
    return _free(taken, ALL ^ closed) if closed >> cell & 1 else squares_of(ALL, cell) & ~taken


def _from_marks(rules: Rules, x: SquareSet, o: SquareSet, allowed: SquareSet) -> UltimatePosition:
    """Return a position with these marks and no history, without checking that it can arise."""
    boards = _boards(x, o)
    allowed = allowed if x else _free(0, ALL)
    fields = rules, x, o, _outcome(*boards), (), allowed, *boards, allowed
    return _fill(object.__new__(UltimatePosition), *fields)


def _replayed(
    rules: Rules, x: SquareSet, o: SquareSet, history: tuple[Square, ...]
) -> UltimatePosition:
    """Return the position that `history` ends in, or raise an error unless it has these marks."""
    if all(type(square) is int and 0 <= square < 81 for square in history):
        kept = ~sum(1 << square for square in history)
        _, _, closed = _boards(x & kept, o & kept)
        # Either the first of the moves was sent to its board, or it had a free choice.
        for boards in (1 << BOARD_OF[history[0]], ALL ^ closed):
            try:
                start = UltimatePosition(
                    rules, x & kept, o & kept, allowed=_free((x | o) & kept, boards)
                )
                end = reduce(UltimatePosition.place, history, start)
            except IllegalMoveError:
                continue
            if (end.x, end.o) == (x, o):
                return end
    raise IllegalMoveError("the moves in history do not lead to these marks")


def _checked(position: UltimatePosition, allowed: SquareSet) -> UltimatePosition:
    """Return a position that was made from marks, or raise an error if it plainly cannot arise.

    It must follow from some last move, and each open board must hold the replies that were sent
    there.
    """
    if both := position.x_boards & position.o_boards:
        name = SQUARE_NAMES[MEMBERS[both][0]]
        raise IllegalMoveError(f"two winners: both X and O have a line in the {name} board")
    if HAS_LINE[position.boards(position.turn)]:
        raise IllegalMoveError(f"a move was made after the end: {position.turn} had already won")
    if not position.x and allowed in (0, position.allowed):
        return position
    if not allowed and not position.outcome:
        raise NotationError(
            "the diagram does not say where the next move must go: "
            f"put a {_OPEN} on each empty square that it may take"
        )
    taken = position.x | position.o
    choices = (
        [0] if position.outcome else [_sent_by(cell, taken, position.closed) for cell in range(9)]
    )
    if allowed not in choices or not position.x:
        raise IllegalMoveError(
            f"a {_OPEN} belongs on each empty square of the next board, or of all open boards"
        )
    mover = other(position.turn)
    if not any(_may_be_last(position, square) for square in squares_in(position.marks(mover))):
        raise IllegalMoveError(f"no order of moves leads here, with a move of {mover}'s last")
    return position


def _may_be_last(position: UltimatePosition, square: Square) -> bool:
    """Return whether the mark on this square could have been the last move."""
    x, o = position.x & ~(1 << square), position.o & ~(1 << square)
    before = _from_marks(position.rules, x, o, 1 << square)
    if before.outcome or before.closed >> BOARD_OF[square] & 1:
        return False
    # Every earlier move has had its reply, and in a board that is still open, had it there.
    for board in MEMBERS[ALL ^ before.closed]:
        sending = sum(1 << squares[board] for squares in SQUARES)
        for sender, replies in ((x, position.o), (o, position.x)):
            if (sender & sending).bit_count() > cells_of(replies, board).bit_count():
                return False
    return before.place(square) == position


_FIELDS = (
    *("rules", "x", "o", "outcome", "history", "allowed"),
    *("x_boards", "o_boards", "closed", "_first_allowed"),
)
_SETTERS = [getattr(UltimatePosition, name).__set__ for name in _FIELDS]


def _fill(position: UltimatePosition, *fields: object) -> UltimatePosition:
    """Set the fields of a frozen position, in the order of `_FIELDS`, and return it."""
    for setter, value in zip(_SETTERS, fields, strict=True):
        setter(position, value)
    return position
