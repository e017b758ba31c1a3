"""What the page asks of a worker, whose Python runs one person's code, and what that answers.

The messages travel between the two as JSON.
"""

import json
from typing import Any, NamedTuple, TypeAlias, get_args

from ttt.game.rules import Square

RESET = "reset"  # worker.js answers this itself, by putting Python back as it was at its start.


class Load(NamedTuple):
    """Run a bot's file. Unless it `is_heard`, all that the bot prints is thrown away."""

    code: str
    file: str
    seed: str
    is_heard: bool


class Move(NamedTuple):
    """Ask the bot for its move after these squares."""

    game: str
    squares: tuple[Square, ...]
    seed: str
    may_print_more: bool  # A bot that has printed as much as it may gets a new allowance.


class Check(NamedTuple):
    """Run a student's file, and check it as an answer to this lesson."""

    code: str
    file: str
    lesson: str
    is_heard: bool


Request: TypeAlias = Load | Move | Check


class Begun(NamedTuple):
    """The worker has started, and now runs the file."""


class Reached(NamedTuple):
    """This is sent now and then during long work, so that an endless loop can be pointed at."""

    file: str
    line: int


class Printed(NamedTuple):
    text: str


class Done(NamedTuple):
    """This is the answer to a request, and the time that the person's code took over it."""

    answer: Any
    seconds: float


class Faulted(NamedTuple):
    """The person's code failed. Each place is a file, a line and a function."""

    cause: str
    places: tuple[tuple[str, int, str], ...] = ()
    is_fatal: bool = False  # The worker is of no more use.


Message: TypeAlias = Request | Begun | Reached | Printed | Done | Faulted

CRASHED = Faulted(
    "its Python crashed, as after very deep recursion or when memory runs out", is_fatal=True
)
_KINDS = {kind.__name__: kind for kind in get_args(Message)}


def encode(message: Message) -> str:
    return json.dumps([type(message).__name__, *message])


def decode(text: str) -> Any:
    """Return a message. A bot may break what its worker writes with, which counts as a crash."""
    try:
        name, *fields = json.loads(text)
        return _KINDS[name](*fields)
    except (ValueError, TypeError, KeyError):
        return CRASHED
