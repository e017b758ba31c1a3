"""A search by fours alone, for games without gravity in which a line wins.

A *four* is a move that threatens to complete a line, so the reply is forced. A chain of them that
ends in two threats at once is a proven win. With one reply to each move, the search sees very far.
"""

from typing import NamedTuple, TypeAlias

from ttt.game.rules import Square, SquareSet
from ttt.games.lines.bitboards.lines import lines_of
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules
from ttt.meter import Meter, Search, for_nodes

# A board is the attacker's tally, the defender's tally, the free squares and the attacker's marks.
Board: TypeAlias = tuple[int, int, SquareSet, SquareSet]
MINE, THEIRS, FREE, MARKS = range(4)

_UNLIMITED = 1000
_RESTARTS = (0, 1, 2, _UNLIMITED)
_SHORTENING_NODES = 400
_MAX_ENTRIES = 100_000


class Chain(NamedTuple):
    """A win by a sequence of fours."""

    square: Square  # This is its first move.
    fours: int
    zone: SquareSet  # One more mark of the defender's can break the chain only on these squares.


def board_of(position: LinePosition, attacker_moves: bool = True) -> Board:
    """Return a position as a `Board`. The side to move attacks, or else it defends."""
    lines = lines_of(position.rules)
    mover, waiter = lines.tallies(position)
    taken, marks = position.x | position.o, position.marks(position.turn)
    if attacker_moves:
        return mover, waiter, lines.board ^ taken, marks
    return waiter, mover, lines.board ^ taken, marks ^ taken


class Fours:
    """A depth-first search for chains of fours.

    It remembers its failures, so one instance should serve all the questions about a move.
    """

    def __init__(self, rules: LineRules, meter: Meter) -> None:
        self._lines = lines_of(rules)
        self._size = rules.size
        self._meter = meter
        # For each position, this holds the number of restarts that was not enough to win.
        self._failed: dict[int, int] = {}

    def any_win(self, board: Board, quickly: bool = False) -> Search[Chain | None]:
        """Look for a win by fours for the attacker, who is to move.

        Unless the search is made `quickly`, None proves that there is no such win.
        """
        for restarts in _RESTARTS[:2] if quickly else _RESTARTS:
            if chain := (yield from self.win(board, restarts)):
                return chain
        return None

    def defences(self, position: LinePosition, quickly: bool = False) -> Search[list[Square]]:
        """Return the moves after which the other side has no win by fours, central ones first.

        A search that is made `quickly` may miss a win, and so let a losing move through.
        """
        squares = [
            square for square in position.rules.central_first if position.mark_at(square) is None
        ]
        board = board_of(position, attacker_moves=False)
        if not (chain := (yield from self.any_win(board, quickly))):
            return squares
        zone, safe = chain.zone, []
        for square in squares:
            if zone >> square & 1:
                if chain := (yield from self.any_win(self.defended(board, square), quickly)):
                    zone &= chain.zone
                else:
                    safe.append(square)
        return safe

    def defended(self, board: Board, square: Square) -> Board:
        """Return the board after the defender marks this square."""
        mine, theirs, free, marks = board
        lines = self._lines
        return (
            mine & ~lines.through[square],
            lines.advance(theirs, square),
            free ^ 1 << square,
            marks,
        )

    def shortened(self, board: Board, chain: Chain) -> Search[Chain]:
        """Return this chain, or a shorter one if that is quickly found."""
        while chain.fours > 1:
            search = self.win(board, 1, chain.fours - 1)
            if not (shorter := (yield from for_nodes(search, self._meter, _SHORTENING_NODES))):
                break
            chain = shorter
        return chain

    def win(self, board: Board, restarts: int, most: int = _UNLIMITED) -> Search[Chain | None]:
        """Look for a win by at most `most` fours.

        Each must build on the one before, except for `restarts` of them. Unrelated fours can be
        played in any order and number, which is what makes a search slow.
        """
        lines = self._lines
        if complete := lines.gaps(board[MINE] & lines.field, board[FREE]):
            square = complete.bit_length() - 1
            return Chain(square, 0, 1 << square)
        return (yield from self._chain(*board, lines.field, restarts, most))

    def _chain(
        self,
        mine: int,
        theirs: int,
        free: SquareSet,
        marks: SquareSet,
        related: int,
        restarts: int,
        most: int,
    ) -> Search[Chain | None]:
        """Look for a chain when the attacker has no win in one.

        A four on one of the `related` lines builds on the one before, and so costs no restart.
        """
        if self._meter.count():
            yield None
        lines = self._lines
        through, field = lines.through, lines.field
        if not (fours := mine >> lines.count & field):
            return None
        allowed = free
        if threats := theirs & field:
            allowed = lines.gaps(threats, free)
            if allowed & (allowed - 1):
                return None
            related = field

        blocks: dict[Square, Square] = {}
        costs: dict[Square, int] = {}
        while fours:
            index = fours.bit_length() - 1
            fours ^= 1 << index
            pair = lines.lines[index] & free
            high, low = pair.bit_length() - 1, (pair & -pair).bit_length() - 1
            for square, block in ((high, low), (low, high)):
                if allowed >> square & 1:
                    if blocks.setdefault(square, block) != block:
                        zone = pair | 1 << blocks[square] | self._counters(theirs, free, square)
                        return Chain(square, 1, zone)
                    costs[square] = 0 if related >> index & 1 else 1
        key = free << self._size | marks
        if most == 1 or self._failed.get(key, -1) >= restarts:
            return None

        threes = mine >> 2 * lines.count & field
        ranked = []
        for square, block in blocks.items():
            left = restarts if restarts == _UNLIMITED else restarts - costs[square]
            follow_ups = (threes & through[square] & ~through[block]).bit_count()
            if left > 0 or (left == 0 and follow_ups):
                ranked.append((follow_ups, square, block, left))
        for _, square, block, left in sorted(ranked, reverse=True):
            chain = yield from self._chain(
                lines.advance(mine, square) & ~through[block],
                lines.advance(theirs & ~through[square], block),
                free ^ 1 << square ^ 1 << block,
                marks | 1 << square,
                through[square],
                left,
                most - 1,
            )
            if chain:
                zone = 1 << square | 1 << block | self._counters(theirs, free, square)
                return Chain(square, chain.fours + 1, chain.zone | zone)
        if ranked and most > self._size:
            if len(self._failed) >= _MAX_ENTRIES:
                self._failed.clear()
            self._failed[key] = restarts
        return None

    def _counters(self, theirs: int, free: SquareSet, square: Square) -> SquareSet:
        """Return the squares that would give the defender a four that `square` does not block."""
        lines = self._lines
        return lines.gaps(lines.missing(theirs, 2) & ~lines.through[square], free)
