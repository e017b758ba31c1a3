"""What the engine raises for bad input. Every message is one line, fit to show a player."""


class GameError(ValueError):
    """Input that the engine refuses."""


class NotationError(GameError):
    """Text that cannot be read as a move or a position."""


class IllegalMoveError(GameError):
    """A move or position that can be read, but breaks the rules."""


def quote(text: str, limit: int = 20) -> str:
    """Someone's text, made short and printable for a message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
