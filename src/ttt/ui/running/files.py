"""A bot as a file: reading its bytes, and the name and text with which it is saved."""

import re
import time
from importlib.util import decode_source
from typing import NamedTuple

from ttt.game.errors import GameError

MOST_BYTES = 500_000

_STAMP = r"-\d{8}-\d{6}"
_CODING_LINE = r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+"


class Source(NamedTuple):
    """Code with a name, such as that of its file."""

    name: str
    code: str


def decoded(data: bytes | None) -> str:
    """Return the code in a file as Python would read it, or raise a `GameError` with the cause."""
    if data is None:
        raise GameError("could not be read")
    if len(data) > MOST_BYTES:
        raise GameError(f"is too large to be a bot, at over {MOST_BYTES // 1000} KB")
    if b"\0" in data:
        raise GameError("is not text that Python can read: save it as UTF-8")
    try:
        code = decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise GameError("is not in UTF-8, nor in an encoding that its first line names") from None
    if not code.strip():
        raise GameError("is empty")
    return code


def in_utf_8(code: str) -> str:
    """Return the code with any coding line changed to UTF-8, in which it is about to be saved."""
    return re.sub(_CODING_LINE, r"\g<1>utf-8", code)


def dated(name: str, moment: float) -> str:
    """Return a name for one save, such as `mybot-20270105-143000.py`, that no earlier save has.

    A browser would give a repeated name a number of its own, and not tell the page.
    """
    stem = re.sub(rf"({_STAMP})?\.py$", "", name) if name.endswith(".py") else "mybot"
    return f"{stem}-{time.strftime('%Y%m%d-%H%M%S', time.localtime(moment))}.py"
