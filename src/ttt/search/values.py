"""What a position is worth. A proof and a guess are different types, so that neither passes
for the other.
"""

from typing import NamedTuple, TypeAlias

from ttt.game.position import Outcome, Position


class Proven(NamedTuple):
    """The result of best play, the winner hurrying and the loser stalling.

    `plies` counts the moves to the end, and is None while only the winner is proven.
    """

    winner: Outcome
    plies: int | None


class Estimate(NamedTuple):
    """A guess at who stands better, between -1 (O) and 1 (X)."""

    lean: float


Value: TypeAlias = Proven | Estimate


class Score(NamedTuple):
    """For X. As tuples compare, a win beats any estimate, and a sooner win a later one."""

    win: float  # the `final_score` of a finished game, and otherwise 0
    estimate: float = 0


def lean(value: Value) -> float:
    """Who stands better, from -1 (O) to 1 (X)."""
    if isinstance(value, Estimate):
        return value.lean
    return {"X": 1.0, "O": -1.0, "draw": 0.0}[value.winner]


def final_score(position: Position) -> int:
    """A finished game's worth to X. A win is 1 plus the empty squares, so sooner is better."""
    if position.outcome == "draw":
        return 0
    points = 1 + position.rules.size - position.ply
    return points if position.outcome == "X" else -points


def winner_of(score: int) -> Outcome:
    return "draw" if score == 0 else "X" if score > 0 else "O"


def from_score(position: Position, score: int) -> Proven:
    """What it means that best play from `position` ends in this `final_score`."""
    empty = position.rules.size - position.ply
    return Proven(winner_of(score), empty + 1 - abs(score) if score else empty)
