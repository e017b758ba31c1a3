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

_BEYOND = 2 * WON
_MAX_ENTRIES = 100_000
_ROOT_DEPTH = 20  # the choice of moves at the root must suit the deepest round
_FULL_DEPTH_MOVES = 3  # later moves get a shallower look first


class Minimax(Lookahead):
    """Of the moves that it is given, it ranks those that the evaluation finds promising."""

    can_guess = True

    def __init__(
        self, position: Position, meter: Meter, among: list[Square], evaluation: Evaluation
    ) -> None:
        super().__init__(position, meter, among)
        self._evaluation, self._root = evaluation, evaluation.start(position)
        # For each position, this holds a depth, the lowest and highest score, and the best square.
        self._table: dict[int, tuple[int, int, int, int]] = {}
        promising = evaluation.examine(self._root, _ROOT_DEPTH)
        if isinstance(promising, list):
            self.ranking = [square for square in promising if square in among] or among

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
                    if score > -WON:  # a loss stands only once every other move has been tried
                        self.score = score
                    self.ranking.remove(square)
                    self.ranking.insert(0, square)
            self.depth, self.score = depth, best

    def reconsider(self, squares: list[Square]) -> None:
        """Choose among these instead. The table makes the early rounds almost free."""
        self.ranking, self.depth, self.score = squares, 0, 0

    def score_of(
        self, square: Square, depth: int, alpha: int = -_BEYOND, beta: int = _BEYOND
    ) -> Search[int]:
        """Return the score of one move. Outside `alpha` and `beta`, it is only a bound."""
        child = self._position.place(square)
        if child.outcome:
            points = score_of_end(child, self._position.turn, child.rules.size)
            return points and points + (WON if points > 0 else -WON)
        state = self._evaluation.play(self._root, square)
        return -(yield from self._search(state, depth - 1, -beta, -alpha))

    def _search(self, state: State, depth: int, alpha: int, beta: int) -> Search[int]:
        if self._meter.count():
            yield None
        known = self._table.get(state[0])
        if known and known[0] >= depth:
            if known[1] >= beta:
                return known[1]
            if known[2] <= alpha:
                return known[2]
        squares = self._evaluation.examine(state, depth)
        if isinstance(squares, int):
            return squares
        play, search = self._evaluation.play, self._search
        if len(squares) == 1:  # a forced move costs no depth
            return -(yield from search(play(state, squares[0]), depth, -beta, -alpha))
        if known and known[3] in squares:
            squares.remove(known[3])
            squares.insert(0, known[3])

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
        self._table[state[0]] = depth, low, high, best_square
        return best
