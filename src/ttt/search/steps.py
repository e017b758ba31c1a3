"""What a watched search reports as it works. Scores and rewards are explained where they arise."""

from typing import NamedTuple, TypeAlias

from ttt.game.position import Outcome, Position
from ttt.game.rules import Square
from ttt.search.values import Score

Window: TypeAlias = tuple[Score, Score]  # alpha and beta


class Enter(NamedTuple):
    """The search arrives at a position. Alpha-beta also says which scores still matter."""

    position: Position
    window: Window | None = None


class Prune(NamedTuple):
    """Alpha-beta skips these moves of the position it is in."""

    squares: tuple[Square, ...]
    window: Window


class Leave(NamedTuple):
    """The search hands the score of the position it is in to the position above."""

    score: int | Score


class Select(NamedTuple):
    """MCTS has walked from the root along these squares."""

    path: tuple[Square, ...]


class Expand(NamedTuple):
    """MCTS adds a node: the end of this path."""

    path: tuple[Square, ...]


class Simulate(NamedTuple):
    """MCTS has played from the end of the path to the end of a game, through these squares."""

    squares: tuple[Square, ...]
    outcome: Outcome


class Record(NamedTuple):
    """One MCTS node. `reward` is for the side that moved into it: 1 a win, 1/2 a draw."""

    visits: int
    reward: float
    proven: Outcome | None


class BackUp(NamedTuple):
    """MCTS has counted the result in each node of the path, root first."""

    records: tuple[Record, ...]


Step: TypeAlias = Enter | Prune | Leave | Select | Expand | Simulate | BackUp
