"""What the screen for bots can ask of its editor and its worker, once they have arrived."""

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
class Edited:
    code: str


@message
class Reports:
    """All that the worker has said since the last drawing. Only the last can end a request."""

    reports: tuple[runs.Report, ...]
