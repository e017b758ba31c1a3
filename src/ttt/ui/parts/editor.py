"""What the screen for bots can ask of its editor and its worker, once they have arrived."""

from collections.abc import Callable
from typing import Literal

from ttt.ui.parts import runs
from ttt.ui.parts.actions import message
from ttt.ui.parts.effects import ForEditor


@message
class ShowCode(ForEditor):
    code: str
    line: int | None  # to mark


@message
class Ask(ForEditor):
    """It stops whatever is running. The answers come as `Reports`."""

    request: runs.Request


@message
class Stop(ForEditor):
    pass


@message
class PickFile(ForEditor):
    selector: str


@message
class ReadBot(ForEditor):
    """Read at most so many bytes of the file that was chosen. The answer is `Opened`."""

    selector: str
    most_bytes: int


@message
class SaveBot(ForEditor):
    """Write `text`, which is `code` made fit for a file. The answer is `Saved`."""

    code: str
    text: str
    name: Callable[[float], str]  # for a save at this time
    may_ask_where: bool


@message
class Opened:
    name: str
    data: bytes | None  # None if the file could not be read


@message
class Saved:
    """Only `written` is confirmed. A browser says nothing of what became of a download."""

    name: str
    code: str
    how: Literal["written", "downloaded", "abandoned"]


@message
class Edited:
    code: str


@message
class Reports:
    """All that the worker has said since the last drawing. Only the last can end a request."""

    reports: tuple[runs.Report, ...]
