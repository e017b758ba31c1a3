"""Reversi's searches: alpha-beta while the end is far, and the exact solver once it is near."""

from ttt.game.position import other
from ttt.game.rules import Square
from ttt.games.reversi import evaluation
from ttt.games.reversi.midgame import BEYOND, AlphaBeta
from ttt.games.reversi.position import ReversiPosition
from ttt.games.reversi.solver import REACH, DiscProver, DiscSolver
from ttt.meter import Meter, Search, within
from ttt.search.lookahead import Lookahead
from ttt.search.prover import Prover
from ttt.search.searches import Searches
from ttt.search.values import Value

# To solve a position takes about as long as to look ahead to within so many squares of the end.
_AS_SLOW_AS_SOLVING = 8
_SURE_DEPTH = 4  # Even a selective search tries every move to this depth.


class DiscLookahead(Lookahead):
    """Iterative deepening. Each depth begins with the move that the last one found best."""

    can_guess = True

    def __init__(self, position: ReversiPosition, meter: Meter, among: list[Square] | None) -> None:
        super().__init__(position, meter, among)
        self._root, self._search = position, AlphaBeta(meter)

    def deepen(self, max_depth: int | None = None, *, is_selective: bool = False) -> Search[None]:
        while self.depth < min(max_depth or 60, self._root.plies_left):
            self._search.is_selective = is_selective and self.depth >= _SURE_DEPTH
            first, *others = self.ranking
            best = yield from self.score_of(first, self.depth + 1)
            for square in others:
                # For all but the first move, "is it better at all?" is a much cheaper question.
                if (yield from self.score_of(square, self.depth + 1, best, best + 1)) > best:
                    self.score = best = yield from self.score_of(square, self.depth + 1, best)
                    self.ranking = [square, *(each for each in self.ranking if each != square)]
            self.depth, self.score = self.depth + 1, best

    def score_of(
        self, square: Square, depth: int, alpha: int = -BEYOND, beta: int = BEYOND
    ) -> Search[int]:
        """Return the score of one move. Outside `alpha` and `beta`, it is only a bound."""
        after, mover = self._root.place(square), self._root.turn
        discs = after.marks(other(mover)), after.marks(mover)
        return -(yield from self._search.score(*discs, depth - 1, -beta, -alpha))


class ReversiSearches(Searches[ReversiPosition]):
    """Reversi's own lookahead and solver. Its Monte Carlo tree search is the textbook's."""

    solver_class = DiscSolver
    node_cost = 100
    review_depth = 4

    def prepare(self) -> Search[None]:
        yield from evaluation.building()

    def prover(self, meter: Meter) -> Prover[ReversiPosition]:
        return DiscProver(meter)

    def lookahead(
        self,
        position: ReversiPosition,
        meter: Meter,
        among: list[Square] | None = None,
        *,
        is_plain: bool = False,
    ) -> Lookahead:
        return DiscLookahead(position, meter, among)

    def is_out_of_reach(self, position: ReversiPosition) -> bool:
        return position.plies_left > REACH

    def best_squares(
        self, position: ReversiPosition, meter: Meter
    ) -> Search[tuple[list[Square], Value]]:
        """Look ahead until solving is as quick, and then solve in the time that is left."""
        lookahead, solver = DiscLookahead(position, meter, None), self.solver(position, meter)
        depth = max(position.plies_left - _AS_SLOW_AS_SOLVING, 1)
        if len(lookahead.ranking) > 1 or not self.is_out_of_reach(position):
            yield from within(lookahead.deepen(depth, is_selective=True), meter)
            solver.squares, solver.expects_to_lose = lookahead.ranking, lookahead.score < 0
            yield from within(solver.prove_distance(), meter)
        else:  # There is no choice to make.
            yield from lookahead.deepen(1)
        proven, square = solver.value(), solver.best_squares()[0]
        if proven and proven.winner != position.turn and proven.lead is None:
            square = lookahead.ranking[0]  # Every move loses, and it is not known which by least.
        value = proven or lookahead.estimate(lookahead.score)
        return sorted({image[square] for image in position.symmetries}), value
