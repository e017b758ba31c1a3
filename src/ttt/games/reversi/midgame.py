"""Alpha-beta with a transposition table, which looks some moves ahead and then guesses.

Scores are for the side to move, so each level negates the one below. A pass costs no depth.

A *selective* search also uses Michael Buro's ProbCut: where a shallow search lies far outside the
window, a deep one very likely would too, and so is left out.
"""

from collections.abc import Iterator

from ttt.game.rules import Square, SquareSet
from ttt.games.reversi.bitboards import flips_of, moves_of
from ttt.games.reversi.evaluation import POINTS_A_DISC, evaluator, points_of_end
from ttt.meter import Meter, Search
from ttt.search.values import WON

BEYOND = 2 * WON  # No score is this large, so it serves as infinity.
_NO_ENTRY = (0, -BEYOND, BEYOND, -1)
_MOST_ENTRIES = 100_000
# Four times in five, two more moves change a score by less than this for each disc on the board.
_DOUBT_A_DISC = 0.048 * POINTS_A_DISC
# One move from the horizon, the moves are tried by the kind of square: corners first, and the
# squares beside them last.
_LIKELY_FIRST = (0x8100000000000081, 0x3C3CFFFFFFFF3C3C, 0x42C300000000C342)


class AlphaBeta:
    """One search, whose table lasts from each depth to the next."""

    def __init__(self, meter: Meter) -> None:
        self._meter, self._evaluate = meter, evaluator()
        self.is_selective = False
        # Each position has the depth searched, two bounds on the score, and the best move.
        self._table: dict[int, tuple[int, int, int, Square]] = {}

    def score(
        self, mine: SquareSet, theirs: SquareSet, depth: int, alpha: int, beta: int
    ) -> Search[int]:
        """Return the score of a position. Outside `alpha` and `beta`, it is only a bound.

        This is principal variation search. Each move after the first is tried with a null window,
        and is searched with the full window only if it turns out to be better.
        """
        if self._meter.count():
            yield None
        if not depth:
            return self._evaluate(mine, theirs)
        if not (moves := moves_of(mine, theirs)):
            if not moves_of(theirs, mine):
                return points_of_end(mine, theirs)
            return -(yield from self.score(theirs, mine, depth, -beta, -alpha))
        if depth == 1:
            return self._last_move(mine, theirs, moves, beta)
        known_depth, low, high, known_best = self._table.get(key := mine << 64 | theirs, _NO_ENTRY)
        if known_depth >= depth and (low >= beta or high <= alpha or low == high):
            return high if high <= alpha else low
        if self.is_selective and beta - alpha == 1 and abs(beta) < WON:
            bound = yield from self._probable_bound(mine, theirs, depth, beta)
            if bound is not None:
                return bound

        best, best_square, bar = -BEYOND, known_best, alpha
        for square, after, left in self._in_order(mine, theirs, moves, known_best):
            is_first = best == -BEYOND
            score = -(
                yield from self.score(left, after, depth - 1, -beta if is_first else -bar - 1, -bar)
            )
            if not is_first and bar < score < beta:
                score = -(yield from self.score(left, after, depth - 1, -beta, -score))
            if score > best:
                best, best_square = score, square
                if score >= beta:
                    break
                bar = max(bar, score)

        if len(self._table) >= _MOST_ENTRIES:
            self._table.clear()
        low, high = best if best > alpha else -BEYOND, best if best < beta else BEYOND
        self._table[key] = depth, low, high, best_square
        return best

    def _probable_bound(
        self, mine: SquareSet, theirs: SquareSet, depth: int, beta: int
    ) -> Search[int | None]:
        """Return `beta` if the score very likely reaches it, and one less if very likely not."""
        shallow = depth - 2 if depth <= 4 else depth - 4
        doubt = round(_DOUBT_A_DISC * (mine | theirs).bit_count() * (1 if depth <= 4 else 1.4))
        guess = self._evaluate(mine, theirs)
        bar = beta + doubt if guess >= beta else beta - doubt
        score = (yield from self.score(mine, theirs, shallow, bar - 1, bar)) if shallow else guess
        if guess >= beta:
            return beta if score >= bar else None
        return beta - 1 if score < bar else None

    def _in_order(
        self, mine: SquareSet, theirs: SquareSet, moves: SquareSet, first: Square
    ) -> Iterator[tuple[Square, SquareSet, SquareSet]]:
        """Yield each move with both sides' discs after it: `first`, and then the best guesses.

        `first` is the table's move. It often causes a cut-off, which saves all the guessing.
        """
        if first >= 0:
            flips = flips_of(mine, theirs, first)
            yield first, mine ^ flips ^ 1 << first, theirs ^ flips
            moves ^= 1 << first
        guesses = []
        while moves:
            square = moves.bit_length() - 1
            moves ^= (disc := 1 << square)
            flips = flips_of(mine, theirs, square)
            after, left = mine ^ flips ^ disc, theirs ^ flips
            guesses.append((self._evaluate(left, after), square, after, left))
        guesses.sort()
        for _, square, after, left in guesses:
            yield square, after, left

    def _last_move(self, mine: SquareSet, theirs: SquareSet, moves: SquareSet, beta: int) -> int:
        """Return the score at a depth of one. Most nodes are such, so this does no more."""
        best, evaluate = -BEYOND, self._evaluate
        for kind in _LIKELY_FIRST:
            group = moves & kind
            while group:
                square = group.bit_length() - 1
                group ^= (disc := 1 << square)
                flips = flips_of(mine, theirs, square)
                if (score := -evaluate(theirs ^ flips, mine ^ flips ^ disc)) > best:
                    if score >= beta:
                        return score
                    best = score
        return best
