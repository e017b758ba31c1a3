"""What to suggest in place of a losing move, where no other move is proven to be better."""

from ttt.game.position import Position, other
from ttt.game.rules import Square
from ttt.meter import Meter, Search, for_nodes
from ttt.search.prover import Prover
from ttt.search.searches import searches_of
from ttt.search.solver import Solver

_GLANCE_NODES = 3_000
_MOST_LONG_SEARCHES = 3  # Once any move has survived, no long search begins after this many.


class Alternatives:
    """An attempt to refute the moves of the solver's position, the likeliest first.

    It goes on until a few moves survive, or all are refuted and the position is proven lost. The
    solver learns each result. `effort` is the number of nodes that a move must survive.
    """

    def __init__(
        self, solver: Solver[Position], meter: Meter, prover: Prover[Position], effort: float
    ) -> None:
        self._solver, self._meter, self._prover, self._effort = solver, meter, prover, effort
        self.survivors: list[Square] = []
        self.refuted: list[Square] = []

    def work(self) -> Search[None]:
        """Sort moves into `refuted` and `survivors`, by a glance at each and then a long search."""
        solver, position = self._solver, self._solver.position
        minimax = searches_of(position.rules).lookahead(position, self._meter)
        yield from for_nodes(minimax.deepen(2), self._meter, _GLANCE_NODES)
        long_searches = 0
        for square in dict.fromkeys([*minimax.ranking, *solver.squares]):
            yield None
            if not solver.value([square]):
                yield from solver.glance(square, _GLANCE_NODES)
            is_enough = self.survivors and long_searches >= _MOST_LONG_SEARCHES
            if not (solver.value([square]) or is_enough):
                long_searches += 1
                yield from self._search(square)
            value = solver.value([square])
            if value and value.winner == other(position.turn):
                self.refuted.append(square)
            elif is_enough or len(self.survivors) == _MOST_LONG_SEARCHES:
                return
            else:
                self.survivors.append(square)

    def _search(self, square: Square) -> Search[None]:
        """Search just as the review would if the game had ended with this move."""
        after = self._solver.position.place(square)
        reply = searches_of(after.rules).solver(after, self._meter, self._prover)
        yield from for_nodes(reply.seek_winner(), self._meter, self._effort)
        if value := reply.value():
            self._solver.learn(square, value.winner)
