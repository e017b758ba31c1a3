"""Reversi's moves on bitboards. Each side's discs are one number, with a bit for each square.

`mine` is always the side to move. Bit 0 is a1 at the top left, and bit 63 is h8.
"""

from ttt.game.rules import Square, SquareSet

ALL = (1 << 64) - 1
CORNERS = 0x8100000000000081
FIRST_X, FIRST_O = 1 << 28 | 1 << 35, 1 << 27 | 1 << 36

# A run of discs that leaves out the two side columns cannot wrap round the edge when it is shifted.
# The mask covers two boards, so that `both_moves` can shift both at once.
SECOND_BOARD = 80
_INNER = 0x7E7E7E7E7E7E7E7E * (1 | 1 << SECOND_BOARD)
_BOARDS = ALL * (1 | 1 << SECOND_BOARD)


def moves_of(mine: SquareSet, theirs: SquareSet, board: SquareSet = ALL) -> SquareSet:
    """Return the empty squares at the far end of each run of their discs that begins at mine."""
    moves, inner = 0, theirs & _INNER
    for step, between in ((1, inner), (7, inner), (8, theirs), (9, inner)):
        run = mine << step & between
        while run:
            run <<= step
            moves |= run
            run &= between
        run = mine >> step & between
        while run:
            run >>= step
            moves |= run
            run &= between
    return moves & (board ^ mine ^ theirs)


def both_moves(mine: SquareSet, theirs: SquareSet) -> tuple[SquareSet, SquareSet]:
    """Return the moves of both sides, for little more than the cost of one."""
    moves = moves_of(mine | theirs << SECOND_BOARD, theirs | mine << SECOND_BOARD, _BOARDS)
    return moves & ALL, moves >> SECOND_BOARD


def _rays(square: Square, ways: tuple[tuple[int, int], ...]) -> list[tuple[SquareSet, SquareSet]]:
    """Return the nearest square and all the squares in each direction that has room for a run."""
    row, column = divmod(square, 8)
    rays = []
    for down, across in ways:
        points = ((row + down * step, column + across * step) for step in range(1, 8))
        ray = [1 << 8 * y + x for y, x in points if 0 <= y < 8 and 0 <= x < 8]
        if len(ray) > 1:
            rays.append((ray[0], sum(ray)))
    return rays


_RISING = [_rays(square, ((0, 1), (1, -1), (1, 0), (1, 1))) for square in range(64)]
_FALLING = [_rays(square, ((0, -1), (-1, 1), (-1, 0), (-1, -1))) for square in range(64)]


def flips_of(mine: SquareSet, theirs: SquareSet, square: Square) -> SquareSet:
    """Return the discs that a move on this empty square turns. If there are none, it is illegal."""
    flips = 0
    for nearest, ray in _RISING[square]:
        if theirs & nearest:
            stops = ray & ~theirs
            if (stop := stops & -stops) & mine:  # The lowest bit is the first that is not theirs.
                flips |= ray & stop - 1
    for nearest, ray in _FALLING[square]:
        if theirs & nearest:
            beyond = (ray & ~theirs).bit_length()  # In these directions it is the highest bit.
            if beyond and mine >> beyond - 1 & 1:
                flips |= ray >> beyond << beyond
    return flips


def neighbours(squares: SquareSet) -> SquareSet:
    """Return these squares, and all that touch one of them."""
    row = squares | squares << 1 & 0xFEFEFEFEFEFEFEFE | squares >> 1 & 0x7F7F7F7F7F7F7F7F
    return (row | row << 8 | row >> 8) & ALL


def final_lead(mine: SquareSet, theirs: SquareSet) -> int:
    """Return my lead in a game that is over. The empty squares go to the winner."""
    ours, others = mine.bit_count(), theirs.bit_count()
    if ours == others:
        return 0
    return 64 - 2 * others if ours > others else 2 * ours - 64


def _image(square: Square, mirror: int) -> Square:
    row, column = divmod(square ^ (7 if mirror & 1 else 0) ^ (56 if mirror & 2 else 0), 8)
    return 8 * column + row if mirror & 4 else 8 * row + column


# These are the board's eight rotations and reflections, with the identity first.
SYMMETRIES = [tuple(_image(square, mirror) for square in range(64)) for mirror in range(8)]
