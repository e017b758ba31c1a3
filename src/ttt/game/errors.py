"""What the engine raises for bad input. Every message is one line, fit to show a player."""

from numbers import Integral
from types import UnionType
from typing import NamedTuple


class MoveNumber(NamedTuple):
    """The part of an error that says which move of a game was refused, counted from 1."""

    number: int

    def __str__(self) -> str:
        return f"move {self.number}: "


class Unreadable(NamedTuple):
    """The part of an error that quotes what was given in place of a move."""

    given: object

    def __str__(self) -> str:
        return f"cannot {'read' if isinstance(self.given, str) else 'play'} {shown(self.given)}: "


class GameError(ValueError):
    """Input that the engine refuses.

    Its arguments are the parts of its message, in order. A part is text, or data that a caller may
    want to use or to word in its own way: a `MoveNumber`, an `Unreadable`, or a game's `Rules`.
    """

    def __str__(self) -> str:
        return "".join(map(str, self.args))

    @property
    def move_number(self) -> int:
        """The number of the move that was refused, or 0 if the fault lies in no one move."""
        return next((part.number for part in self.args if isinstance(part, MoveNumber)), 0)


class NotationError(GameError):
    """Text that cannot be read as a move or a position."""


class IllegalMoveError(GameError):
    """A move or position that can be read, but breaks the rules."""


def require(value: object, kind: type | UnionType, what: str) -> None:
    """Refuse a value of another type, with a message such as "depth must be a whole number"."""
    if not isinstance(value, kind):
        raise GameError(f"{what}, not {shown(value)}")


def require_count(value: object, name: str, least: int = 1) -> int:
    """Return a whole number of any type, such as NumPy's, as an int. Refuse all else."""
    if not isinstance(value, Integral) or int(value) < least:
        raise GameError(f"{name} must be a whole number from {least}, not {shown(value)}")
    return int(value)


def shown(value: object) -> str:
    """Return any value, made short and printable for a message."""
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, tuple) and len(value) < 5:
        return f"({', '.join('…' if isinstance(each, tuple) else shown(each) for each in value)})"
    return repr(value) if isinstance(value, int | float | None) else f"a {type(value).__name__}"


def quote(text: str, limit: int = 20) -> str:
    """Return someone's text, made short and printable for a message."""
    if len(repr(text[:limit])) > 3 * limit:
        limit //= 4  # an escape takes up to ten characters
    return repr(text if len(text) <= limit else text[:limit] + "…")
