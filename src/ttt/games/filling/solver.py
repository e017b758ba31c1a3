"""The solver for a game that must end, which can therefore ask at once who wins in the end."""

from collections.abc import Sequence

from ttt.game.position import P
from ttt.game.rules import Square
from ttt.meter import Search
from ttt.search.solver import Solver

_HEAD_START = 60  # Quick wins get so many slices before the full search begins.
_FULL_SHARE = 8  # After that, they get one slice in so many.


class FillingSolver(Solver[P]):
    """A solver that first settles who wins, and then finds how soon by a binary search."""

    def _possible_scores(self) -> list[int]:
        """Return every score that the position can have, in rising order.

        A side only ever ends the game on its own turn, so every second score is impossible.
        """
        empty, misere = self._win_now, self.position.rules.misere
        ends = [left if (empty - left) % 2 == misere else -left for left in range(1, empty + 1)]
        return sorted([0, *ends])

    def prove_winner(self, squares: Sequence[Square] | None = None) -> Search[None]:
        """Settle who wins with the best of these moves.

        A search to the end of the game can wander far before it meets a quick win, so one that
        looks only for those runs beside it.
        """
        squares = squares or self.squares
        quick, full = self._quick_wins(squares), self._full_depth(squares)
        slices = -_HEAD_START if self._win_now > 16 else 0
        while not self.value(squares):
            slices += 1
            yield next(full if slices > 0 and slices % _FULL_SHARE else quick, None)

    def prove_distance(self, squares: Sequence[Square] | None = None) -> Search[None]:
        """Settle the exact score of the best of these moves, by halving the range that is left."""
        squares = squares or self.squares
        yield from self.prove_winner(squares)
        while True:
            low, high = self._range(squares)
            if low == high:
                return
            targets = [score for score in self._scores if low < score <= high]
            yield from self._test(squares, targets[len(targets) // 2])

    def _full_depth(self, squares: Sequence[Square]) -> Search[None]:
        """Ask whether the mover wins at all, and whether it loses at all."""
        for target in (0, 1) if self.expects_to_lose else (1, 0):
            yield from self._test(squares, target)

    def _quick_wins(self, squares: Sequence[Square]) -> Search[None]:
        """Ask whether either side can force a win by each move of the game, the soonest first."""
        for score in sorted(self._scores, key=abs, reverse=True)[:-1]:
            yield from self._test(squares, score if score > 0 else score + 1)
            if self.value(squares):
                return
