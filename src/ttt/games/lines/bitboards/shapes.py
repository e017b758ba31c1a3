"""The shapes that a mark would make on each square in five in a row, updated move by move.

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
    """Return the shape that a mark makes in the middle of nine squares in a row."""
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
    """Return the shape that the side with `own` would make on each square of a track."""
    taken = own | opposing
    own <<= _REACH
    blocked = ~((1 << length) - 1 - opposing << _REACH)
    return bytes(
        [
            _shape(near, blocked >> index & _WINDOW)
            if (near := own >> index & _WINDOW) and not taken >> index & 1
            else 0
            for index in range(length)
        ]
    )


class Shapes:
    """The tracks of one board, and the means to chart them.

    After the charts of X and O, a sum holds two more, which mark the squares on which X and O would
    complete a line.
    """

    def __init__(self, rules: LineRules) -> None:
        self._size = rules.size
        self._longest = longest = max(rules.width, rules.height)
        self._tracks = _tracks_of(rules)
        lane = 2 * longest + len(self._tracks).bit_length()
        self._lane = (1 << lane) - 1
        self.empty = sum(
            number << 2 * longest << number * lane for number in range(len(self._tracks))
        )
        # For each side and square, this lists where the square's tracks start, and its bit in each.
        self._bits: list[list[list[tuple[int, int]]]] = [
            [[] for _ in range(rules.size)] for _ in "XO"
        ]
        for number, track in enumerate(self._tracks):
            for index, square in enumerate(track):
                for side, bits in enumerate(self._bits):
                    bits[square].append((number * lane, 1 << index + side * longest))
        self._marks = [
            [sum(bit << start for start, bit in bits) for bits in side] for side in self._bits
        ]

    def placer(self) -> Callable[[int, int, int, Square], tuple[int, int]]:
        """Return a function that plays a move, for the use of one search.

        Its cache of charts takes megabytes, and is freed together with the function.
        """
        chart, lane = lru_cache(maxsize=20_000)(self._draw), self._lane
        bits, marks = self._bits, self._marks

        def place(tracks: int, charts: int, side: int, square: Square) -> tuple[int, int]:
            """Return the tracks and the sum of their charts after a move. X is side 0."""
            for start, bit in bits[side][square]:
                track = tracks >> start & lane
                charts += chart(track | bit) - chart(track)
            return tracks | marks[side][square], charts

        return place

    def _draw(self, track: int) -> int:
        """Return the chart of one track, which is given as its number and both sides' marks."""
        longest, size = self._longest, self._size
        squares = self._tracks[track >> 2 * longest]
        x, o = track & (1 << longest) - 1, track >> longest & (1 << longest) - 1
        chart = bytearray(4 * size)
        for start, shapes in ((0, _along(x, o, len(squares))), (size, _along(o, x, len(squares)))):
            if _FIVE in shapes:  # The next move is forced, so nothing else here matters.
                start, shapes = start + 2 * size, bytes([shape == _FIVE for shape in shapes])
            chart[start + squares[0] : start + squares[-1] + 1 : squares.step] = shapes
        return int.from_bytes(chart, "little")


def _tracks_of(rules: LineRules) -> list[range]:
    """Return the squares of each row, column and diagonal that is long enough for a line."""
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
