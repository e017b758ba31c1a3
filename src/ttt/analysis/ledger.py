"""What is proven about each position of a game, with every proof carried both ways along it."""

from collections.abc import Sequence
from itertools import pairwise

from ttt.game.position import Mark, Outcome, Position, other


class Ledger:
    """The results that each position of one game may still have, by the position's index."""

    def __init__(self, game: Sequence[Position]) -> None:
        self._game = game
        # For each position, this holds the results of best play that have not been ruled out.
        self.possible: list[set[Outcome]] = [{"X", "O", "draw"} for _ in game]
        self._forced: set[int] = set()

    def winner(self, index: int) -> Outcome | None:
        """Return the result of best play from a position, or None if it is not proven."""
        results = self.possible[index]
        return next(iter(results)) if len(results) == 1 else None

    def note_if_forced(self, index: int) -> None:
        """Tie a position's result to the next one's, if the move between them was a forced block.

        Every other move loses at once, so the position is worth just what follows it.
        """
        position, played = self._game[index], self._game[index + 1].history[-1]
        if played in position.blocking_squares and not position.winning_squares:
            self._forced.add(index)
            self._carry()

    def record(self, index: int, winner: Outcome) -> None:
        """Take in the proven result of a position, and all that follows from it."""
        self.possible[index] &= {winner}
        self._carry()

    def _carry(self) -> None:
        """Rule out results backwards along the game, and then forwards.

        A position is worth at least as much to its mover as the move that was played.
        """
        steps = list(enumerate(pairwise(self.possible)))
        for index, (before, after) in (*reversed(steps), *steps):
            if index in self._forced:
                before &= after
                after &= before
            ranking = worst_first(self._game[index].turn)
            before -= set(ranking[: min(map(ranking.index, after))])
            after -= set(ranking[max(map(ranking.index, before)) + 1 :])


def worst_first(side: Mark) -> tuple[Outcome, ...]:
    """Return the three results, from the worst for `side` to the best."""
    return other(side), "draw", side
