"""The exact endgame search. A score is the final lead in discs of the side to move.

It is alpha-beta with a null window, so it only asks whether a position scores `target`. All its
speed comes from trying the right move first:

- *Fastest first.* A move that leaves few replies is likely to be good, and is quick to search.
- *Parity.* Near the end, a move into a quarter of the board that has an odd number of empty squares
  is likely to be good, since the same side may then also get the last move there.
"""

from ttt.game.rules import Square, SquareSet, squares_in
from ttt.games.reversi.bitboards import ALL, CORNERS, final_lead, flips_of, moves_of
from ttt.meter import Meter, Search

_LAST_SQUARES = 5  # With no more empty squares than this, parity alone orders the moves.
_QUARTERS = (0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F << 32, 0xF0F0F0F0 << 32)
_UNKNOWN = (-64, 64, -1)
_MOST_ENTRIES = 300_000


class Endgame:
    """A search with a table of proven bounds. Its last five squares count as one node."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        # For each number of empty squares and each position: two bounds, and the best move.
        self.table: list[dict[int, tuple[int, int, Square]]] = [{} for _ in range(61)]

    def make_room(self) -> None:
        """Bound the table by emptying its largest parts, which are deep and cheap to redo."""
        while sum(map(len, self.table)) > _MOST_ENTRIES:
            max(self.table, key=len).clear()

    def bound(self, mine: SquareSet, theirs: SquareSet, target: int) -> Search[int]:
        """Return a lower bound on the score if it is `target` or more, and else an upper bound."""
        if self._meter.count():
            yield None
        empty = ALL ^ mine ^ theirs
        if (count := empty.bit_count()) <= _LAST_SQUARES:
            return _last_squares(mine, theirs, target, _odd_first(empty))
        table = self.table[count]
        low, high, known_best = table.get(key := mine << 64 | theirs, _UNKNOWN)
        if low >= target or high < target:
            return low if low >= target else high
        if not (moves := moves_of(mine, theirs)):
            if not moves_of(theirs, mine):
                return final_lead(mine, theirs)
            return -(yield from self.bound(theirs, mine, 1 - target))
        best = -64
        for _, square, after, left in in_order(mine, theirs, moves, known_best):
            score = -(yield from self.bound(left, after, 1 - target))
            if score >= target:
                table[key] = score, high, square
                return score
            if score > best:
                best = score
        table[key] = low, best, known_best
        return best


def in_order(
    mine: SquareSet, theirs: SquareSet, moves: SquareSet, first: Square = -1
) -> list[tuple[int, Square, SquareSet, SquareSet]]:
    """Return each move's cost, its square, and both sides' discs after it, the cheapest first."""
    odd, ranked = _odd_quarters(ALL ^ mine ^ theirs), []
    while moves:
        square = moves.bit_length() - 1
        moves ^= (disc := 1 << square)
        flips = flips_of(mine, theirs, square)
        after, left = mine ^ flips ^ disc, theirs ^ flips
        if square == first:
            cost = -99
        else:
            replies = moves_of(left, after)
            cost = 4 * (replies.bit_count() + (replies & CORNERS).bit_count())
            cost -= (3 if disc & CORNERS else 0) + (2 if disc & odd else 0)
        ranked.append((cost, square, after, left))
    ranked.sort()
    return ranked


def _odd_quarters(empty: SquareSet) -> SquareSet:
    odd = 0
    for quarter in _QUARTERS:
        if (empty & quarter).bit_count() & 1:
            odd |= quarter
    return odd


def _odd_first(empty: SquareSet) -> list[Square]:
    odd = empty & _odd_quarters(empty)
    return [*squares_in(odd), *squares_in(empty ^ odd)]


def _last_squares(
    mine: SquareSet, theirs: SquareSet, target: int, empty: list[Square], has_passed: bool = False
) -> int:
    """Return the same bound as `Endgame.bound`, by simply trying each of the empty squares."""
    if len(empty) == 1:
        return _last_square(mine, theirs, empty[0])
    best = -65
    for square in empty:
        if flips := flips_of(mine, theirs, square):
            (rest := empty.copy()).remove(square)
            score = -_last_squares(theirs ^ flips, mine ^ flips ^ 1 << square, 1 - target, rest)
            if score >= target:
                return score
            if score > best:
                best = score
    if best > -65:
        return best
    if has_passed:
        return final_lead(mine, theirs)
    return -_last_squares(theirs, mine, 1 - target, empty, has_passed=True)


def _last_square(mine: SquareSet, theirs: SquareSet, square: Square) -> int:
    if flips := flips_of(mine, theirs, square):
        return 2 * (mine | flips).bit_count() - 62
    if flips := flips_of(theirs, mine, square):
        return 62 - 2 * (theirs | flips).bit_count()
    return final_lead(mine, theirs)
