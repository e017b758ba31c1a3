"""Five in a row: the shapes that a mark would make on each square, kept up to date move by move.

A *track* is a whole row, column or diagonal. All tracks lie in one integer, each as its number and
the marks of both sides. A track's shapes depend on nothing else, so they are worked out once and
kept as a *chart*: an integer with a byte for each square of the board, for X and then for O. A move
exchanges four charts in their sum, where each byte adds up the shapes of four directions.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from ttt.game.rules import Square
from ttt.games.lines.rules import LineRules

LINE = 5
# Each is larger than any likely sum of lesser shapes, and four of any fit in a byte.
OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR = 1, 4, 13, 32, 63

_REACH = LINE - 1
_WINDOW = (1 << 2 * LINE - 1) - 1
_RUNS = [(1 << LINE) - 1 << start for start in range(LINE)]
_FIVE = 64


@cache
def _shape(own: int, blocked: int) -> int:
    """What a mark makes in the middle of nine squares."""
    own |= 1 << _REACH
    runs = [run for run in _RUNS if not run & blocked]
    most = max(((run & own).bit_count() for run in runs), default=0)
    fullest = [run for run in runs if (run & own).bit_count() == most]
    if most == 5:
        return _FIVE
    if most == 4:
        return OPEN_FOUR if len({run & ~own for run in fullest}) > 1 else FOUR
    is_open = len({run & own for run in fullest}) < len(fullest)
    if most == 3:
        return OPEN_THREE if is_open else THREE
    return OPEN_TWO if most == 2 and is_open else 0


@lru_cache(maxsize=4096)
def _along(own: int, opposing: int, length: int) -> bytes:
    """The shape of each square of a track."""
    taken = own | opposing
    own <<= _REACH
    blocked = ~((1 << length) - 1 - opposing << _REACH)
    return bytes(
        [
            _shape(near, blocked >> at & _WINDOW)
            if (near := own >> at & _WINDOW) and not taken >> at & 1
            else 0
            for at in range(length)
        ]
    )


class Shapes:
    """Past its two charts, a sum holds two more that mark the squares that complete a line."""

    def __init__(self, rules: LineRules) -> None:
        self._size = rules.size
        self._longest = longest = max(rules.width, rules.height)
        self._tracks = _tracks_of(rules)
        lane = 2 * longest + len(self._tracks).bit_length()
        self._lane = (1 << lane) - 1
        self.empty = sum(at << 2 * longest << at * lane for at in range(len(self._tracks)))
        # By side and square: where its tracks start, and its bit in each.
        self._bits: list[list[list[tuple[int, int]]]] = [
            [[] for _ in range(rules.size)] for _ in "XO"
        ]
        for number, track in enumerate(self._tracks):
            for at, square in enumerate(track):
                for side, bits in enumerate(self._bits):
                    bits[square].append((number * lane, 1 << at + side * longest))
        self._marks = [
            [sum(bit << start for start, bit in bits) for bits in side] for side in self._bits
        ]

    def placer(self) -> Callable[[int, int, int, Square], tuple[int, int]]:
        """A way to move, for one search. Its charts take megabytes, and go when it does."""
        chart, lane = lru_cache(maxsize=20_000)(self._draw), self._lane
        bits, marks = self._bits, self._marks

        def place(tracks: int, charts: int, side: int, square: Square) -> tuple[int, int]:
            """The tracks and the sum of their charts after a move. X is side 0."""
            for start, bit in bits[side][square]:
                track = tracks >> start & lane
                charts += chart(track | bit) - chart(track)
            return tracks | marks[side][square], charts

        return place

    def _draw(self, track: int) -> int:
        longest, size = self._longest, self._size
        squares = self._tracks[track >> 2 * longest]
        x, o = track & (1 << longest) - 1, track >> longest & (1 << longest) - 1
        chart = bytearray(4 * size)
        for start, shapes in ((0, _along(x, o, len(squares))), (size, _along(o, x, len(squares)))):
            if _FIVE in shapes:  # the next move is forced, so nothing else here matters
                start, shapes = start + 2 * size, bytes([shape == _FIVE for shape in shapes])
            chart[start + squares[0] : start + squares[-1] + 1 : squares.step] = shapes
        return int.from_bytes(chart, "little")


def _tracks_of(rules: LineRules) -> list[range]:
    width, height = rules.width, rules.height
    tracks = []
    for across, down in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        step = down * width + across
        for square in range(rules.size):
            row, column = divmod(square, width)
            if row - down < 0 or not 0 <= column - across < width:
                rows = height - row if down else width
                columns = {1: width - column, 0: height, -1: column + 1}[across]
                if (length := min(rows, columns)) >= LINE:
                    tracks.append(range(square, square + length * step, step))
    return tracks


shapes_of = lru_cache(maxsize=2)(Shapes)
