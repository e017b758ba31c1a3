"""The contract between minimax and an evaluation."""

from typing import Any, Protocol, TypeAlias

from ttt.game.rules import Square

# An evaluation's own picture of a position. Any tuple will do that begins with a number
# which identifies the position.
State: TypeAlias = tuple[int, ...]


class Evaluation(Protocol):
    def start(self, position: Any) -> Any: ...

    def play(self, state: Any, square: Square) -> Any: ...

    def examine(self, state: Any, depth: int) -> int | list[Square]:
        """Either a score, or the squares to search, best first.

        A decided position gets a score and a forced move gets searched, whatever `depth` is left.
        """
