"""A guard for games that other people have written, which names the member that breaks a rule."""

from collections.abc import Iterable
from functools import cached_property
from itertools import count
from typing import Any

from ttt.game.errors import GameError, shown
from ttt.game.position import Position
from ttt.textbook.state import Move, State

# A state that changes when it is played gives itself away early, and the check for that is slow.
_CHECKED_PLAYS = 300


def guarded(state: State) -> State:
    """Return the state inside a guard. The engine's own positions need none."""
    return state if isinstance(state, Position) else Guard(state)


def unguarded(state: State) -> State:
    """Return the state as its author wrote it."""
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

    @cached_property
    def has_fresh_moves(self) -> bool:
        """Whether each reading of `legal_moves` makes new objects, which equal no earlier ones."""
        return set(self.legal_moves) != set(Guard(self.inside).legal_moves)

    def play(self, move: Move, /) -> "Guard":
        is_checked = next(self._plays) < _CHECKED_PLAYS
        before = self._facts(self) if is_checked else None
        after = Guard(self.inside.play(move), "play must return a new state")
        after._plays = self._plays
        if after.inside is self.inside or (
            is_checked and before != self._facts(Guard(self.inside))
        ):
            raise self._fault("play", "must return a new state, and leave this one as it is")
        return after

    def _facts(self, reading: "Guard") -> object:
        """Return what two readings of this state must agree on. Its moves may come in any order."""
        if reading.outcome:
            return reading.outcome
        moves = reading.legal_moves
        return reading.turn, len(moves) if self.has_fresh_moves else set(moves)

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
