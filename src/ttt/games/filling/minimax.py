"""Minimax with alpha-beta and iterative deepening, for games too large to search to the end.

It stops at a horizon and guesses, and it leaves out unpromising moves, so its scores are estimates
even when they look like wins. Scores are for the side to move: each level negates the one below.
"""

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.games.filling.evaluation import Evaluation, State
from ttt.meter import Meter, Search
from ttt.search.lookahead import Lookahead
from ttt.search.prover import score_of_end
from ttt.search.values import WON

_BEYOND = 2 * WON  # No score is this large, so it serves as infinity.
_NO_ENTRY = (-_BEYOND, -_BEYOND, _BEYOND, -1)  # This entry of the table has no depth and no square.
_MAX_ENTRIES = 100_000
_ROOT_DEPTH = 20  # The choice of moves at the root must suit the deepest round.
_FULL_DEPTH_MOVES = 3  # Moves after this many get a shallower look first (late move reduction).


class Minimax(Lookahead):
    """A negamax search that ranks those of the given moves which the evaluation finds promising."""

    can_guess = True

    def __init__(
        self, position: Position, meter: Meter, among: list[Square] | None, evaluation: Evaluation
    ) -> None:
        super().__init__(position, meter, among)
        self._evaluation, self._root = evaluation, evaluation.start(position)
        # This is the transposition table. For each position's key, it holds the depth that was
        # searched, a lower and an upper bound on the score, and the best square.
        self._table: dict[int, tuple[int, int, int, int]] = {}
        promising = evaluation.examine(self._root, _ROOT_DEPTH)
        if isinstance(promising, list):
            self.ranking = [
                square for square in promising if square in self.ranking
            ] or self.ranking

    def deepen(self, max_depth: int | None = None) -> Search[None]:
        empty = self._position.rules.size - self._position.ply
        for depth in range(self.depth + 1, min(max_depth or empty, empty) + 1):
            if self.depth and abs(self.score) > WON:
                return
            best = -_BEYOND
            for square in list(self.ranking):
                # For all but the first move, "is it better at all?" is a much cheaper question.
                if best > -_BEYOND:
                    score = yield from self.score_of(square, depth, best, best + 1)
                    if score <= best:
                        continue
                score = yield from self.score_of(square, depth, best)
                if score > best:
                    best = score
                    if score > -WON:  # A loss stands only once every other move has been tried.
                        self.score = score
                    self.ranking.remove(square)
                    self.ranking.insert(0, square)
            self.depth, self.score = depth, best

    def reconsider(self, squares: list[Square]) -> None:
        """Start again with these moves. The table makes the early rounds almost free."""
        self.ranking, self.depth, self.score = squares, 0, 0

    def score_of(
        self, square: Square, depth: int, alpha: int = -_BEYOND, beta: int = _BEYOND
    ) -> Search[int]:
        """Return the score of one move. Outside `alpha` and `beta`, it is only a bound."""
        child = self._position.place(square)
        if child.outcome:
            points = score_of_end(child, self._position.turn, child.rules.size)
            return points + (WON if points > 0 else -WON) if points else 0
        state = self._evaluation.play(self._root, square)
        return -(yield from self._search(state, depth - 1, -beta, -alpha))

    def _search(self, state: State, depth: int, alpha: int, beta: int) -> Search[int]:
        """Return the score of a state. Outside `alpha` and `beta`, it is only a bound.

        This is principal variation search: each move after the first is tried with a null window,
        and is searched with the full window only if it turns out to be better.
        """
        if self._meter.count():
            yield None
        known_depth, low, high, known_best = self._table.get(key := state[0], _NO_ENTRY)
        if known_depth >= depth and (low >= beta or high <= alpha):
            return low if low >= beta else high
        squares = self._evaluation.examine(state, depth)
        if isinstance(squares, int):
            return squares
        play, search = self._evaluation.play, self._search
        if len(squares) == 1:  # A forced move costs no depth.
            return -(yield from search(play(state, squares[0]), depth, -beta, -alpha))
        if known_best in squares:
            squares.remove(known_best)
            squares.insert(0, known_best)

        best, best_square, bar = -_BEYOND, squares[0], alpha
        for rank, square in enumerate(squares):
            child = play(state, square)
            if rank >= _FULL_DEPTH_MOVES and depth >= 3:
                score = -(yield from search(child, depth - 3, -bar - 1, -bar))
                if score <= bar:
                    best = max(best, score)
                    continue
            score = -(yield from search(child, depth - 1, -bar - 1 if rank else -beta, -bar))
            if rank and bar < score < beta:
                score = -(yield from search(child, depth - 1, -beta, -bar))
            if score > best:
                best, best_square = score, square
                if score >= beta:
                    break
                bar = max(bar, score)

        if len(self._table) >= _MAX_ENTRIES:
            self._table.clear()
        low, high = best if best > alpha else -_BEYOND, best if best < beta else _BEYOND
        self._table[key] = depth, low, high, best_square
        return best
