"""What a screen gives the shell. It knows neither the shell nor any other screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from ttt.game.position import Position
from ttt.game.readers.links import Link
from ttt.game.rules import Square
from ttt.markup import Element
from ttt.ui.parts.board_input import KeyPress
from ttt.ui.parts.effects import Effect
from ttt.ui.parts.jobs import Jobs

M = TypeVar("M")
E = TypeVar("E")
Change: TypeAlias = tuple[M, list[Effect]]
Ending: TypeAlias = Literal["win", "draw", "loss"]  # for the person


class Setting(NamedTuple):
    """All that a screen is told of the rest of the page."""

    game: Position  # in progress
    is_wide: bool
    today: int  # days since 1970 began, by the calendar where the person is
    site: str  # This is the address to which a link's fragment is added.
    code: str  # This is the bot in the editor, if that has been opened.


@dataclass(frozen=True)
class Screen(Generic[M, E]):
    """Pure functions over an immutable model `M` and events `E`. A screen has one model."""

    actions: object  # the union of the events that its elements can name
    start: Callable[[], M]
    update: Callable[[M, E], Change[M]]
    view: Callable[[M], list[Element]]  # regions of its template, each with an id
    title: Callable[[M], str]
    from_link: Callable[[Link, M], M]  # raises a `GameError`
    to_link: Callable[[M], str]
    jobs: Callable[[M], Jobs[E]]
    on_key: Callable[[M, KeyPress], E | None]
    # Called when the screen comes into view, and when its setting changes.
    shown: Callable[[M, Setting], Change[M]]

    # The topic that Help opens.
    topic: Callable[[M], str]

    # What an entry of the history keeps when it is left, and how the model returns to that.
    bookmark: Callable[[M], Any] = lambda model: model
    resume: Callable[[M, Any], M] = lambda model, bookmark: bookmark
    # A link that stays in the address whatever is done here, so that a reload finds the place.
    kept_link: Callable[[M], str] = lambda model: ""
    # Whether it shows a position that came from elsewhere, and was not begun here.
    is_borrowed: Callable[[M], bool] = lambda model: False
    # Whether the browser should ask before the person leaves the site.
    has_unsaved: Callable[[M], bool] = lambda model: False

    # Whether its jobs go on while another screen is on show.
    works_unseen: bool = False
    # The bot that is being written on it.
    code: Callable[[M], str] = lambda model: ""

    # What must not be lost when Back revives the page. With None, the screen starts again.
    revived: Callable[[M], M | None] = lambda model: None

    # What is on its board, and how that game has just ended.
    position: Callable[[M], Position] = lambda model: Position()
    ending: Callable[[M], Ending | None] = lambda model: None
    # For the recording of the first game: what the computer may answer, each as likely as the next.
    replies: Callable[[M], Mapping[Square, E]] = lambda model: {}


def full_link(page: str, fragment: str) -> str:
    """Return the link to hand out from the page at this address.

    The address loses its query and any password, which may identify the person. That of a file
    names folders on their device, so there the link is the fragment alone.
    """
    from urllib.parse import urlsplit  # not needed to start the page

    scheme, host, path, _, _ = urlsplit(page)
    site = f"{scheme}://{host.rpartition('@')[2]}{path}" if scheme in ("http", "https") else ""
    return f"{site}#{fragment}"


def write_link(**fields: str | Position) -> str:
    # Nothing here needs escaping, and no dot at the end gets lost as punctuation.
    texts = {key: str(value).replace(" ", "").replace(".", "_") for key, value in fields.items()}
    return "&".join(f"{key}={text}" for key, text in texts.items())
