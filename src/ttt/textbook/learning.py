"""What the two machines that learn have in common, and an exact measure of how well one plays.

A machine keeps a table, and looks a state up in it by a *key*. States that have the same key, such
as a board and its mirror image, are one to it.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import lru_cache
from typing import Any, Protocol, Self, TypeAlias

from ttt.textbook.state import Move, State

Key: TypeAlias = Callable[[Any], Hashable]


def itself(state: Hashable) -> Hashable:
    return state


class Machine(Protocol):
    """A player that learns. It never changes: what it has learned is another machine."""

    @property
    def key(self) -> Key: ...

    def odds(self, state: State) -> dict[Move, float]:
        """Return the chance of each move that it might make."""

    def after(self, game: Sequence[State], own: Collection[int]) -> Self:
        """Return the machine after a finished game, in which it moved from the states at `own`."""


def distinct_moves(state: Any, key: Key) -> dict[Hashable, tuple[Move, State]]:
    """Return the first move that leads to each different state, and that state, by its key."""
    return _distinct_moves(state, key)


@lru_cache(maxsize=16_384)
def _distinct_moves(state: Any, key: Key) -> dict[Hashable, tuple[Move, State]]:
    found: dict[Hashable, tuple[Move, State]] = {}
    for move in state.legal_moves:
        after = state.play(move)
        found.setdefault(key(after), (move, after))
    return found


def chance_of_losing(machine: Machine, start: State, side: str) -> float:
    """Return the exact chance that a machine loses as `side` to the best possible opponent.

    That opponent knows the machine's odds, and takes the move that makes this chance largest.
    """
    known: dict[Hashable, float] = {}

    def chance(label: Hashable, state: State) -> float:
        if label not in known:
            if state.outcome:
                return float(state.outcome not in (side, "draw"))
            following = distinct_moves(state, machine.key).items()
            if state.turn == side:
                odds = machine.odds(state)
                shares = (
                    odds[move] * chance(at, after)
                    for at, (move, after) in following
                    if move in odds
                )
                known[label] = sum(shares)
            else:
                known[label] = max(chance(at, after) for at, (_, after) in following)
        return known[label]

    return chance(machine.key(start), start)
