"""A guess at how a game will end, in discs, from patterns, as in Michael Buro's Logistello.

A *pattern* is a run or a block of squares, such as an edge. It has a weight for each way in which
its squares can be filled, and a position is worth the sum of the weights that it shows. The number
of moves that each side has, its *mobility*, is weighed in the same way, and so is having the
move, the *tempo*. Every weight has a value for the middle of the game, and a slope by which that
changes as the board fills.

`make weights GAME=reversi` fits the weights to games that this evaluation has played.
"""

from array import array
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from pkgutil import get_data
from struct import Struct

from ttt.game.rules import Square, SquareSet
from ttt.games.reversi.bitboards import SYMMETRIES, both_moves, final_lead
from ttt.search.values import WON

FILE_NAME = "patterns.weights"
POINTS_A_DISC = 112
STEPS_A_DISC = 8  # The file has each weight as one signed byte, in such steps.
MOST_MOVES = 40  # No position has as many.

PATTERNS = (
    (*range(8), 9, 14),  # This is an edge, with the two squares that lie inside its corners.
    *(tuple(range(row * 8, row * 8 + 8)) for row in range(1, 4)),
    *(tuple(range(8 - length, 8 * length, 9)) for length in range(4, 9)),  # These are diagonals.
    (0, 1, 2, 8, 9, 10, 16, 17, 18),
)
# All the tables lie in one list: one for each pattern, two for the mobility, one for the tempo.
STARTS = (0, *accumulate(3 ** len(pattern) for pattern in PATTERNS))
MY_MOBILITY, THEIR_MOBILITY = STARTS[-1], STARTS[-1] + MOST_MOVES
TEMPO = THEIR_MOBILITY + MOST_MOVES
SIZE = TEMPO + 64

# One number holds a weight's value and its slope, so that one sum adds up both.
_SHIFT = 16
_HALF = 1 << _SHIFT - 1
_PIECE = 8192
_weights: list[int] = []


def places() -> list[tuple[int, tuple[Square, ...]]]:
    """Return each place of each pattern on the board: the start of its table, and its squares."""
    found: dict[frozenset[Square], tuple[int, tuple[Square, ...]]] = {}
    for start, pattern in zip(STARTS, PATTERNS, strict=False):
        for image in SYMMETRIES:
            squares = tuple(image[square] for square in pattern)
            found.setdefault(frozenset(squares), (start, squares))
    return list(found.values())


def mirrors(pattern: tuple[Square, ...]) -> list[int]:
    """Return the index of the mirror image of each filling. The two share one weight.

    A filling's index has a digit in base three for each square: 1 for mine, and 2 for theirs.
    """
    images = (tuple(image[square] for square in pattern) for image in SYMMETRIES)
    mirrored = next(image for image in images if image != pattern and set(image) == set(pattern))
    indices = [0]
    for square in mirrored:
        worth = 3 ** pattern.index(square)
        indices = [index + digit * worth for digit in range(3) for index in indices]
    return indices


def building() -> Iterator[None]:
    """Build the tables a piece at a time, so that the page does not stall.

    The file has all the values and then all the slopes, without those of mirror images.
    """
    if _weights:
        return
    numbers = array("b", get_data(__name__, FILE_NAME) or b"")
    pairs = zip(numbers, numbers[len(numbers) // 2 :], strict=False)
    stored, weights = ((slope << _SHIFT) + middle for middle, slope in pairs), list[int]()
    for start, pattern in zip(STARTS, PATTERNS, strict=False):
        yield None
        for index, mirror in enumerate(mirrors(pattern)):
            if not index % _PIECE:
                yield None
            weights.append(weights[start + mirror] if mirror < index else next(stored))
    yield None
    indexer()
    _weights[:] = *weights, *stored


@cache
def indexer() -> Callable[[SquareSet, SquareSet], tuple[int, ...]]:
    """Return a function that gives the index of the weight at each place of each pattern.

    The indices are the 32-bit fields of one long number. Each disc adds a fixed amount to that, so
    the amount for each filling of a row is worked out here, and a board takes 16 additions.
    """
    found = places()
    amounts = [0] * 64
    for field, (_, squares) in enumerate(found):
        for digit, square in enumerate(squares):
            amounts[square] += 3**digit << 32 * field
    rows = []
    for first in range(0, 64, 8):
        sums = [0]
        for amount in amounts[first : first + 8]:
            sums += [each + amount for each in sums]
        rows.append(sums)
    mine_by_row, theirs_by_row = rows, [[2 * each for each in sums] for sums in rows]
    starts = sum(start << 32 * field for field, (start, _) in enumerate(found))
    fields, length, look_up = Struct(f"<{len(found)}I").unpack, 4 * len(found), list.__getitem__

    def indices(mine: SquareSet, theirs: SquareSet) -> tuple[int, ...]:
        total = sum(map(look_up, mine_by_row, mine.to_bytes(8, "little")), starts)
        total = sum(map(look_up, theirs_by_row, theirs.to_bytes(8, "little")), total)
        return fields(total.to_bytes(length, "little"))

    return indices


@cache
def evaluator() -> Callable[[SquareSet, SquareSet], int]:
    """Return a function that gives the points of the side to move, who may have to pass."""
    for _ in building():
        pass
    weights, indices, weight_at = _weights, indexer(), _weights.__getitem__
    scale = POINTS_A_DISC // STEPS_A_DISC

    def evaluate(mine: SquareSet, theirs: SquareSet) -> int:
        my_moves, their_moves = both_moves(mine, theirs)
        if not my_moves:
            return -evaluate(theirs, mine) if their_moves else points_of_end(mine, theirs)
        discs = (mine | theirs).bit_count()
        total = sum(map(weight_at, indices(mine, theirs)), _HALF + weights[TEMPO + discs])
        total += weights[MY_MOBILITY + my_moves.bit_count()]
        total += weights[THEIR_MOBILITY + their_moves.bit_count()]
        middle, slope = (total & 2 * _HALF - 1) - _HALF, total >> _SHIFT
        return scale * (32 * middle + slope * (discs - 32)) // 32

    return evaluate


def points_of_end(mine: SquareSet, theirs: SquareSet) -> int:
    """Return the score of a game that is over. A larger win scores more."""
    lead = final_lead(mine, theirs)
    return lead and lead + (WON if lead > 0 else -WON)
