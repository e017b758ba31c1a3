"""What the engine raises for bad input. Every message is one line, fit to show a player."""

from types import UnionType


class GameError(ValueError):
    """Input that the engine refuses."""


class NotationError(GameError):
    """Text that cannot be read as a move or a position."""


class IllegalMoveError(GameError):
    """A move or position that can be read, but breaks the rules."""


def require(value: object, kind: type | UnionType, what: str) -> None:
    """`what` says what was needed, such as "depth must be a whole number"."""
    if not isinstance(value, kind):
        raise GameError(f"{what}, not {shown(value)}")


def require_count(value: object, name: str) -> None:
    if not isinstance(value, int) or value < 1:
        raise GameError(f"{name} must be a whole number above 0, not {shown(value)}")


def shown(value: object) -> str:
    """Any value, made short and printable for a message."""
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, tuple) and len(value) < 5:
        return f"({', '.join('…' if isinstance(each, tuple) else shown(each) for each in value)})"
    return repr(value) if isinstance(value, int | float | None) else f"a {type(value).__name__}"


def quote(text: str, limit: int = 20) -> str:
    """Someone's text, made short and printable for a message."""
    if len(repr(text[:limit])) > 3 * limit:
        limit //= 4  # an escape takes up to ten characters
    return repr(text if len(text) <= limit else text[:limit] + "…")
