"""The board has nine small boards of nine cells. Both are counted from 0 in reading order.

A `Nine` is a set of cells, or of boards. The same lines win among either, so one set of tables
serves the small boards and the large one.
"""

from typing import TypeAlias

from ttt.game.rules import Square, SquareSet, squares_in

Nine: TypeAlias = int

ALL: Nine = 511
LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)  # An octal digit is a row.

SQUARES = tuple(
    tuple(27 * (board // 3) + 3 * (board % 3) + 9 * (cell // 3) + cell % 3 for cell in range(9))
    for board in range(9)
)
BOARD_OF = tuple(square // 27 * 3 + square % 9 // 3 for square in range(81))
CELL_OF = tuple(square // 9 % 3 * 3 + square % 3 for square in range(81))


def _tables() -> tuple[list[tuple[int, ...]], list[Nine]]:
    """Return the tables `MEMBERS` and `COMPLETING`, each built by doubling it for every cell."""
    members: list[tuple[int, ...]] = [()]
    for cell in range(9):
        members += [(*earlier, cell) for earlier in members]
    pairs = [(line ^ 1 << cell, 1 << cell) for line in LINES for cell in squares_in(line)]
    completing = [0]
    for cell in range(9):
        ends = [(pair, end) for pair, end in pairs if pair >> cell == 1]
        completing += [
            earlier | sum(end for pair, end in ends if (held | 1 << cell) & pair == pair)
            for held, earlier in enumerate(completing)
        ]
    return members, completing


# For each `Nine`, `MEMBERS` lists its cells, and `COMPLETING` holds the cells, taken or not, that
# make a line with two of them.
MEMBERS, COMPLETING = _tables()
HAS_LINE = [bool(held & ends) for held, ends in enumerate(COMPLETING)]


def cells_of(squares: SquareSet, board: int) -> Nine:
    """Return the cells of one small board that are among these squares."""
    rows = squares >> SQUARES[board][0]
    return rows & 7 | rows >> 6 & 56 | rows >> 12 & 448


def squares_of(cells: Nine, board: int) -> SquareSet:
    """Return the squares that these cells of one small board lie on."""
    return (cells & 7 | (cells & 56) << 6 | (cells & 448) << 12) << SQUARES[board][0]


def centres(boards: Nine) -> SquareSet:
    """Return the centre squares of these boards."""
    return sum(1 << SQUARES[board][4] for board in MEMBERS[boards])


def boards_of(squares: SquareSet) -> Nine:
    """Return the boards that hold any of these squares."""
    return sum(1 << board for board in range(9) if cells_of(squares, board))


def won_by(marks: SquareSet) -> Nine:
    """Return the boards in which these marks make a line."""
    return sum(HAS_LINE[cells_of(marks, board)] << board for board in range(9))


def place_of(square: Square) -> tuple[int, int]:
    """Return the board and the cell of a square."""
    return BOARD_OF[square], CELL_OF[square]
