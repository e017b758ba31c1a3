"""The Connect Four opening book, which `build/make_book.py` writes.

It holds who wins every position of up to `VALUE_PLIES` moves, and a winning move for X in every
position of its winning line that the solver cannot finish quickly by itself. Mirror images are
stored once. The values were computed with Markus Thill's BitBully.

The file is one zlib stream: a digit in base 3 for each `value_index`, five to a byte, and then the
line's entries. An entry is `key * 8 + column`; they are sorted, and their differences stored as
eight planes of bytes. Values are stored only with X to move and no win in one; the rest follow
from those. An unused digit repeats the one before it, which costs next to nothing.
"""

import sys
import zlib
from array import array
from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise
from math import comb

from ttt.game.position import Outcome
from ttt.game.rules import Square
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules

RULES = LineRules(7, 6, 4, gravity=True)
FILE_NAME = "connect4.book"
VALUE_PLIES = 10
HAND_OVER_NODES = 5_000  # Where the line ends, the solver needs no more nodes than this.

_WINNERS: tuple[Outcome, ...] = ("O", "draw", "X")  # The best for O comes first.
_DIGITS_A_BYTE = 5
_SHAPES = [comb(ply + RULES.width - 1, ply) for ply in range(0, VALUE_PLIES + 1, 2)]
_OFFSETS = [0, *accumulate(shapes * comb(2 * turns, turns) for turns, shapes in enumerate(_SHAPES))]
_VALUE_BYTES = -(-_OFFSETS[-1] // _DIGITS_A_BYTE)


def winner(position: LinePosition) -> Outcome | None:
    """Return who wins with best play, or None if the book does not know."""
    if position.rules != RULES or position.ply > VALUE_PLIES:
        return None
    return _winner(position)


def _winner(position: LinePosition) -> Outcome:
    """Look up the winner, or work it out for a position whose value is not stored."""
    if position.outcome or position.completing_squares(position.turn):
        return position.outcome or position.turn
    if position.turn == "O":
        after = (_winner(position.place(square)) for square in position.legal_squares)
        return min(after, key=_WINNERS.index)
    byte, digit = divmod(value_index(position), _DIGITS_A_BYTE)
    power: int = 3**digit
    values, _ = _load()
    return _WINNERS[values[byte] // power % 3]


def winning_square(position: LinePosition) -> Square | None:
    """Return X's move if the position is on the winning line, or else None."""
    if position.rules != RULES or position.turn != "X":
        return None
    (_, entries), (key, mirrored) = _load(), line_key(position)
    index = bisect_left(entries, key * 8)
    if index == len(entries) or entries[index] // 8 != key:
        return None
    column = entries[index] % 8
    return position.landing(RULES.width - 1 - column if mirrored else column)


def value_index(position: LinePosition) -> int:
    """Return the place of a position with X to move among the stored values.

    Positions are ordered by their number of moves, then by their colouring, and then by their
    shape. Like colourings have like results, so this order packs the tightest.
    """
    images = (stacks := _stacks(position)), stacks[::-1]
    shape, colours = min(("|".join(image).replace("O", "X"), "".join(image)) for image in images)
    turns = position.ply // 2
    return _OFFSETS[turns] + _rank(colours, "O") * _SHAPES[turns] + _rank(shape, "X")


def line_key(position: LinePosition) -> tuple[int, bool]:
    """Return a key that the mirror image shares, and whether the key describes that image."""
    stacks = _stacks(position)
    mirrored = stacks[::-1] < stacks
    if mirrored:
        stacks.reverse()
    # The shape comes first, so that keys of one shape lie close together and differ by little.
    key = position.ply
    for stack in stacks:
        key = key * (RULES.height + 1) + len(stack)
    return key << 32 | _rank("".join(stacks), "O"), mirrored


def encode(winners: dict[int, Outcome], columns: dict[int, int]) -> bytes:
    """Return the file that holds these winners by `value_index` and these moves by `line_key`."""
    values, digit = bytearray(_VALUE_BYTES), 0
    for index in range(_VALUE_BYTES * _DIGITS_A_BYTE):
        digit = _WINNERS.index(winners[index]) if index in winners else digit
        values[index // _DIGITS_A_BYTE] += digit * 3 ** (index % _DIGITS_A_BYTE)
    entries = sorted(key * 8 + column for key, column in columns.items())
    steps = b"".join((high - low).to_bytes(8, "little") for low, high in pairwise([0, *entries]))
    return zlib.compress(values + b"".join(steps[plane::8] for plane in range(8)), 9)


@cache
def _load() -> tuple[bytes, "array[int]"]:
    """Read the file, and return its packed values and the sorted entries of the winning line."""
    import pkgutil  # It is imported here so that only Connect Four waits for it.

    data = zlib.decompress(pkgutil.get_data(__name__, FILE_NAME) or b"")
    values, planes = data[:_VALUE_BYTES], data[_VALUE_BYTES:]
    count = len(planes) // 8
    interleaved = bytearray(len(planes))
    for plane in range(8):
        interleaved[plane::8] = planes[plane * count : (plane + 1) * count]
    steps = array("Q", interleaved)
    if sys.byteorder == "big":
        steps.byteswap()
    return values, array("Q", accumulate(steps))


def _stacks(position: LinePosition) -> list[str]:
    """Return each column's marks, from the bottom up."""
    rows = position.rows[::-1]
    return ["".join(column).rstrip(".") for column in zip(*rows, strict=True)]


def _rank(text: str, letter: str) -> int:
    """Return the rank of this text among all the ways to place that many of the letter in it."""
    places = [place for place, found in enumerate(text) if found == letter]
    return sum(comb(place, count) for count, place in enumerate(places, 1))
