"""What a screen can ask of the browser, and the answers that come back."""

from typing import Literal, NamedTuple, TypeAlias

from ttt.ui.parts.actions import message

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
class FetchEditor:
    """The answers are `Fetching` and then `Fetched`."""


class ForEditor:
    """One of the effects in `editor.py`, which is fetched with the editor."""


Effect: TypeAlias = (Focus | Reveal | Follow | ClearField | Share | ReadFile | Save | Sound) | (
    NewPage | FollowLink | FetchEditor | ForEditor
)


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
