"""What to suggest in place of a losing move, where no other move is proven to be better."""

from ttt.game.position import other
from ttt.game.rules import Square
from ttt.meter import Meter, Search, for_nodes
from ttt.search import forcing
from ttt.search.exact.proofs import prove_winner
from ttt.search.exact.prover import Prover
from ttt.search.exact.solver import Solver
from ttt.search.minimax import Minimax

_GLANCE_NODES = 3_000
_MOST_LONG_SEARCHES = 3  # once any move has survived


class Alternatives:
    """Tries to refute the moves of the solver's position, the likeliest first.

    It goes on until some move survives, or all are refuted and the position is proven lost. The
    solver learns each result. `effort` is the nodes that a move must survive.
    """

    def __init__(self, solver: Solver, meter: Meter, prover: Prover, effort: float) -> None:
        self._solver, self._meter, self._prover, self._effort = solver, meter, prover, effort
        self.survivors: list[Square] = []
        self.refuted: list[Square] = []

    def work(self) -> Search[None]:
        solver, position = self._solver, self._solver.position
        minimax = Minimax(position, self._meter)
        yield from for_nodes(minimax.deepen(2), self._meter, _GLANCE_NODES)
        is_open = forcing.is_beyond_the_solver(position)
        threats = forcing.Threats(position.rules, self._meter) if is_open else None
        long_searches = 0
        for square in dict.fromkeys([*minimax.ranking, *solver.squares]):
            yield None
            if threats and not solver.value([square]):
                yield from self._glance(threats, square)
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

    def _glance(self, threats: forcing.Threats, square: Square) -> Search[None]:
        """Look for a quick win by threats. One tree serves all moves, since most fail alike."""
        after = self._solver.position.place(square)
        if (yield from for_nodes(threats.win(after), self._meter, _GLANCE_NODES)) is not None:
            self._solver.learn(square, after.turn)

    def _search(self, square: Square) -> Search[None]:
        """Search just as the review would if the game had ended with this move."""
        reply = Solver(self._solver.position.place(square), self._meter, self._prover)
        yield from for_nodes(prove_winner(reply, self._meter), self._meter, self._effort)
        if value := reply.value():
            self._solver.learn(square, value.winner)
