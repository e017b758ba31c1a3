"""What a screen can ask of the browser, and the answers that come back."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from ttt.game.position import Mark, Position
from ttt.game.rules import Rules, Square
from ttt.ui.parts.actions import message

if TYPE_CHECKING:  # It is loaded on first use.
    from ttt.textbook.learning import Machine

ON_SHOW = "[data-screen]:not([hidden])"  # begins a selector that serves any screen


@message
class Focus:
    selector: str


@message
class Reveal:
    """Scroll the page just enough to show all that matches, or else the first of it."""

    selector: str


@message
class Follow:
    """Scroll within an element, but never the page, to keep a part of it in view."""

    scroller: str
    selector: str


@message
class ClearField:
    selector: str


@message
class Share:
    """Copy the words and the link, or offer them on a touch screen's share sheet."""

    fragment: str
    words: str = ""
    by_sheet: bool = False


@message
class ReadFile:
    """Read the game in the file that was chosen, and put its text into a field."""

    selector: str
    into: str
    most_bytes: int


@message
class Save:
    name: str
    text: str


@message
class Print:
    """Open the browser's dialog for printing."""


class Tone(NamedTuple):
    """In seconds and hertz."""

    delay: float
    length: float
    pitch: int
    last_pitch: int


@message
class Sound:
    tones: tuple[Tone, ...]


@message
class NewPage:
    """The new model is another page, and Back returns to the old one."""


@message
class FollowLink:
    """Open this link to any screen, as if it had been clicked."""

    fragment: str


@message
class Alert:
    """Say in the page's notice that something has failed."""

    text: str


@message
class Visit:
    """Go to another screen, and hand it this event."""

    screen: str
    event: "NamedGame | AskBot | ListGames | Trained"


@message
class FetchEditor:
    """The answers are `Fetching` and then `Fetched`."""


@message
class ShowCode:
    """Put this code into the editor, and mark this line. Each edit comes back as `Edited`."""

    code: str
    line: int | None


@message
class PickFile:
    selector: str


@message
class ReadBots:
    """Read the start of each file that was chosen, unless they are too many. See `BotsRead`."""

    selector: str
    most_bytes: int
    most_files: int


@message
class SaveBot:
    """Write `text`, which is `code` made fit for a file. The answer is `Saved`."""

    code: str
    text: str
    name: Callable[[float], str]  # This gives the name for a save at some time.
    may_ask_where: bool


ForShell: TypeAlias = NewPage | FollowLink | Alert | Visit
ForEditor: TypeAlias = ShowCode | PickFile | ReadBots | SaveBot
Effect: TypeAlias = (Focus | Reveal | Follow | ClearField | Share | ReadFile | Save | Sound) | (
    Print | FetchEditor | ForShell | ForEditor
)


@message
class NamedGame:
    """A game that bots have played, whose first moves were given."""

    end: Position
    given: int
    names: tuple[str, str]  # These are X's and O's.
    bot: Mark | None  # This is the side of the editor's bot, if that played.
    winner: str | None
    forfeit: str


@message
class AskBot:
    """A position for the editor's bot, and the move that was played there before."""

    position: Position
    played: Square | None


@message
class ListGames:
    """This asks for the games of the editor's match."""


@message
class Trained:
    """A machine for the person to play against, as this side."""

    rules: Rules
    machine: "Machine"
    side: Mark


@message
class Edited:
    code: str


@message
class BotsRead:
    files: tuple[tuple[str, bytes | None], ...]  # A file that could not be read has no bytes.
    chosen: int
    selector: str = ""  # This is the input in which they were chosen.


@message
class Saved:
    """Only `written` is confirmed. A browser says nothing of what became of a download."""

    name: str
    code: str
    how: Literal["written", "downloaded", "abandoned"]


@message
class Fetching:
    percent: int


@message
class Fetched:
    outcome: Literal["whole", "failed", "absent"]  # the one-file copy has no editor


@message
class FileRead:
    name: str
    text: str
    refusal: str = ""  # such as "is too large"


@message
class Shared:
    asked: Share
    text: str  # for the person to copy, if it has not left
    how: Literal["shared", "cancelled", "copied", "refused"]

    @property
    def confirmation(self) -> str:
        """The words for a link that has left. One without an address cannot simply be followed."""
        what = "Result" if self.asked.words else "Link"
        told = "Shared." if self.how == "shared" else f"{what} copied."
        if self.how == "copied" and self.asked.by_sheet:
            told += " Paste it to your friend."
        if self.text.rpartition(" ")[2].startswith("#"):
            told += " To open it, paste it into Open a game, under More."
        return told
