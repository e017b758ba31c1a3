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

_BOX = "m-128-128h256v256h-256z"  # a stroke rounds it, and fills it out to a tile
_RING = "m-124-141h248q17 0 17 17v248q0 17-17 17h-248q-17 0-17-17v-248q0-17 17-17z"
_GRID = "m-50-122v244m100-244v244m-172-172h244m-244 100h244"
_CROSS = "m-95-95l190 190m0-190-190 190"
_NOUGHT = "m0-102a102 102 0 0 0 0 204a102 102 0 0 0 0-204"


class UltimateLook(Look[UltimatePosition]):
    has_keypad = True

    @property
    def flags(self) -> dict[str, bool]:
        return {"data_nested": True}

    @property
    def is_dense(self) -> bool:
        """A first tap shows where the move would send the other side."""
        return True

    def labels(self) -> list[Element]:
        return art.coordinates(self.rules, 22)

    def where(self, position: UltimatePosition) -> str:
        return where(position) if position.ply and not position.outcome else ""

    def ground(self, position: UltimatePosition) -> list[Element]:
        """The boards in play are lit, ringed and dotted. A won board has one large mark."""
        lit, x, o = position.next_boards, MEMBERS[position.x_boards], MEMBERS[position.o_boards]
        if position.outcome:
            lit = MEMBERS[boards_of(reduce(or_, position.completed_lines, 0)) or ALL]
        dots = position.allowed if position.ply else 0  # at the start, nothing is ruled out
        return [
            element("path.small", d=_at(range(9), _BOX)),
            element("path.small.lit", d=_at(lit, _BOX)),
            element("path.owned.x", d=_at(x, _RING)),
            element("path.owned.o", d=_at(o, _RING)),
            element("path.rulings", d=_at(range(9), _GRID)),
            element("path.ring", d=_at(lit if dots else (), _RING)),
            element("path.large.x", d=_at(x, _CROSS)),
            element("path.large.o", d=_at(o, _NOUGHT)),
            art.dots(position.rules, dots, "open"),
        ]

    def keypad(self, position: UltimatePosition, cursor: Square) -> tuple[Square, ...]:
        """Return the squares of the board in play, or of the nearest one if there is a choice."""
        row, column = divmod(BOARD_OF[cursor], 3)
        nearest = min(
            position.next_boards, key=lambda at: abs(at // 3 - row) + abs(at % 3 - column)
        )
        return SQUARES[nearest]

    def outlooks(self, position: UltimatePosition) -> dict[Square, tuple[str, str]]:
        empty = squares_in(~(position.x | position.o) & (1 << 81) - 1)
        hidden = {square: (_at((CELL_OF[square],), _RING), "") for square in empty}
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
def _at(boards: Iterable[int], shape: str) -> str:
    return "".join(f"M{board % 3 * 300 + 150} {board // 3 * 300 + 150}{shape}" for board in boards)


def _outlook(position: UltimatePosition, square: Square) -> tuple[str, str]:
    after = position.place(square)
    boards, rival = after.next_boards, after.turn
    if after.outcome:
        return "", "ends the game"
    words = f"sends {rival} to the {SQUARE_NAMES[boards[0]]} board"
    if len(boards) > 1:
        words = f"gives {rival} a free choice of board"
    is_won = after.boards(position.turn) != position.boards(position.turn)
    return _at(boards, _RING), "wins this board, and " * is_won + words


def _named(boards: Nine) -> str:
    names = [SQUARE_NAMES[board] for board in MEMBERS[boards]]
    return f"the {listed(names)} board{'s' * (len(names) > 1)}"
