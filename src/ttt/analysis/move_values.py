"""The value of every legal move: estimates at first, replaced by proofs as they are found."""

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.meter import Meter, Search, in_turns
from ttt.search.searches import searches_of
from ttt.search.values import Value

_ESTIMATE_DEPTHS = (2, 4, 6, 8)


def games_from(position: Position, meter: Meter) -> Search[tuple[int, ...]]:
    """Count the games from here that X wins, that O wins, and that are drawn, if that is quick."""
    survey = yield from searches_of(position.rules).survey(position, meter)
    return survey.games if survey else ()


class MoveValues:
    """For an unfinished position. Distances count the move itself."""

    def __init__(self, position: Position, meter: Meter) -> None:
        searches = searches_of(position.rules)
        self.prover = searches.prover(meter)
        self._solver = searches.solver(position, meter, self.prover)
        self._minimax = searches.lookahead(position, meter)
        self._estimates: dict[Square, Value] = {}

    def work(self) -> Search[None]:
        yield from in_turns([self._solver.prove_each_move(), self._estimate()])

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
