"""Random games at speed, for Monte Carlo tree search.

A side's *counters* are one integer with a small field for every line, preset so that the mark
which completes the line carries into the field's top bit. A move is one addition, and the test
for a line is one AND.
"""

from functools import lru_cache
from random import Random

from ttt.game.rules import Square, SquareSet, squares_in
from ttt.games.lines.rules import LineRules


class Playouts:
    """The tables with which one game is played out at random."""

    def __init__(self, rules: LineRules) -> None:
        self._rules = rules
        top = (rules.line - 1).bit_length()
        self.steps = [0] * rules.size
        ones = 0
        for index, line in enumerate(rules.lines):
            one = 1 << index * (top + 1)
            ones |= one
            for square in squares_in(line):
                self.steps[square] += one
        self.complete = ones << top
        self._start = self.complete - ones * rules.line
        self._ones = ones
        self.neighbours = [
            sum(
                1 << near_row * rules.width + near_column
                for near_row in range(max(row - 1, 0), min(row + 2, rules.height))
                for near_column in range(max(column - 1, 0), min(column + 2, rules.width))
            )
            for row in range(rules.height)
            for column in range(rules.width)
        ]
        # Random bytes become columns by table; the remainder that would bias them is dropped.
        self._to_column = bytes(byte % rules.width for byte in range(256))
        self._remainder = bytes(range(256 - 256 % rules.width, 256))

    def counters(self, marks: SquareSet) -> int:
        """Return the counters of a side that has these marks."""
        return self._start + sum(self.steps[square] for square in squares_in(marks))

    def completing(self, counters: int, squares: list[Square]) -> list[Square]:
        """Return those of the squares on which the side's mark would complete a line."""
        steps, complete = self.steps, self.complete
        if not (counters + self._ones) & complete:
            return []
        return [square for square in squares if (counters + steps[square]) & complete]

    def play_out(
        self, mine: int, theirs: int, spaces: list[int], empty: int, rng: Random
    ) -> tuple[int, bool]:
        """Play a random game, and return its length and whether its last move completed a line.

        `spaces` is used up. It holds the empty squares or, with gravity, each column's landing
        square, which is negative once the column is full.
        """
        steps, complete = self.steps, self.complete
        if not self._rules.gravity:
            random = rng.random
            for left in range(empty, 0, -1):
                index = int(random() * left)
                square = spaces[index]
                spaces[index] = spaces[left - 1]
                mine, theirs = theirs, mine + steps[square]
                if theirs & complete:
                    return empty - left + 1, True
            return empty, False
        width, played = self._rules.width, 0
        while played < empty:
            for column in rng.randbytes(48).translate(self._to_column, self._remainder):
                square = spaces[column]
                if square >= 0:
                    spaces[column] = square - width
                    played += 1
                    mine, theirs = theirs, mine + steps[square]
                    if theirs & complete:
                        return played, True
        return played, False


playouts_of = lru_cache(maxsize=4)(Playouts)
