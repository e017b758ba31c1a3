"""What a state is worth to X, who seeks the highest score as O seeks the lowest."""

import math
from typing import NamedTuple


class Score(NamedTuple):
    """Tuples compare from the left, so a win beats any estimate, and a sooner win a later one."""

    result: float = 0  # This is 1 if X wins, -1 if O wins, and otherwise 0.
    haste: int = 0  # These are the moves to that win, negative for X so that sooner is higher.
    estimate: float = 0

    @property
    def plies(self) -> int:
        """The number of moves from the root of the search to the win."""
        return abs(self.haste)


LOWEST, HIGHEST = Score(-math.inf), Score(math.inf)


def final_score(outcome: str, plies: int) -> Score:
    """Return the score of a game that has ended, this many moves from the root."""
    result = {"X": 1, "O": -1, "draw": 0}[outcome]
    return Score(result, -result * plies)
