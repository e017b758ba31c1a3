"""What can happen to the page as a whole."""

from enum import Enum, auto
from typing import TypeAlias

from ttt.ui.parts.actions import message


class Press(Enum):
    HOME = auto()
    EARLIER_GAME = auto()
    CLOSE_HELP = auto()
    DISMISS = auto()


@message
class ShowScreen:
    name: str


@message
class ShowHelp:
    topic: str


Action: TypeAlias = Press | ShowScreen | ShowHelp


class Way(Enum):
    """How a link came."""

    AT_LAUNCH = auto()
    CLICKED = auto()
    PASTED = auto()  # the browser has made an entry for it


@message
class OpenLink:
    fragment: str
    way: Way


@message
class Arrived:
    """Back or Forward led to this entry of the history."""

    index: int


@message
class Resized:
    is_wide: bool


@message
class NewDay:
    today: int


@message
class ToPage:
    """A screen's own event. It is dropped unless that page is still on show."""

    key: int
    event: object


Event: TypeAlias = Action | OpenLink | Arrived | Resized | NewDay | ToPage
