"""What a screen can ask of the browser, and the answers that come back."""

from typing import Literal, TypeAlias

from ttt.ui.parts.actions import message


@message
class Focus:
    selector: str


@message
class Reveal:
    """Scroll the page just enough to show all that matches, or else the first of it."""

    selector: str


@message
class Unfold:
    """Or, when that is no longer wanted, fold again what an earlier one unfolded."""

    selector: str
    is_wanted: bool


@message
class Follow:
    """Scroll within an element, but never the page, to keep a part of it in view."""

    scroller: str
    selector: str


@message
class ClearField:
    selector: str


@message
class CopyLink:
    """Answered by `Copied`."""

    fragment: str


@message
class Share:
    """Open the device's share sheet, or else copy the words and the link. Answered by `Shared`."""

    fragment: str
    words: str = ""


@message
class ReadFile:
    """Put the text of the file that was chosen into a field. Answered by `FileRead`."""

    selector: str
    into: str
    most_bytes: int


@message
class OpenPage:
    """The shell shows this model as a new page of the same screen, and Back returns."""

    model: object


Effect: TypeAlias = (
    Focus | Reveal | Unfold | Follow | ClearField | CopyLink | Share | ReadFile | OpenPage
)


@message
class FileRead:
    text: str
    refusal: str = ""


@message
class Copied:
    url: str
    was_allowed: bool


@message
class Shared:
    fragment: str
    text: str  # for the person to copy, if the clipboard refused it
    how: Literal["shared", "cancelled", "copied", "refused"]
