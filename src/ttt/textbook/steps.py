"""What a search yields if its meter is `watched`. The search lab draws these."""

from collections.abc import Generator
from typing import NamedTuple, TypeAlias, TypeVar

from ttt.textbook.score import Score
from ttt.textbook.state import Move, State

Window: TypeAlias = tuple[Score, Score]  # These are alpha and beta.


class Enter(NamedTuple):
    """The search arrives at a state. Alpha-beta also says which scores still matter."""

    state: State
    window: Window | None = None


class Prune(NamedTuple):
    """Alpha-beta skips these moves of the state that it is in."""

    moves: tuple[Move, ...]
    window: Window


class Leave(NamedTuple):
    """The search hands the score of the state that it is in to the state above."""

    score: Score


class Select(NamedTuple):
    """MCTS has walked from the root along these moves."""

    path: tuple[Move, ...]


class Expand(NamedTuple):
    """MCTS has added a node for this move, at the end of the path."""

    move: Move


class Simulate(NamedTuple):
    """MCTS has played these moves at random, from the end of the path."""

    moves: tuple[Move, ...]
    outcome: str


class Tally(NamedTuple):
    """The visits to a node of MCTS, and the wins among them for the side that moved into it."""

    visits: int
    wins: float


class BackUp(NamedTuple):
    """MCTS has counted the result. These are the nodes of the path, root first."""

    records: tuple[Tally, ...]


Step: TypeAlias = Enter | Prune | Leave | Select | Expand | Simulate | BackUp

T = TypeVar("T")
Steps: TypeAlias = Generator[Step, None, T]
