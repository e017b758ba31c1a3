"""Ultimate's tuned searches. They all play on the state that `evaluation.py` keeps."""

from random import Random
from typing import Any

from ttt.game.position import other
from ttt.game.rules import Square
from ttt.games.filling.minimax import Minimax
from ttt.games.filling.solver import FillingSolver
from ttt.games.ultimate import evaluation, guided
from ttt.games.ultimate.position import UltimatePosition
from ttt.games.ultimate.prover import UltimateProver
from ttt.games.ultimate.random_games import RandomGames
from ttt.meter import Meter, Search, within
from ttt.search.lookahead import Lookahead
from ttt.search.prover import Prover
from ttt.search.searches import SOLVER_SHARE, Searches
from ttt.search.solver import Solver
from ttt.search.values import Proven, Sample, Value

_SOLVER_REACH = 32  # The solver has a fair chance if no more squares than this are in play.
_GLANCE_SHARE = 0.05  # With more, it gets only this share of the time for a move.


class UltimateSearches(Searches[UltimatePosition]):
    """Ultimate's own prover, minimax and Monte Carlo tree searches, in place of the defaults."""

    solver_class: type[Solver[UltimatePosition]] = FillingSolver
    node_cost = 81

    def prover(self, meter: Meter) -> Prover[Any]:
        return UltimateProver(self.rules, meter)

    def lookahead(
        self,
        position: UltimatePosition,
        meter: Meter,
        among: list[Square] | None = None,
        *,
        is_plain: bool = False,
    ) -> Lookahead:
        return Minimax(position, meter, among, evaluation)

    def sample(
        self, position: UltimatePosition, meter: Meter, rng: Random, share: float
    ) -> Search[Sample]:
        return RandomGames(evaluation.start(position), meter, rng).sample(position.turn, share)

    def _solver_share(self, position: UltimatePosition) -> float:
        return SOLVER_SHARE if position.plies_left <= _SOLVER_REACH else _GLANCE_SHARE

    def _guess(
        self, solver: Solver[UltimatePosition], meter: Meter, max_depth: int | None = None
    ) -> Search[tuple[Square, Value]]:
        """Pick by guided tree search. If that proves a loss, the time left goes to holding out."""
        rival = other(solver.position.turn)
        square, guess = yield from guided.pick(solver.position, meter, solver.best_squares())
        if guess == Proven(rival, None):
            solver.learn_limit(rival)
            yield from within(solver.prove_distance(), meter)
            square = solver.best_squares()[0]
        return square, solver.value() or guess
