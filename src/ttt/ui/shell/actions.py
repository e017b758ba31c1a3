"""What can happen to the page as a whole."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias


class Press(Enum):
    HOME = auto()
    EARLIER_GAME = auto()
    CLOSE_HELP = auto()
    DISMISS = auto()


@dataclass(frozen=True)
class ShowScreen:
    name: str


@dataclass(frozen=True)
class ShowHelp:
    topic: str


Action: TypeAlias = Press | ShowScreen | ShowHelp


class Way(Enum):
    """How a link came."""

    AT_LAUNCH = auto()
    CLICKED = auto()
    PASTED = auto()  # the browser has made an entry for it


@dataclass(frozen=True)
class OpenLink:
    fragment: str
    way: Way


@dataclass(frozen=True)
class Arrived:
    """Back or Forward led to this entry of the history."""

    index: int


@dataclass(frozen=True)
class Resized:
    is_wide: bool


@dataclass(frozen=True)
class ToPage:
    """A screen's own event. It is dropped unless that page is still on show."""

    key: int
    event: object


Event: TypeAlias = Action | OpenLink | Arrived | Resized | ToPage
