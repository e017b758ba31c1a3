"""The contract between minimax and an evaluation."""

from typing import Any, Protocol, TypeAlias

from ttt.game.position import Position
from ttt.game.rules import Square

# An evaluation's own picture of a position. Any tuple will do that begins with a number
# which identifies the position.
State: TypeAlias = tuple[int, ...]

# Scores are for the side to move. A win is WON plus the empty squares, so sooner is better.
WON = 1_000_000
POINTS_A_LOGIT = 500
CLEAR_LEAD = 2 * POINTS_A_LOGIT


class Evaluation(Protocol):
    def start(self, position: Position) -> Any: ...

    def play(self, state: Any, square: Square) -> Any: ...

    def examine(self, state: Any, depth: int) -> int | list[Square]:
        """Either a score, or the squares to search, best first.

        A decided position gets a score and a forced move gets searched, whatever `depth` is left.
        """
