"""How Ultimate is drawn and spoken of."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

from ttt.game import art
from ttt.game.look import Look
from ttt.game.notation import capital, listed
from ttt.game.position import other
from ttt.game.rules import SQUARE_NAMES, Square, squares_in
from ttt.games.ultimate.geometry import (
    ALL,
    BOARD_OF,
    CELL_OF,
    MEMBERS,
    SQUARES,
    Nine,
    boards_of,
    cells_of,
    squares_of,
)
from ttt.games.ultimate.position import UltimatePosition, where
from ttt.markup import Element, element

_BOX = "m-128-128h256v256h-256z"  # A stroke rounds this box, and fills it out to a tile.
_RING = "m-124-141h248q17 0 17 17v248q0 17-17 17h-248q-17 0-17-17v-248q0-17 17-17z"
_GRID = "m-50-122v244m100-244v244m-172-172h244m-244 100h244"
_CROSS = "m-95-95l190 190m0-190-190 190"
_NOUGHT = "m0-102a102 102 0 0 0 0 204a102 102 0 0 0 0-204"


class UltimateLook(Look[UltimatePosition]):
    """The look of nine small boards inside a large one."""

    has_keypad = True

    @property
    def flags(self) -> dict[str, bool]:
        return {"data_nested": True}

    @property
    def is_dense(self) -> bool:
        """Always true, so that a first tap shows where the move would send the other side."""
        return True

    def labels(self) -> list[Element]:
        return art.coordinates(self.rules, 22)

    def where(self, position: UltimatePosition) -> str:
        return where(position) if position.ply and not position.outcome else ""

    def ground(self, position: UltimatePosition) -> list[Element]:
        """Return the small boards, with those in play lit, ringed and dotted.

        A board that has been won has one large mark.
        """
        lit, x, o = position.next_boards, MEMBERS[position.x_boards], MEMBERS[position.o_boards]
        if position.outcome:
            lit = MEMBERS[boards_of(reduce(or_, position.completed_lines, 0)) or ALL]
        dots = position.allowed if position.ply else 0  # At the start, nothing is ruled out.
        return [
            element("path.small", d=_on_boards(range(9), _BOX)),
            element("path.small.lit", d=_on_boards(lit, _BOX)),
            element("path.owned.x", d=_on_boards(x, _RING)),
            element("path.owned.o", d=_on_boards(o, _RING)),
            element("path.rulings", d=_on_boards(range(9), _GRID)),
            element("path.ring", d=_on_boards(lit if dots else (), _RING)),
            element("path.large.x", d=_on_boards(x, _CROSS)),
            element("path.large.o", d=_on_boards(o, _NOUGHT)),
            art.dots(position.rules, dots, "open"),
        ]

    def keypad(self, position: UltimatePosition, cursor: Square) -> tuple[Square, ...]:
        """Return the squares of the board in play, or of the nearest one if there is a choice."""
        row, column = divmod(BOARD_OF[cursor], 3)
        nearest = min(
            position.next_boards, key=lambda board: abs(board // 3 - row) + abs(board % 3 - column)
        )
        return SQUARES[nearest]

    def outlooks(self, position: UltimatePosition) -> dict[Square, tuple[str, str]]:
        empty = squares_in(~(position.x | position.o) & (1 << 81) - 1)
        hidden = {square: (_on_boards((CELL_OF[square],), _RING), "") for square in empty}
        return hidden | {square: _outlook(position, square) for square in position.legal_squares}

    def news(self, position: UltimatePosition) -> str:
        mover, board = other(position.turn), BOARD_OF[position.history[-1]]
        told = []
        if position.boards(mover) >> board & 1:
            told.append(f"{mover} won the {SQUARE_NAMES[board]} board.")
        elif position.closed >> board & 1:
            told.append(f"The {SQUARE_NAMES[board]} board is full.")
        if position.outcome == "draw":
            told.append("Neither side has three boards in a line.")
        return " ".join(told)

    def describe(self, position: UltimatePosition) -> str:
        parts = [f"{position.turn} is to play {where(position)}."] if not position.outcome else []
        for side in ("X", "O"):
            if won := position.boards(side):
                parts.append(f"{side} has won {_named(won)}.")
        if drawn := position.closed & ~(position.x_boards | position.o_boards):
            parts.append(f"Nobody has won {_named(drawn)}, where no square is left.")
        for board in MEMBERS[ALL ^ position.closed]:
            held = [
                f"{side} has {listed(list(map(position.rules.square_name, squares_in(squares))))}"
                for side, marks in (("X", position.x), ("O", position.o))
                if (squares := squares_of(cells_of(marks, board), board))
            ]
            if held:
                parts.append(f"{capital(SQUARE_NAMES[board])} board: {'; '.join(held)}.")
        return " ".join(parts)

    def ending(self, position: UltimatePosition) -> str:
        lines = (squares_in(line) for line in position.completed_lines)
        winner = other(position.turn)
        return " ".join(
            f"{winner} has {_named(sum(1 << BOARD_OF[centre] for centre in line))}."
            for line in lines
        )


@lru_cache(maxsize=256)
def _on_boards(boards: Iterable[int], shape: str) -> str:
    """Return an SVG path that draws this shape from the centre of each of these boards."""
    return "".join(f"M{board % 3 * 300 + 150} {board // 3 * 300 + 150}{shape}" for board in boards)


def _outlook(position: UltimatePosition, square: Square) -> tuple[str, str]:
    """Return an outline of the boards that a move sends the other side to, and words for it."""
    after = position.place(square)
    boards, rival = after.next_boards, after.turn
    if after.outcome:
        return "", "ends the game"
    words = f"sends {rival} to the {SQUARE_NAMES[boards[0]]} board"
    if len(boards) > 1:
        words = f"gives {rival} a free choice of board"
    is_won = after.boards(position.turn) != position.boards(position.turn)
    return _on_boards(boards, _RING), f"wins this board, and {words}" if is_won else words


def _named(boards: Nine) -> str:
    """Return these boards in words, such as "the top left and centre boards"."""
    names = [SQUARE_NAMES[board] for board in MEMBERS[boards]]
    return f"the {listed(names)} {'boards' if len(names) > 1 else 'board'}"
