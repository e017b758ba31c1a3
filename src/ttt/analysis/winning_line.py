"""Plays a proven win out to the end, against a defence that holds on as well as it can."""

from collections.abc import Mapping

from ttt.bitboards.lines import lines_of
from ttt.game.position import Outcome, Position, blocks_of, other, wins_of
from ttt.game.rules import Square
from ttt.meter import Meter, Search, for_nodes
from ttt.players.tactics import forks
from ttt.search import forcing
from ttt.search.exact import book
from ttt.search.exact.proofs import consult_book, prove_winner
from ttt.search.exact.solver import Solver, prover_for
from ttt.search.minimax import Minimax

_ALLOWANCE = 4_000  # nodes a move, to make the win quick and the defence long


class WinningLine:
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
        self._prover = prover_for(position.rules, meter)

    def work(self) -> Search[None]:
        while not (position := self.positions[-1]).outcome:
            yield None
            is_winner = position.turn == self._winner
            square = yield from (self._attack if is_winner else self._defence)(position)
            self.positions.append(position.place(square))

    def _attack(self, position: Position) -> Search[Square]:
        if wins := wins_of(position):
            return min(wins)
        known = self._known.get(position, book.winning_square(position))
        solver = Solver(position, self._meter, self._prover)
        if known is not None:
            solver.learn(known, self._winner)
        consult_book(solver)
        yield from prove_winner(solver, self._meter)
        yield from solver.prove_winner()
        yield from self._measure(solver)
        value = solver.value()
        assert value and value.winner == self._winner
        return known if known is not None and not value.plies else solver.best_squares()[0]

    def _defence(self, position: Position) -> Search[Square]:
        attacker = other(position.turn)
        if blocks := blocks_of(position):
            return min(blocks)
        if forcing.is_beyond_the_solver(position):
            lines, free = lines_of(position.rules), ~(position.x | position.o)
            if not lines.defences(*lines.tallies(position), lines.board & free):
                return min(forks(position, attacker))  # in vain, but as a person would
            minimax = Minimax(position, self._meter)
            yield from for_nodes(minimax.deepen(), self._meter, _ALLOWANCE // 4)
            return minimax.ranking[0]
        solver = Solver(position, self._meter, self._prover)
        solver.learn_limit(self._winner)
        yield from self._measure(solver)
        return solver.best_squares()[0]

    def _measure(self, solver: Solver) -> Search[None]:
        if self._is_shortest:
            yield from solver.prove_distance()
        elif not forcing.is_beyond_the_solver(solver.position):
            yield from for_nodes(solver.prove_distance(), self._meter, _ALLOWANCE)
