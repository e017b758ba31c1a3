"""The rules written a second time, slowly and plainly. Nothing here comes from the engine."""

from functools import cache
from operator import itemgetter
from typing import NamedTuple

RIVAL = {"X": "O", "O": "X"}


@cache
def runs_through(width, height, length):
    """For each square, every straight run of squares that holds it."""
    found = [[] for _ in range(width * height)]
    for square in range(width * height):
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
            row, column = divmod(square, width)
            points = [(row + down * step, column + across * step) for step in range(length)]
            if all(0 <= y < height and 0 <= x < width for y, x in points):
                run = frozenset(y * width + x for y, x in points)
                for member in run:
                    found[member].append(run)
    return found


@cache
def _readers(*shape):
    return [[itemgetter(*run) for run in runs] for runs in runs_through(*shape)]


class Grid(NamedTuple):
    cells: str
    width: int
    length: int
    drops: bool
    line_loses: bool

    @classmethod
    def of(cls, position):
        rules, cells = position.rules, "".join(position.rows)
        return cls(cells, rules.width, rules.line, rules.gravity, rules.misere)

    @property
    def turn(self):
        return "XO"[self.cells.count("X") - self.cells.count("O")]

    @property
    def moves(self):
        below = self.cells[self.width :] + "#" * self.width
        return [
            at
            for at, cell in enumerate(self.cells)
            if cell == "." and not (self.drops and below[at] == ".")
        ]

    def runs(self, at):
        return runs_through(*self._shape)[at]

    @property
    def _shape(self):
        return self.width, len(self.cells) // self.width, self.length

    def held(self, run):
        return "".join(self.cells[at] for at in run)

    def put(self, at, side=None):
        return self._replace(cells=self.cells[:at] + (side or self.turn) + self.cells[at + 1 :])

    def completes(self, at, side):
        return self.length - 1 in self._counts(at, side)

    def _counts(self, at, side):
        return [read(self.cells).count(side) for read in _readers(*self._shape)[at]]

    def threats(self, side):
        return [at for at in self.moves if self.completes(at, side)]

    def forks(self, side, among=None):
        """The moves that complete no line, and leave `side` two squares on which it could."""
        waiting = [
            at for at, cell in enumerate(self.cells) if cell == "." and self.completes(at, side)
        ]
        moves = [at for at in self.moves if at not in waiting and (not among or at in among)]
        return [at for at in moves if self._is_fork(at, side, waiting)]

    def _is_fork(self, at, side, waiting):
        is_near = self.length - 2 in self._counts(at, side)
        return bool(waiting or is_near) and len(self.put(at, side).threats(side)) > 1

    @property
    def left(self):
        return self.cells.count(".")

    def loses_within(self, at, plies):
        """Whether this move can be made to lose within so many moves, at most four."""
        if self.completes(at, self.turn):
            return self.line_loses
        return plies > 1 and self.put(at)._wins_within(plies - 1)

    def _wins_within(self, plies):
        if not self.line_loses and self.threats(self.turn):
            return True
        if plies < 2:
            return False
        if not (self.line_loses or self.drops):  # only a fork wins in three
            forked = map(self.put, self.forks(self.turn) if plies > 2 else ())
            return any(not after.threats(after.turn) for after in forked)
        following = (self.put(at) for at in self.moves if not self.completes(at, self.turn))
        return any(
            after.moves and all(after.loses_within(at, plies - 1) for at in after.moves)
            for after in following
        )

    def value_of(self, at):
        """The winner of best play after this move, and the moves to the end, this one included."""
        if self.completes(at, self.turn):
            return RIVAL[self.turn] if self.line_loses else self.turn, 1
        if self.cells.count(".") == 1:
            return "draw", 1
        winner, moves = _value(self.put(at))
        return winner, moves + 1

    @property
    def value(self):
        return _value(self)


@cache
def _value(grid):
    def liking(value):
        winner, moves = value
        return 0 if winner == "draw" else (1 if winner == grid.turn else -1) / moves

    if not grid.line_loses and grid.threats(grid.turn):
        return grid.turn, 1
    return max(map(grid.value_of, grid.moves), key=liking)
