"""Plays a proven win out to the end, against a defence that holds on as well as it can."""

from collections.abc import Mapping

from ttt.game.position import Outcome, Position
from ttt.game.rules import Square
from ttt.meter import Meter, Search, for_nodes
from ttt.search.searches import searches_of
from ttt.search.solver import Solver

_ALLOWANCE = 4_000  # nodes a move, to make the win quick and the defence long


class LineFinder:
    """`winner` must be able to force a win. `known` holds winning moves that are proven already.

    With `is_shortest`, each move is exact, which is in reach if the distance was proven before.
    """

    def __init__(
        self,
        position: Position,
        winner: Outcome,
        meter: Meter,
        known: Mapping[Position, Square],
        is_shortest: bool = False,
    ) -> None:
        self.positions = [position]
        self._winner, self._meter, self._known = winner, meter, known
        self._is_shortest = is_shortest
        self._searches = searches_of(position.rules)
        self._prover = self._searches.prover(meter)

    def work(self) -> Search[None]:
        while not (position := self.positions[-1]).outcome:
            yield None
            is_winner = position.turn == self._winner
            square = yield from (self._attack if is_winner else self._defence)(position)
            self.positions.append(position.place(square))

    def _attack(self, position: Position) -> Search[Square]:
        if wins := position.winning_squares:
            return min(wins)
        known = self._known.get(position, self._searches.known_move(position))
        solver = self._searches.solver(position, self._meter, self._prover)
        if known is not None:
            solver.learn(known, self._winner)
        solver.consult_book()
        yield from solver.seek_winner()
        yield from solver.prove_winner()
        yield from self._measure(solver)
        value = solver.value()
        assert value and value.winner == self._winner
        return known if known is not None and not value.plies else solver.best_squares()[0]

    def _defence(self, position: Position) -> Search[Square]:
        if blocks := position.blocking_squares:
            return min(blocks)
        if self._searches.is_out_of_reach(position):
            return (yield from self._searches.defence(position, self._meter, _ALLOWANCE // 4))
        solver = self._searches.solver(position, self._meter, self._prover)
        solver.learn_limit(self._winner)
        yield from self._measure(solver)
        return solver.best_squares()[0]

    def _measure(self, solver: Solver[Position]) -> Search[None]:
        if self._is_shortest:
            yield from solver.prove_distance()
        elif not self._searches.is_out_of_reach(solver.position):
            yield from for_nodes(solver.prove_distance(), self._meter, _ALLOWANCE)
