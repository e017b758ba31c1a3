"""What the page asks of the Python that runs a person's bot, and what that reports.

They travel between the two as JSON.
"""

import json
from typing import Any, NamedTuple, TypeAlias, get_args

from ttt.game.rules import Square

MOVE_SECONDS = 10
OPPONENT_SECONDS = 0.2  # in a match


class Load(NamedTuple):
    code: str


class Move(NamedTuple):
    """The code comes along, in case that Python has been started again since it loaded."""

    code: str
    game: str
    moves: str


class Match(NamedTuple):
    code: str
    game: str
    opponent: str
    games: int


Request: TypeAlias = Load | Move | Match


class Running(NamedTuple):
    """The person's code has begun: to load, or on these moves."""

    moves: str | None


class Reached(NamedTuple):
    """Sent now and then during a long move, so that an endless loop can be pointed at."""

    line: int


class Returned(NamedTuple):
    pass


class Printed(NamedTuple):
    text: str


class Played(NamedTuple):
    """A game of a match has ended. The figures are of all so far."""

    moves: str
    result: str  # the bot's: "won", "drawn" or "lost"
    score: float
    margin: float


class Done(NamedTuple):
    square: Square | None = None  # for a `Move`


class Failed(NamedTuple):
    cause: str  # a sentence
    moves: str | None = None  # of the position that the bot was given
    frames: str = ""  # the person's own
    line: int | None = None
    is_fatal: bool = False  # that Python is of no more use


Report: TypeAlias = Printed | Played | Done | Failed
Message: TypeAlias = Request | Report | Running | Reached | Returned

_KINDS = {kind.__name__: kind for kind in get_args(Message)}


def encode(message: Message) -> str:
    return json.dumps([type(message).__name__, *message])


def decode(text: str) -> Any:
    name, *fields = json.loads(text)
    return _KINDS[name](*fields)
