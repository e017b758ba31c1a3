"""All that a search needs to know about a game, and a guard for games that others have written."""

from collections.abc import Iterable
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, runtime_checkable

from ttt.game.errors import GameError, shown
from ttt.game.position import Position

Move: TypeAlias = Any  # whatever the game likes, if it is hashable

_CHECKED_PLAYS = 300  # for a state that changes. That shows early, and the check is slow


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
        """A new state, after this move. The old one stays as it is."""


def guarded(state: State) -> State:
    return state if isinstance(state, Position) else Guard(state)


def unguarded(state: State) -> State:
    return state.inside if isinstance(state, Guard) else state


class Guard:
    """A state that checks the one inside it, so that the searches can trust what they read."""

    def __init__(self, inside: State, source: str = "a Position is needed, or a state") -> None:
        self.inside, self._plays = inside, count()
        if isinstance(inside, type):
            raise GameError(f"{source}: {inside.__name__} is a class, so call it to make one")
        if not callable(getattr(inside, "play", None)):
            members = "turn, outcome, legal_moves and play"
            raise GameError(f"{source}, with {members}: {shown(inside)} has no method play")
        self.outcome: str | None = self._one_of("outcome", None, "X", "O", "draw")
        self.turn: str = "X" if self.outcome else self._one_of("turn", "X", "O")

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        found = self._member("legal_moves")
        if not isinstance(found, Iterable):
            raise self._fault("legal_moves", f"must be a list of moves, not {shown(found)}")
        moves = tuple(found)
        try:
            moves = tuple(dict.fromkeys(moves))
        except TypeError as error:
            raise self._fault("legal_moves", f"must be hashable, as tuples are: {error}") from None
        if not moves and not self.outcome:
            raise self._fault("legal_moves", "is empty, but outcome is None: who has won?")
        return moves

    def play(self, move: Move, /) -> "Guard":
        after = Guard(self.inside.play(move), "play must return a new state")
        after._plays = self._plays
        if next(self._plays) < _CHECKED_PLAYS and Guard(self.inside)._facts() != self._facts():
            raise self._fault("play", "must return a new state, and leave this one as it is")
        return after

    def _facts(self) -> object:
        return self.outcome or (self.turn, self.legal_moves)

    def _one_of(self, name: str, *allowed: str | None) -> Any:
        found = self._member(name)
        if not (isinstance(found, str | None) and found in allowed):
            raise self._fault(
                name, f"must be {' or '.join(map(repr, allowed))}, not {shown(found)}"
            )
        return found

    def _member(self, name: str) -> object:
        try:
            found = getattr(self.inside, name)
        except AttributeError as error:
            if hasattr(type(self.inside), name):  # a property with a slip of its own
                raise
            raise self._fault(name, "is missing") from error
        if callable(found):
            raise self._fault(name, "must be a value, not a method: put @property above it")
        return found

    def _fault(self, member: str, fault: str) -> GameError:
        return GameError(f"{type(self.inside).__name__}.{member} {fault}")
