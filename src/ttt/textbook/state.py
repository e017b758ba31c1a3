"""All that a search needs to know about a game."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, runtime_checkable

Move: TypeAlias = Any  # A move is whatever the game likes, so long as it is hashable.
Evaluate: TypeAlias = Callable[[Any], float]  # It guesses what an unfinished state is worth to X.


@runtime_checkable
class State(Protocol):
    """One moment of a game between X and O. A class need not inherit from this to be one.

    `turn` is "X" or "O", and the sides need not alternate. `outcome` is None while the game goes
    on, and then "X", "O" or "draw". `legal_moves` has at least one move until then.
    """

    if TYPE_CHECKING:

        @property
        def turn(self) -> str: ...
        @property
        def outcome(self) -> str | None: ...
        @property
        def legal_moves(self) -> Iterable[Move]: ...

    else:  # real properties would block the fields of a class that inherits from this
        turn: str
        outcome: str | None
        legal_moves: Iterable[Move]

    def play(self, move: Move, /) -> "State":
        """Return the state after this move. The old one stays as it is."""
