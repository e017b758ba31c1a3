"""The margin of error of a score.

The two games from one opening are not independent, since the opening may suit one colour or one
player. So the unit of evidence is the pair, as it is for those who test chess engines. A pair that
merely repeats another adds no evidence.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

_DEVIATIONS = 2  # About 95% of scores lie within so many standard errors of the truth.


class Evidence(NamedTuple):
    """The games of one pair, together with all that repeat them."""

    games: int
    points: float


def margin_of(evidence: Sequence[Evidence]) -> float:
    """Return a margin such that the score, give or take it, holds the truth 19 times in 20.

    A few pairs that agree would show no spread at all. So, much as Agresti and Coull advise, the
    spread is measured with one more pair that is won and one more that is lost.
    """
    games = sum(each.games for each in evidence)
    if not games:
        return 1.0
    score = sum(each.points for each in evidence) / games
    mean_square = sum(each.points**2 / each.games for each in evidence) / games
    # This is Kish's effective size. It is the number of pairs, unless some count more than others.
    pairs = games**2 / sum(each.games**2 for each in evidence)
    centre = (pairs * score + 1) / (pairs + 2)
    spread = math.sqrt(pairs * mean_square + 1 - (pairs + 2) * centre**2)
    margin = _DEVIATIONS * spread / pairs + abs(score - centre)
    return min(margin, max(score, 1 - score))  # No truth lies beyond 0 or 1.


def verdict(score: float, margin: float) -> Literal["stronger", "weaker", "unclear"]:
    """Return what a match shows of the player who has this score."""
    if abs(score - 0.5) <= margin:
        return "unclear"
    return "stronger" if score > 0.5 else "weaker"
