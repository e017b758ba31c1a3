"""The tuned searches of k in a row, each for the boards that it suits.

A program that only solves does not wait for the searches that guess, so the methods that need
those import them.
"""

from typing import TYPE_CHECKING

from ttt.game.position import Outcome, other
from ttt.game.rules import Square, squares_in
from ttt.games.lines import book, forcing
from ttt.games.lines.bitboards.lines import lines_of
from ttt.games.lines.position import LinePosition
from ttt.games.lines.provers.gravity import GravityProver
from ttt.games.lines.provers.misere import MisereProver
from ttt.games.lines.provers.placement import PlacementProver
from ttt.games.lines.rules import LineRules
from ttt.games.lines.solver import LineSolver
from ttt.games.lines.survey import survey
from ttt.meter import Meter, Search, finish, within
from ttt.search.lookahead import Lookahead
from ttt.search.prover import Prover
from ttt.search.searches import Searches
from ttt.search.solver import Solver
from ttt.search.values import Proven, Sample, Survey, Value

if TYPE_CHECKING:
    from random import Random

_TRAP_TOLERANCE = 0.01  # For variety, a move may beat a random player this much less often.


class LineSearches(Searches[LinePosition]):
    """The choice of a prover, an evaluation and a book for one game of k in a row."""

    rules: LineRules
    solver_class = LineSolver

    def __init__(self, rules: LineRules) -> None:
        super().__init__(rules)
        self.has_book = rules == book.RULES
        self.node_cost = rules.size

    def prepare(self) -> Search[None]:
        from ttt.games.lines.evaluation.choice import evaluation_for

        for build in (lines_of, evaluation_for, lambda rules: book.winner(LinePosition(rules))):
            yield None
            build(self.rules)

    def prover(self, meter: Meter) -> Prover[LinePosition]:
        if self.rules.misere:
            return MisereProver(self.rules, meter)
        return (GravityProver if self.rules.gravity else PlacementProver)(self.rules, meter)

    def lookahead(
        self,
        position: LinePosition,
        meter: Meter,
        among: list[Square] | None = None,
        *,
        is_plain: bool = False,
    ) -> Lookahead:
        from ttt.games.filling.minimax import Minimax
        from ttt.games.lines.evaluation.choice import evaluation_for, plain_evaluation_for

        evaluation = (plain_evaluation_for if is_plain else evaluation_for)(self.rules)
        return Minimax(position, meter, among, evaluation)

    def sample(
        self, position: LinePosition, meter: Meter, rng: "Random", share: float
    ) -> Search[Sample]:
        from ttt.games.lines.random_games import InARow

        return InARow(position, meter, rng).sample(position.turn, share)

    def survey(self, position: LinePosition, meter: Meter) -> Search[Survey | None]:
        return (
            survey(position, meter)
            if self.rules.can_be_surveyed
            else super().survey(position, meter)
        )

    def known_winner(self, position: LinePosition) -> Outcome | None:
        return book.winner(position)

    def known_move(self, position: LinePosition) -> Square | None:
        return book.winning_square(position)

    def is_out_of_reach(self, position: LinePosition) -> bool:
        return forcing.is_beyond_the_solver(position)

    def defence(self, position: LinePosition, meter: Meter, nodes: int) -> Search[Square]:
        """Return a stubborn move. If nothing stops a fork, take its square as a person would."""
        lines = lines_of(self.rules)
        (mine, theirs), free = lines.tallies(position), lines.board ^ position.x ^ position.o
        if not lines.defences(mine, theirs, free):
            forks, _ = lines.forks(theirs, free)
            return next(squares_in(forks))
        return (yield from super().defence(position, meter, nodes))

    def best_squares(
        self, position: LinePosition, meter: Meter
    ) -> Search[tuple[list[Square], Value]]:
        """Return the best moves and their value.

        On a board that can be surveyed, prefer the perfect moves that set the most traps.
        Elsewhere, a double threat to block or a move from the book needs no search.
        """
        if found := (yield from self.survey(position, meter)):
            bar = max(found.best.values()) - _TRAP_TOLERANCE
            return [square for square, chance in found.best.items() if chance >= bar], found.value
        if not position.winning_squares:
            if len(blocks := position.blocking_squares) > 1:
                return blocks, Proven(other(position.turn), 2)
            if (square := book.winning_square(position)) is not None:
                return [square], Proven("X", None)
        return (yield from super().best_squares(position, meter))

    def _best_square(self, position: LinePosition, meter: Meter) -> Search[tuple[Square, Value]]:
        from ttt.games.lines.open_board import on_an_open_board

        is_open = self.is_out_of_reach(position)
        return (on_an_open_board if is_open else super()._best_square)(position, meter)

    def _guess(
        self, solver: Solver[LinePosition], meter: Meter, max_depth: int | None = None
    ) -> Search[tuple[Square, Value]]:
        """Consult the book, and then pick among the moves that are not ruled out."""
        # The book comes second: of two winning moves, only the solver's is one it can follow up.
        solver.consult_book()
        # Among sure draws, a deep search sees every attack fail, and so would make none.
        is_sure_draw = solver.value() and not self.rules.gravity
        return super()._guess(solver, meter, 1 if is_sure_draw else max_depth)


def hand_over(position: LinePosition) -> tuple[Proven | None, int]:
    """Return what the solver proves within the book's allowance, and the nodes that it used.

    The book's winning line stops where this is a proof, since the solver can then take over.
    """
    meter = Meter(nodes=book.HAND_OVER_NODES)
    solver = LineSearches(position.rules).solver(position, meter)
    finish(within(solver.prove_winner(), meter))
    return solver.value(), meter.nodes
