"""What a player answers with."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.players.claims import Claim, Reason


class Decision(NamedTuple):
    """A square, and the reason for it."""

    square: Square
    reason: Reason


# Odds hold every decision that a player might make, with its chance. Claims about a player can then
# be proved over all branches instead of sampled.
Odds: TypeAlias = dict[Decision, float]
Policy: TypeAlias = Callable[[Position], Odds]  # A policy is a player that does not search.


def evenly(squares: Iterable[Square], *reason: Claim) -> Odds:
    """Return equal odds of these squares, all with the same reason."""
    decisions = [Decision(square, reason) for square in squares]
    return {decision: 1 / len(decisions) for decision in decisions}


def in_proportion(weights: dict[Decision, float]) -> Odds:
    """Return odds in which each decision's chance is its share of all the weights."""
    total = sum(weights.values())
    return {decision: weight / total for decision, weight in weights.items()}


def mix(chance: float, sometimes: Odds, otherwise: Odds) -> Odds:
    """Return the odds of following `sometimes` with this chance, and `otherwise` if not."""
    mixed: Odds = {decision: chance * share for decision, share in sometimes.items()}
    for decision, share in otherwise.items():
        mixed[decision] = mixed.get(decision, 0) + (1 - chance) * share
    return mixed
