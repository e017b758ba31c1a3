"""Evaluation for five in a row: each free square counts for the two best shapes it would make."""

from collections.abc import Sequence
from itertools import compress

from ttt.game.rules import Square, squares_in
from ttt.games.filling.evaluation import State
from ttt.games.lines.bitboards.shapes import FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO, THREE, shapes_of
from ttt.games.lines.evaluation import weights
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules
from ttt.search.values import WON

# Each kind of square has two urgencies: that of making its shapes, and that of denying them.
_URGENCY = {
    0: (0, 0),
    OPEN_TWO: (30, 5),
    OPEN_TWO + OPEN_TWO: (52, 10),
    THREE: (42, 10),
    THREE + OPEN_TWO: (62, 14),
    THREE + THREE: (70, 19),
    OPEN_THREE: (66, 26),
    OPEN_THREE + OPEN_TWO: (82, 33),
    OPEN_THREE + THREE: (85, 41),
    OPEN_THREE + OPEN_THREE: (95, 50),
    FOUR: (62, 29),
    FOUR + OPEN_TWO: (80, 47),
    FOUR + THREE: (88, 63),
    FOUR + OPEN_THREE: (110, 88),
    OPEN_FOUR: (140, 100),  # Two fours count as this too.
}
_KINDS = list(_URGENCY)
_FOUR, _FOUR_AND_THREE, _WIN = map(_KINDS.index, (FOUR, FOUR + THREE, OPEN_FOUR))

# These are tables for `bytes.translate`, which reads a whole board in one call.
_KIND_OF = bytes(sum(kind <= shapes for kind in _KINDS) - 1 for shapes in range(256))
_ATTACK, _DEFENCE = (bytes(row).ljust(256, b"\0") for row in zip(*_URGENCY.values(), strict=True))
_MAKES_FOUR = bytes(kind >= _FOUR for kind in range(256))
_LEADS_ON = bytes(kind >= _FOUR_AND_THREE for kind in range(256))

_LEAST_BREADTH, _MOST_BREADTH = 5, 24  # Between these, each move of depth tries two more moves.
_BLOCKS_AT_THE_HORIZON = 2
_FOURS_AT_THE_HORIZON = 6

# A state is the position's key, the tracks, the sum of their charts and the count of empty squares.
_CHARTS, _EMPTY = 2, 3


class FiveInARowEvaluation:
    """An evaluation by the shapes that each side could make on each free square.

    `worth` holds the weight of having the move, then one for each kind of square of the mover's,
    and then one for each kind of the other side's. The kinds that make nothing or win have none.
    """

    def __init__(self, rules: LineRules, worth: Sequence[int] = weights.FIVE_IN_A_ROW) -> None:
        shapes = shapes_of(rules)
        self._no_marks, self._place = shapes.empty, shapes.placer()
        self._size = rules.size
        self._squares = range(rules.size)
        self._by_centrality = rules.central_first
        self._to_move = worth[0]
        self._mover_worth = (0, *worth[1:_WIN]).__getitem__
        self._waiter_worth = (0, *worth[_WIN:]).__getitem__

    def start(self, position: LinePosition) -> State:
        tracks, charts = self._no_marks, 0
        for side, marks in enumerate((position.x, position.o)):
            for square in squares_in(marks):
                tracks, charts = self._place(tracks, charts, side, square)
        return position.o << self._size | position.x, tracks, charts, self._size - position.ply

    def play(self, state: State, square: Square) -> State:
        key, tracks, charts, empty = state
        side = self._size - empty & 1
        tracks, charts = self._place(tracks, charts, side, square)
        return key | 1 << side * self._size + square, tracks, charts, empty - 1

    def examine(self, state: State, depth: int) -> int | list[Square]:
        key, _, charts, empty = state
        size = self._size
        if fives := charts >> 16 * size:
            by_side = fives & (1 << 8 * size) - 1, fives >> 8 * size
            if by_side[size - empty & 1]:
                return WON + empty
            threats = by_side[0] | by_side[1]
            square = threats.bit_length() - 1 >> 3
            return 1 - WON - empty if threats & (1 << 8 * square) - 1 else [square]
        mine, theirs = self._kinds(state)
        if _WIN in mine:
            return WON + empty - 2
        if depth > 0:
            breadth = min(_LEAST_BREADTH + 2 * depth, _MOST_BREADTH)
            if _WIN in theirs:
                fours = _added(mine.translate(_MAKES_FOUR), theirs.translate(_MAKES_FOUR))
                return self._ordered(mine, theirs, fours)[:breadth]
            if squares := self._ordered(mine, theirs):
                return squares[:breadth]
            taken = key | key >> size
            return [square for square in self._by_centrality if not taken >> square & 1][
                :breadth
            ] or 0
        if won := self._chain(state, mine, _FOURS_AT_THE_HORIZON):
            return won
        # An open three is answered even here, or an idle one would look good as the last move.
        if _WIN in theirs:
            blocks = self._ordered(mine, theirs, theirs.translate(_MAKES_FOUR))
            return blocks[:_BLOCKS_AT_THE_HORIZON]
        return (
            self._to_move
            + sum(map(self._mover_worth, mine.translate(None, b"\0")))
            + sum(map(self._waiter_worth, theirs.translate(None, b"\0")))
        )

    def _kinds(self, state: State) -> tuple[bytes, bytes]:
        """Return each square's kind for the mover, and for the other side.

        Neither side may have a four on the board.
        """
        size = self._size
        kinds = state[_CHARTS].to_bytes(2 * size, "little").translate(_KIND_OF)
        x, o = kinds[:size], kinds[size:]
        return (o, x) if size - state[_EMPTY] & 1 else (x, o)

    def _ordered(self, mine: bytes, theirs: bytes, wanted: bytes = b"") -> list[Square]:
        """Return the `wanted` squares, or else all that make a shape, the most urgent first."""
        urgency = _added(mine.translate(_ATTACK), theirs.translate(_DEFENCE))
        squares = compress(self._squares, wanted or urgency)
        return sorted(squares, key=urgency.__getitem__, reverse=True)

    def _chain(self, state: State, mine: bytes, fours: int) -> int:
        """Return the score of a win by fours that each prepare the next, or 0 if none is found."""
        if not fours or not (_FOUR_AND_THREE in mine or _FOUR_AND_THREE + 1 in mine):
            return 0
        for square in compress(self._squares, mine.translate(_LEADS_ON)):
            after = self.play(state, square)
            if after[_CHARTS] >> 16 * self._size and isinstance(
                block := self.examine(after, 0), list
            ):
                after = self.play(after, block[0])
                if not after[_CHARTS] >> 16 * self._size:
                    kinds, _ = self._kinds(after)
                    if _WIN in kinds:
                        return WON + after[_EMPTY] - 2
                    if won := self._chain(after, kinds, fours - 1):
                        return won
        return 0


def _added(first: bytes, second: bytes) -> bytes:
    """Add two strings of bytes place by place. No sum may be more than 255."""
    return (int.from_bytes(first) + int.from_bytes(second)).to_bytes(len(first))
