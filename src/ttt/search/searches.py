"""All the searching that the players and the coach ask of a game.

The defaults need only the rules, since they are built on the textbook. A game replaces any of them
in a subclass, to be faster or stronger. The smallest useful step is to give it an `evaluate`.

The textbook is imported on first use, since a game with searches of its own never needs it.
"""

from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic

from ttt.game.catalogue import load
from ttt.game.position import Outcome, P
from ttt.game.rules import Rules, Square
from ttt.meter import Meter, Search, for_nodes, in_turns, within
from ttt.search.lookahead import Lookahead
from ttt.search.prover import Prover
from ttt.search.solver import Solver
from ttt.search.values import HORIZON, Proven, Sample, Survey, Value
from ttt.textbook.state import Evaluate

if TYPE_CHECKING:
    from random import Random

SOLVER_SHARE = 0.6  # The solver gets this share of a move's time, before a guess is made.
_MOST_SIMULATIONS = 100_000  # Each adds a node to the tree, so this bounds its memory.


class Searches(Generic[P]):
    """One game's searches. They take unfinished positions, unless a method says otherwise."""

    # A game's `evaluate(self, state)` guesses X's lead in points. A lead of 500 wins about 73%.
    evaluate: Evaluate | None = None
    solver_class: type[Solver[P]] = Solver
    has_book = False  # The book lets every position of a game be proven, given the time.
    node_cost = 200  # The higher this is, the fewer nodes a review spends on one position.
    # Where proofs never reach back far, a review also estimates, by looking so many moves ahead.
    review_depth = 0

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def prepare(self) -> Search[None]:
        """Build the game's tables a piece at a time, so that its first search does not stall."""
        yield from ()

    def prover(self, meter: Meter) -> Prover[P]:
        return Prover(meter)

    def solver(self, position: P, meter: Meter, prover: Prover[P] | None = None) -> Solver[P]:
        """Return a solver. Those that are given the same prover share its table."""
        return self.solver_class(position, meter, prover or self.prover(meter))

    def lookahead(
        self,
        position: P,
        meter: Meter,
        among: list[Square] | None = None,
        *,
        is_plain: bool = False,
    ) -> Lookahead:
        """Return a search of these moves, or of all. `hard` asks for a plain, weaker evaluation."""
        return Lookahead(position, meter, among, self.evaluate)

    def sample(self, position: P, meter: Meter, rng: "Random", share: float) -> Search[Sample]:
        """Pick a move by Monte Carlo tree search, within this share of the budget."""
        from ttt.textbook.mcts import EXPLORATION, Node, grow, most_visited

        root = Node(position.state)
        while root.visits < _MOST_SIMULATIONS and not meter.spent(share):
            grow(root, 1, EXPLORATION, rng, HORIZON)
            meter.count()
            yield None  # One random game may be as much as the page can wait for.
        if not root.children:
            return Sample(position.legal_squares[0], 0, 0.0)
        square = most_visited(root)
        pick = next(child for child in root.children if child.move == square)
        return Sample(square, pick.visits, pick.wins / pick.visits)

    def survey(self, position: P, meter: Meter) -> Search[Survey | None]:
        """Visit every position that can follow, if the rules say that they `can_be_surveyed`."""
        yield from ()
        return None

    def known_winner(self, position: P) -> Outcome | None:
        """Return the winner of best play, if the book knows it. The game may be over."""
        return None

    def known_move(self, position: P) -> Square | None:
        """Return a move that wins for the side to move, if the book knows one."""
        return None

    def is_out_of_reach(self, position: P) -> bool:
        """Return whether any time that the prover spent on this position would be wasted."""
        return False

    def defence(self, position: P, meter: Meter, nodes: int) -> Search[Square]:
        """Return a stubborn move in a lost position that is out of the prover's reach."""
        lookahead = self.lookahead(position, meter)
        yield from for_nodes(lookahead.deepen(), meter, nodes)
        return lookahead.ranking[0]

    def best_squares(self, position: P, meter: Meter) -> Search[tuple[list[Square], Value]]:
        """Return equally good moves, the best that can be found, and the value of playing one."""
        if wins := position.winning_squares:
            return wins, Proven(position.turn, 1)
        square, value = yield from self._best_square(position, meter)
        return sorted({image[square] for image in position.symmetries}), value

    def _best_square(self, position: P, meter: Meter) -> Search[tuple[Square, Value]]:
        """Return a proven move if the solver finds one in its share of time, or else a guess."""
        solver = self.solver(position, meter)
        yield from within(solver.prove_winner(), meter, self._solver_share(position))
        proven = solver.value()
        if proven and proven.winner != "draw":
            yield from within(solver.prove_distance(), meter)
            return solver.best_squares()[0], solver.value() or proven
        if proven:  # Find the other drawing moves, so that the guess can pick the most awkward.
            each = in_turns(solver.prove_winner([square]) for square in solver.squares)
            yield from within(each, meter, SOLVER_SHARE)
        return (yield from self._guess(solver, meter))

    def _solver_share(self, position: P) -> float:
        return SOLVER_SHARE

    def _guess(
        self, solver: Solver[P], meter: Meter, max_depth: int | None = None
    ) -> Search[tuple[Square, Value]]:
        """Pick among the moves that the solver has not ruled out, in the time that is left."""
        lookahead = self.lookahead(solver.position, meter, solver.best_squares())
        if len(lookahead.ranking) > 1:
            yield from within(lookahead.deepen(max_depth), meter)
        return lookahead.ranking[0], solver.value() or lookahead.estimate(lookahead.score)


@lru_cache(maxsize=32)
def searches_of(rules: Rules) -> Searches[Any]:
    """Return a game's own searches, or the defaults."""
    address = rules.parts.searches
    searches: Searches[Any] = (load(address) if address else Searches)(rules)
    return searches
