"""What can happen to the page (events), and what it can ask of the browser (effects)."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ttt.players.decision import Decision
from ttt.ui.model import Model

if TYPE_CHECKING:
    from ttt.analysis.hints import Hint
    from ttt.analysis.review import Review
    from ttt.search.values import Value
    from ttt.ui.lab.model import Progress


class Control(NamedTuple):
    """A button, choice or field was used. `action` is the element's `data-action`."""

    action: str
    value: str = ""


class Tap(NamedTuple):
    square: int
    by_touch: bool = False


class Key(NamedTuple):
    """A key was pressed on a square of the board."""

    square: int
    key: str
    ctrl: bool = False


class OpenLink(NamedTuple):
    fragment: str


class Copied(NamedTuple):
    url: str
    was_allowed: bool


class Replied(NamedTuple):
    epoch: int
    decision: Decision


class Hinted(NamedTuple):
    epoch: int
    hint: Hint


class Valued(NamedTuple):
    epoch: int
    values: dict[int, Value]
    games: tuple[int, ...]


class Reviewed(NamedTuple):
    moves: tuple[int, ...]
    review: Review


class LabProgressed(NamedTuple):
    progress: Progress


Event: TypeAlias = (
    Control | Tap | Key | OpenLink | Copied | Replied | Hinted | Valued | Reviewed | LabProgressed
)


class Focus(NamedTuple):
    selector: str


class Reveal(NamedTuple):
    """Scroll the page just enough to show an element."""

    selector: str


class ClearField(NamedTuple):
    selector: str


class CopyLink(NamedTuple):
    fragment: str


class ClearAddress(NamedTuple):
    """Take the link out of the address bar, without adding to the history."""


Effect: TypeAlias = Focus | Reveal | ClearField | CopyLink | ClearAddress
Change: TypeAlias = tuple[Model, list[Effect]]

FOCUS_BOARD = Focus('#board [tabindex="0"]')
SHOW_BOARD = Reveal("#table")
SHOW_STATUS = Reveal("#status")
