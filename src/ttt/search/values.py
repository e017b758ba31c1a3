"""What a position is worth. A proof and a guess are different types, so that neither passes
for the other.
"""

from typing import NamedTuple, TypeAlias

from ttt.game.position import Outcome, Position, other


class Proven(NamedTuple):
    """The result of best play, the winner hurrying and the loser stalling.

    `plies` counts the moves to the end, and is None while only the winner is proven.
    """

    winner: Outcome
    plies: int | None


class Estimate(NamedTuple):
    """A guess at who stands better, between -1 (O) and 1 (X)."""

    lean: float
    depth: int = 0  # about how many moves ahead the search looked
    is_hopeless: bool = False  # the search saw the side to move lose, whatever it tried


Value: TypeAlias = Proven | Estimate


def lean(value: Value) -> float:
    """Who stands better, from -1 (O) to 1 (X)."""
    if isinstance(value, Estimate):
        return value.lean
    return {"X": 1.0, "O": -1.0, "draw": 0.0}[value.winner]


def final_score(end: Position) -> int:
    """The score of the move that ended a game, for the side that made it.

    In all the tuned searches, a score is for the side to move, and a win is 1 plus the empty
    squares. Unlike a count of moves from the root, that holds wherever a table meets the position.
    """
    if end.outcome == "draw":
        return 0
    points = 1 + end.rules.size - end.ply
    return -points if end.outcome == end.turn else points


def from_score(position: Position, score: int) -> Proven:
    """What it means that the side to move has this score."""
    if not score:
        return Proven("draw", position.plies_to_a_draw)
    empty = position.rules.size - position.ply
    return Proven(position.turn if score > 0 else other(position.turn), empty + 1 - abs(score))
