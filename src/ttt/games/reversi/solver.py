"""The exact solver of Reversi, whose score is the final lead in discs of the side to move."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ttt.game.position import other
from ttt.game.rules import Square
from ttt.games.reversi.endgame import Endgame, in_order
from ttt.games.reversi.position import ReversiPosition
from ttt.meter import Meter, Search
from ttt.search.prover import Prover
from ttt.search.solver import Solver
from ttt.search.values import Proven

REACH = 18  # With more empty squares than this, only someone who asks for a proof waits for one.


class DiscProver(Prover[ReversiPosition]):
    """The endgame search, as the solver asks it."""

    def __init__(self, meter: Meter) -> None:
        super().__init__(meter)
        self._endgame = Endgame(meter)

    @property
    def table(self) -> list[dict[Any, Any]]:
        return self._endgame.table

    def make_room(self) -> None:
        self._endgame.make_room()

    def ordered(self, position: ReversiPosition) -> list[Square]:
        return [square for _, square, *_ in in_order(*position.discs, position.legal)]

    def probe(self, position: ReversiPosition, target: int) -> Search[int]:
        return self._endgame.bound(*position.discs, target)


class DiscSolver(Solver[ReversiPosition]):
    """A solver that first settles who wins, and then by how much.

    Best play here wins by the most discs, and not the soonest. So the distance to the end is not
    proven, unless the move ends the game.
    """

    def prove_winner(self, squares: Sequence[Square] | None = None) -> Search[None]:
        for target in (0, 2) if self.expects_to_lose else (2, 0):
            if not self.value(squares):
                yield from self._test(squares or self.squares, target)

    def prove_distance(self, squares: Sequence[Square] | None = None) -> Search[None]:
        """Settle the exact lead. The bound that a search returns is often close, so start there."""
        squares = squares or self.squares
        yield from self.prove_winner(squares)
        while True:
            low, high = self._range(squares)
            if low == high:
                return
            yield from self._test(
                squares, min(low + 4, high) if low > 0 else max(high - 2, low + 2)
            )

    def seek_winner(self) -> Search[None]:
        if self.position.plies_left <= REACH:
            yield from self.prove_winner()

    def outlasting(self, squares: Sequence[Square], plies: int) -> Search[Square | None]:
        if plies >= self.position.plies_left:
            return self._reaching(squares, 0)
        return self._by_distance.outlasting(squares, plies)

    def winning_within(self, squares: Sequence[Square], plies: int) -> Search[Square | None]:
        if plies >= self.position.plies_left:
            return self._reaching(squares, 2)
        return self._by_distance.winning_within(squares, plies)

    @cached_property
    def _by_distance(self) -> Solver[ReversiPosition]:
        """The default solver, for the rare question whether a game ends with squares to spare."""
        return Solver(self.position, self._meter, Prover(self._meter))

    def _possible_scores(self) -> Sequence[int]:
        return range(-64, 65, 2)

    def _first_bounds(self, child: ReversiPosition) -> list[int]:
        if child.lead is None:
            return [-64, 64]
        return [child.lead if self.position.turn == "X" else -child.lead] * 2

    def _meaning(self, score: int, squares: Sequence[Square]) -> Proven:
        position, turn = self.position, self.position.turn
        is_the_end = all(position.place(square).outcome for square in squares)
        winner = turn if score > 0 else other(turn)
        lead = score if turn == "X" else -score
        return Proven(winner if score else "draw", 1 if is_the_end else None, lead)
