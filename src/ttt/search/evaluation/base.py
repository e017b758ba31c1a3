"""The contract between minimax and an evaluation."""

from typing import Protocol, TypeAlias

from ttt.game.position import Position
from ttt.game.rules import Square

# An evaluation's own picture of a position. The first number identifies the position.
State: TypeAlias = tuple[int, ...]

# Scores are for the side to move. A win is WON plus the empty squares, so sooner is better.
WON = 1_000_000
CLEAR_LEAD = 1000


class Evaluation(Protocol):
    def start(self, position: Position) -> State: ...

    def play(self, state: State, square: Square) -> State: ...

    def examine(self, state: State, depth: int) -> int | list[Square]:
        """Either a score, or the squares to search, best first.

        A decided position gets a score and a forced move gets searched, whatever `depth` is left.
        """
