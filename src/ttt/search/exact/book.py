"""The Connect Four opening book, which `build/make_book.py` writes.

It holds who wins every position of up to `VALUE_PLIES` moves, and a winning move for X in every
position of its winning line that the solver cannot finish quickly by itself. Mirror images are
stored once. The values were computed with Markus Thill's BitBully.

The file is one zlib stream: a byte for each `value_index`, then the line's entries. An entry is
`key * 8 + column`; they are sorted, and their differences stored as eight planes of bytes.
"""

import pkgutil
import sys
import zlib
from array import array
from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise
from math import comb

from ttt.game.position import Outcome, Position
from ttt.game.rules import Rules, Square

RULES = Rules.parse("connect4")
FILE_NAME = "connect4.book"
VALUE_PLIES = 8
HAND_OVER_NODES = 5_000  # where the line ends, the solver needs no more than this

_WINNERS: tuple[Outcome | None, ...] = (None, "X", "O", "draw")
_OFFSETS = [
    0,
    *accumulate(
        comb(ply + RULES.width - 1, ply) * comb(ply, ply // 2) for ply in range(VALUE_PLIES + 1)
    ),
]


def winner(position: Position) -> Outcome | None:
    """Who wins with best play, if the book knows."""
    if position.rules != RULES or position.ply > VALUE_PLIES:
        return None
    return _WINNERS[_load()[0][value_index(position)]]


def winning_square(position: Position) -> Square | None:
    """X's move, if the position is on the winning line."""
    if position.rules != RULES or position.turn != "X":
        return None
    entries, (key, mirrored) = _load()[1], line_key(position)
    at = bisect_left(entries, key * 8)
    if at == len(entries) or entries[at] // 8 != key:
        return None
    column = entries[at] % 8
    return position.landing(RULES.width - 1 - column if mirrored else column)


def value_index(position: Position) -> int:
    """A dense number for a position: the rank of its shape, then of its colouring."""
    stacks = min(stacks := _stacks(position), stacks[::-1])
    shape = "|".join(stacks).replace("O", "X")
    colours, ply = "".join(stacks), position.ply
    return _OFFSETS[ply] + _rank(shape, "X") * comb(ply, ply // 2) + _rank(colours, "O")


def line_key(position: Position) -> tuple[int, bool]:
    """A number shared with the mirror image, and whether it describes that image."""
    stacks = _stacks(position)
    mirrored = stacks[::-1] < stacks
    if mirrored:
        stacks.reverse()
    # Shapes first: positions of one shape then lie close together, and their differences are small.
    key = position.ply
    for stack in stacks:
        key = key * (RULES.height + 1) + len(stack)
    return key << 32 | _rank("".join(stacks), "O"), mirrored


def encode(winners: dict[int, Outcome], columns: dict[int, int]) -> bytes:
    """The file for these winners by `value_index` and these moves by `line_key`."""
    values = bytes(_WINNERS.index(winners.get(index)) for index in range(_OFFSETS[-1]))
    entries = sorted(key * 8 + column for key, column in columns.items())
    steps = b"".join((high - low).to_bytes(8, "little") for low, high in pairwise([0, *entries]))
    return zlib.compress(values + b"".join(steps[plane::8] for plane in range(8)), 9)


@cache
def _load() -> tuple[bytes, "array[int]"]:
    data = zlib.decompress(pkgutil.get_data("ttt.search.exact", FILE_NAME) or b"")
    values, planes = data[: _OFFSETS[-1]], data[_OFFSETS[-1] :]
    count = len(planes) // 8
    interleaved = bytearray(len(planes))
    for plane in range(8):
        interleaved[plane::8] = planes[plane * count : (plane + 1) * count]
    steps = array("Q", interleaved)
    if sys.byteorder == "big":
        steps.byteswap()
    return values, array("Q", accumulate(steps))


def _stacks(position: Position) -> list[str]:
    """Each column's marks from the bottom."""
    rows = position.diagram().split("/")[::-1]
    return ["".join(column).rstrip(".") for column in zip(*rows, strict=True)]


def _rank(text: str, letter: str) -> int:
    """The place of this text among all ways to put that many of the letter in it."""
    places = [place for place, found in enumerate(text) if found == letter]
    return sum(comb(place, count) for count, place in enumerate(places, 1))
