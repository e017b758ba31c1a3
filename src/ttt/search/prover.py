"""A prover answers the solver's yes-or-no questions. The default asks the textbook's alpha-beta.

A *score* is one whole number, for the side to move. If no game lasts more than `longest` moves, a
win on move n scores `longest` + 1 - n. A loss scores minus that, and a draw 0. So a sooner win
scores more, and a score means the same from whichever position the search began.

The textbook is imported on first use, since a game with searches of its own never needs it.
"""

from typing import Any, Generic

from ttt.game.position import Mark, P, Position, other
from ttt.game.rules import Square
from ttt.meter import Meter, Search, quietly
from ttt.search.values import Proven
from ttt.textbook.score import Score
from ttt.textbook.state import State

_MOST_ENTRIES = 50_000


class Prover(Generic[P]):
    """The default prover. It remembers its answers, so solvers that share it repeat no work."""

    longest = 10**9  # A game may never end, so this is simply more moves than any search reaches.

    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self._found: dict[tuple[object, int], Score | None] = {}

    @property
    def table(self) -> list[dict[Any, Any]]:
        """The parts of its memory, which the page frees one at a time."""
        return [self._found]

    def make_room(self) -> None:
        """Forget enough to keep the table within bounds. The solver calls this now and then."""
        if len(self._found) > _MOST_ENTRIES:
            self._found.clear()

    def ordered(self, position: P) -> list[Square]:
        """Return the legal squares, with the most promising first."""
        legal = set(position.legal_squares)
        return [square for square in position.rules.central_first if square in legal]

    def probe(self, position: P, target: int) -> Search[int]:
        """Find out whether the side to move can score `target` in this unfinished game.

        The answer is a bound on the true score: a lower bound if it is `target` or more, and an
        upper bound otherwise. Only a game that ends soon enough can decide the question, so the
        search looks no further than that.
        """
        # A win of `points` or more reaches the target, and a loss of as many falls short of it.
        points = target if target > 0 else 1 - target
        win_now = self.longest - position.ply
        key = position.state, win_now + 1 - points  # Such an end comes within this many moves.
        if key not in self._found:
            self._found[key] = yield from self._best_play(*key)
        if (score := self._found[key]) is None:  # Neither side can force an end so soon.
            return target - 1 if target > 0 else target
        for_x = int(score.result) * (win_now + 1 - score.plies)
        return for_x if position.turn == "X" else -for_x

    def _best_play(self, state: State, depth: int) -> Search[Score | None]:
        """Return the score of best play, or None if a search of this depth does not prove it."""
        from ttt.textbook.minimax import alpha_beta

        has_guessed = False

        def guess(leaf: State) -> float:
            nonlocal has_guessed
            has_guessed = True
            return 0

        score, _ = yield from quietly(alpha_beta(state, depth, guess, self.meter))
        return None if has_guessed and not score.result else score


def score_of_end(end: Position, side: Mark, longest: int) -> int:
    """Return what a finished game scores for one side."""
    if end.outcome == "draw":
        return 0
    points = 1 + longest - end.ply
    return points if end.outcome == side else -points


def from_score(position: Position, score: int, longest: int) -> Proven:
    """Return what it means that the side to move has exactly this score."""
    if not score:
        return Proven("draw", position.plies_to_a_draw)
    winner = position.turn if score > 0 else other(position.turn)
    return Proven(winner, longest - position.ply + 1 - abs(score))
