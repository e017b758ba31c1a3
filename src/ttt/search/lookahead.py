"""Looking some moves ahead and then guessing. The default is the textbook's minimax.

A *score* here is a whole number for the side to move. An evaluation's guess lies well within
`WON`, and a win lies beyond it, by more the sooner it comes. Unlike the solver's, these scores are
taken for estimates even when they look like wins, since a tuned search may leave moves out.

The textbook is imported on first use, since a game with searches of its own never needs it.
"""

import math

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.meter import Meter, Search, quietly
from ttt.search.values import CLEAR_LEAD, HORIZON, WON, Estimate
from ttt.textbook.state import Evaluate


class Lookahead:
    """A ranking of some or all moves of an unfinished position. `ranking[0]` is its pick so far.

    `evaluate` guesses the points of a state for X. Without it, only the end of a game is seen.
    """

    def __init__(
        self,
        position: Position,
        meter: Meter,
        among: list[Square] | None,
        evaluate: Evaluate | None = None,
    ) -> None:
        self._position, self._meter, self._evaluate = position, meter, evaluate
        self._sign = 1 if position.turn == "X" else -1
        self.ranking = among or position.legal_squares
        self.score = 0  # This is the score of its pick.
        self.depth = 0  # This is the depth of the last round that it finished.

    def deepen(self, max_depth: int | None = None) -> Search[None]:
        """Search one move deeper each round, until there is nothing more to find.

        A later call goes on from the last round that was finished.
        """
        last = min(max_depth or HORIZON, self._position.plies_left or HORIZON)
        while self.depth < last and abs(self.score) <= WON:
            scores = {}
            for square in self.ranking:
                scores[square] = yield from self.score_of(square, self.depth + 1)
            self.ranking = sorted(scores, key=scores.__getitem__, reverse=True)
            self.depth, self.score = self.depth + 1, scores[self.ranking[0]]

    def score_of(self, square: Square, depth: int) -> Search[int]:
        """Return the score of one move, looking `depth` moves ahead with that one included."""
        from ttt.textbook.minimax import alpha_beta

        after, evaluate = self._position.place(square).state, self._evaluate or (lambda leaf: 0)
        score, _ = yield from quietly(alpha_beta(after, depth - 1, evaluate, self._meter))
        guess = max(-WON / 2, min(score.estimate, WON / 2))  # No guess may pass for a win.
        return self._sign * round(score.result * (WON + HORIZON - score.plies) + guess)

    def estimate(self, score: int, depth: int | None = None) -> Estimate:
        """Return what a score says, as found at this depth or else in the last round."""
        lean = self._sign * 0.95 * math.tanh(score / CLEAR_LEAD)
        if not (score or self.can_guess):
            return Estimate(lean, depth or self.depth, "unknown")
        return Estimate(lean, depth or self.depth, "lost" if score <= -WON else "open")

    @property
    def can_guess(self) -> bool:
        return self._evaluate is not None
