"""What a position is worth.

A proof and a guess are different types, so that neither passes for the other.
"""

from typing import Literal, NamedTuple, TypeAlias

from ttt.game.position import Mark, Outcome
from ttt.game.rules import Square

HORIZON = 200  # No default search looks more moves ahead, since Python's stack is limited.
WON = 1_000_000  # A search that guesses scores a win above this, and every guess well below it.
POINTS_A_LOGIT = 500  # So many points multiply a side's odds of winning by e.
CLEAR_LEAD = 2 * POINTS_A_LOGIT


class Proven(NamedTuple):
    """The result of best play, in which the winner hurries and the loser stalls.

    `plies` counts the moves to the end, and is None while only the winner is proven.

    In a game that the rules decide by a count, best play wins by the most instead. `lead` is then
    X's lead at the end, once that is proven.
    """

    winner: Outcome
    plies: int | None
    lead: int | None = None


class Estimate(NamedTuple):
    """A guess at who stands better, between -1 for O and 1 for X."""

    lean: float
    depth: int = 0  # The search looked about this many moves ahead.
    # "lost" means that it saw the side to move lose, whatever it tried. "unknown" means that it saw
    # no end and had no evaluation to go by, so that `lean` says nothing.
    outlook: Literal["open", "lost", "unknown"] = "open"

    def chance_of(self, side: Mark) -> int:
        """Return a side's chances in percent."""
        return round(50 + 50 * self.lean * (1 if side == "X" else -1))


Value: TypeAlias = Proven | Estimate


def lean(value: Value) -> float:
    """Return who stands better, from -1 for O to 1 for X."""
    if isinstance(value, Estimate):
        return value.lean
    return {"X": 1.0, "O": -1.0, "draw": 0.0}[value.winner]


class Survey(NamedTuple):
    """What is known of a position once every position that can follow it has been visited."""

    value: Proven
    # These are the best moves, each with its chance of beating a random player by best play alone.
    best: dict[Square, float]
    safe_moves: int  # So many of the legal moves do not lose.
    games: tuple[int, ...]  # X wins so many of the games from here, O so many, and the rest draw.


class Sample(NamedTuple):
    """The move that Monte Carlo tree search picks, and what it knows of that move."""

    square: Square
    visits: int
    mean: float  # This is its share of the points in the random games that began with it.
    winner: Outcome | None = None  # It is known if the search has proven the move's result.
    is_settled: bool = False  # The search has also proven that no other move is better.
