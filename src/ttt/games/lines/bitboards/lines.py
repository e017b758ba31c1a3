"""Line bookkeeping: who can still complete which line.

A side's *tally* says which lines it can still complete, and how far along each one is. It is one
integer of `rules.line` fields with a bit for every line: the lowest field holds the lines that miss
one mark, the next those that miss two, and so on. A move shifts the mover's lines through that
square down a field, and deletes the other side's.
"""

import sys
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ttt.game.position import other
from ttt.game.rules import Square, SquareSet, squares_in
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules

_LANE_BITS = 32
_KEPT_LANES = 102_400  # The cache then holds 400 KB of counts, whatever the board.

FORKING_SQUARES = 0  # This is where they are in the pair that `Lines.forks` returns.


class Lines:
    """The line tables of one game, with the methods that update and read tallies."""

    def __init__(self, rules: LineRules) -> None:
        self.rules = rules
        self.lines = rules.lines
        self.count = len(rules.lines)
        self.field = (1 << self.count) - 1
        self.board = (1 << rules.size) - 1
        # A line's weight doubles with every mark; a complete one would weigh 2 ** rules.line.
        self.weights = [1 << marks for marks in reversed(range(rules.line))]
        every_field = sum(1 << self.count * missing for missing in range(rules.line))
        through = [0] * rules.size
        self._lanes = [0] * self.count
        for index, line in enumerate(rules.lines):
            for square in squares_in(line):
                through[square] |= 1 << index
                self._lanes[index] |= 1 << _LANE_BITS * square
        self.through = [lines * every_field for lines in through]
        self._spread = lru_cache(_KEPT_LANES // rules.size)(self._count_by_square)

    def tallies(self, position: LinePosition) -> tuple[int, int]:
        """Return the tally of the side to move, and that of the other side."""
        sides = position.marks(position.turn), position.marks(other(position.turn))
        tallies = []
        for own, opposing in (sides, sides[::-1]):
            tally = self.field << self.count * (self.rules.line - 1)
            for square in squares_in(own):
                tally = self.advance(tally, square)
            for square in squares_in(opposing):
                tally &= ~self.through[square]
            tallies.append(tally)
        return tallies[0], tallies[1]

    def advance(self, tally: int, square: Square) -> int:
        """Return a side's tally after it marks this square. A completed line drops out."""
        hit = tally & self.through[square]
        return tally ^ hit | hit >> self.count

    def missing(self, tally: int, marks: int) -> int:
        """Return the lines that miss exactly this many marks, as one bit for each."""
        return tally >> self.count * (marks - 1) & self.field

    def gaps(self, lines: int, free: SquareSet) -> SquareSet:
        """Return the free squares of these lines."""
        covered = 0
        while lines:
            index = lines.bit_length() - 1
            lines ^= 1 << index
            covered |= self.lines[index]
        return covered & free

    def forks(self, tally: int, free: SquareSet) -> tuple[SquareSet, SquareSet]:
        """Return the squares that make two threats at once, and those that prevent every fork."""
        lines = tally >> self.count & self.field
        if not lines & (lines - 1):
            return 0, free
        pairs = {self.lines[index] & free for index in squares_in(lines)}
        seen = forks = 0
        for pair in pairs:
            forks |= seen & pair
            seen |= pair
        answers = free
        for square in squares_in(forks):
            fork = 1 << square
            arms = [pair for pair in pairs if pair & fork]
            answers &= arms[0] | arms[1] if len(arms) == 2 else fork
        return forks, answers

    def defences(self, mine: int, theirs: int, free: SquareSet) -> SquareSet:
        """Return the moves that do not lose to a fork at once. Neither side may have a threat."""
        forks, answers = self.forks(theirs, free)
        return answers | self.gaps(self.missing(mine, 2), free) if forks else free

    def harmless(self, tally: int, free: SquareSet) -> SquareSet:
        """Return the legal squares that complete no line, which are the safe moves in misère."""
        legal = free & ~(free >> self.rules.width) if self.rules.gravity else free
        return legal & ~self.gaps(tally & self.field, free)

    def coolest_first(self, mine: int, theirs: int, squares: Iterable[Square]) -> list[Square]:
        """Return the squares in order of rising heat, which is best first in misère.

        The best moves there neither add to one's own lines nor spoil the other side's.
        """
        heat = self.unpack(2 * self.heat(mine, self.weights) + self.heat(theirs, self.weights))
        return sorted(squares, key=heat.__getitem__)

    def heat(self, tally: int, weights: Sequence[int]) -> int:
        """Return each square's *heat*, which is the total weight of the open lines through it.

        The first weight is for lines that miss one mark, the next for those that miss two, and so
        on. The totals are packed into one integer, which `unpack` reads.
        """
        total = 0
        for weight in weights:
            if lines := tally & self.field:
                total += self._spread(lines) * weight
            tally >>= self.count
        return total

    def unpack(self, heat: int) -> Sequence[int]:
        """Return a `heat`, or a sum of several, as a sequence with a number for each square."""
        packed = heat.to_bytes(self.rules.size * _LANE_BITS // 8, sys.byteorder)
        lanes = memoryview(packed).cast("I")
        return lanes if sys.byteorder == "little" else lanes[::-1]

    def _count_by_square(self, lines: int) -> int:
        """Count how many of these lines pass through each square.

        The counts lie in one wide integer with a lane for each square, so that one addition covers
        the whole board.
        """
        total = 0
        while lines:
            index = lines.bit_length() - 1
            lines ^= 1 << index
            total += self._lanes[index]
        return total


lines_of = lru_cache(maxsize=4)(Lines)
