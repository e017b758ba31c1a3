"""The value of every legal move: estimates at first, replaced by proofs as they are found."""

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.meter import Meter, Search, in_turns
from ttt.search.exact.proofs import prove_each_move
from ttt.search.exact.solver import Solver, prover_for
from ttt.search.minimax import Minimax
from ttt.search.survey import survey
from ttt.search.values import Value

_ESTIMATE_DEPTHS = (2, 4, 6, 8)


def games_from(position: Position, meter: Meter) -> Search[tuple[int, ...]]:
    """Of the games from here, how many X wins, O wins, and are drawn. Empty on a large board."""
    if not position.rules.can_be_surveyed:
        return ()
    prospects = yield from survey(position, meter)
    return tuple(map(sum, zip(*(each.games for each in prospects.values()), strict=True)))


class MoveValues:
    """For an unfinished position. Distances count the move itself."""

    def __init__(self, position: Position, meter: Meter) -> None:
        self._meter = meter
        self.prover = prover_for(position.rules, meter)
        self._solver = Solver(position, meter, self.prover)
        self._minimax = Minimax(position, meter)
        self._estimates: dict[Square, Value] = {}

    def work(self) -> Search[None]:
        yield from in_turns([prove_each_move(self._solver, self._meter), self._estimate()])

    def so_far(self) -> dict[Square, Value]:
        values = self._estimates.copy()
        for square in self._solver.squares:
            if proven := self._solver.value([square]):
                values[square] = proven
        return values

    def _estimate(self) -> Search[None]:
        for depth in _ESTIMATE_DEPTHS:
            # Published a whole depth at a time, because only equal depths can be compared.
            estimates: dict[Square, Value] = {}
            for square in self._solver.squares:
                if not self._solver.value([square]):
                    score = yield from self._minimax.score_of(square, depth)
                    estimates[square] = self._minimax.estimate(score, depth)
            self._estimates = estimates
