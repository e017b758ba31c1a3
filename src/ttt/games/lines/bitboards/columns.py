"""Bitboards for games with gravity.

A *cell* is a single bit. Columns run bottom to top, each with one spare bit above it, so that
adding the bottom row carries every column to its next free cell and no line wraps round an edge:

    3 7 11    spare
    2 6 10
    1 5  9
    0 4  8    bottom
"""

from functools import lru_cache

from ttt.game.position import other
from ttt.game.rules import SquareSet, squares_in
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules

_MAX_PATTERNS = 1024  # Each cell's cache holds at most so many patterns of stones.


class ThreatCache(dict[int, int]):
    """A cache of the threats on the lines through one cell.

    A key is a side's stones on those lines. Its value is the cells that would complete one of the
    lines, once the side also holds this cell.
    """

    def __init__(self, cell: int, lines: list[int]) -> None:
        self.cell = cell
        self.lines = lines

    def __missing__(self, around: int) -> int:
        """Work out and store the threats of a pattern. A full cache is emptied first."""
        if len(self) >= _MAX_PATTERNS:
            self.clear()
        absent = ~(around | self.cell)
        threats = 0
        for line in self.lines:
            missing = line & absent
            if not missing & (missing - 1):
                threats |= missing
        self[around] = threats
        return threats


class Columns:
    """The masks and tables of one game. A *threat* is a cell that would complete a side's line."""

    def __init__(self, rules: LineRules) -> None:
        width, height = rules.width, rules.height
        stride = height + 1
        self.cells = [
            1 << (square % width * stride + height - 1 - square // width)
            for square in range(rules.size)
        ]
        self.squares = {cell: square for square, cell in enumerate(self.cells)}
        self.board = sum(self.cells)
        self.bottom = sum(self.cells[-width:])
        self.spare = self.bottom << height
        # Whoever answers each move in the same column gets the top row and every second one below.
        self.upper_rows = sum(self.bottom << row for row in range(height - 1, -1, -2))
        self.lower_rows = self.board ^ self.upper_rows
        self.columns = [((1 << height) - 1) << column * stride for column in range(width)]

        lines = {line: self.from_squares(line) for line in rules.lines}
        # For each cell, this holds its *star*, which is all the lines through it, and its threats.
        self.around: dict[int, tuple[int, ThreatCache]] = {}
        for cell, through in zip(self.cells, rules.lines_through, strict=True):
            star = 0
            for line in through:
                star |= lines[line]
            self.around[cell] = star, ThreatCache(cell, [lines[line] for line in through])

        # After each of these shifts, a bit stands for a run twice as long, up to a whole line.
        steps, run = [], 1
        while run < rules.line:
            steps.append(min(run, rules.line - run))
            run += steps[-1]
        self._shifts = [[step * way for step in steps] for way in (stride, stride + 1, height, 1)]

    def from_squares(self, members: SquareSet) -> int:
        """Return the cells that stand for a set of squares."""
        return sum(self.cells[square] for square in squares_in(members))

    def sides(self, position: LinePosition) -> tuple[int, int]:
        """Return the stones of the side to move, and those of the other side."""
        mine, theirs = position.marks(position.turn), position.marks(other(position.turn))
        return self.from_squares(mine), self.from_squares(theirs)

    def threats(self, stones: int) -> int:
        """Return every cell, free or not, that would complete a line of these stones."""
        found = 0
        for bit in squares_in(stones):
            star, threats = self.around[1 << bit]
            found |= threats[stones & star]
        return found

    def has_line(self, stones: int) -> bool:
        for shifts in self._shifts:
            runs = stones
            for shift in shifts:
                runs &= runs >> shift
            if runs:
                return True
        return False

    def below(self, cells: int) -> int:
        """Return all that lies under the lowest of `cells` in each column.

        A column that holds none of them is returned whole.
        """
        stops = cells | self.spare
        return (stops - self.bottom) & ~stops

    def follow_up(self, mine: int, taken: int, their_threats: int, empty: int) -> int:
        """Return the most that the mover can get if the other side just answers each move.

        That is 1 if a win is not ruled out, 0 for a draw at best, and -1 for a loss. The follower
        pairs the free cells off: each with the one above it, and the leftover bottom cells with
        each other. If the mover's share holds no line, the mover cannot win. The follower must have
        no threat on a playable cell.
        """
        free = self.board ^ taken
        playable = (taken + self.bottom) & free
        threats = their_threats & free
        upper, lower = self.upper_rows, self.lower_rows
        # Nothing is ever played above a threat that the follower is sure to get.
        share = (playable | free & lower) & self.below(threats & upper)
        if not empty & 1:
            if self.has_line(mine | share):
                return 1
            return -1 if self.has_line(taken ^ mine | free & upper & ~playable) else 0
        # With an odd number of cells the pairing works only round a threat on a lower row: the
        # mover runs out of other moves first, and has to play under it.
        if threats & lower:
            under = self.below(threats & lower)
            for column in self.columns:
                if threats & lower & column:
                    beside = share & ~column | (playable | free & upper) & under & column
                    if not self.has_line(mine | beside):
                        return -1
        return 1


columns_of = lru_cache(maxsize=2)(Columns)
