"""The contract between minimax and an evaluation."""

from typing import Any, Protocol, TypeAlias

from ttt.game.rules import Square

# A state is an evaluation's own picture of a position. Any tuple will do that begins with a key,
# which is a number that identifies the position.
State: TypeAlias = tuple[int, ...]


class Evaluation(Protocol):
    """What minimax needs of a game: a fast state, moves on it, and a guess at its score."""

    def start(self, position: Any) -> Any:
        """Return the state of a position."""

    def play(self, state: Any, square: Square) -> Any:
        """Return the state after a move on this square."""

    def examine(self, state: Any, depth: int) -> int | list[Square]:
        """Return either a score for the side to move, or the squares to search, best first.

        A decided position gets a score whatever `depth` is left, and a forced move may be searched
        even if none is.
        """
