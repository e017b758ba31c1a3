"""Shows one of the screens and one of the help's topics that the build wrote into the page."""

from collections.abc import Iterator
from contextlib import contextmanager

from js import JSON, document, window

from ttt.ui.parts.board_input import FOCUS_BOARD
from ttt.ui.shell.model import Shell
from ttt.ui.shell.view import title
from ttt.ui.shell.waiting import Waiting

_IN_PLACE = JSON.parse('{"preventScroll": true}')


def is_help_open() -> bool:
    return bool(document.getElementById("help").open)


@contextmanager
def keeping_the_focus() -> Iterator[None]:
    """Around a change, move the focus to the board if it would be lost or left behind."""
    focused = document.activeElement
    had_the_cursor = focused.matches(FOCUS_BOARD.selector)
    yield
    is_gone = not focused.isConnected or focused.closest("main [hidden], header [hidden]")
    is_behind = had_the_cursor and not focused.matches(FOCUS_BOARD.selector)
    if (is_gone or is_behind) and not is_help_open():
        square = document.querySelector(FOCUS_BOARD.selector)
        (square or document.getElementById("title")).focus(_IN_PLACE)


class PageFrame:
    def __init__(self) -> None:
        self._scrolled: dict[int, float] = {}  # the help, by the entry of the history

    def show(self, shell: Shell, drawn: Shell | None) -> None:
        if not drawn or title(shell) != title(drawn):
            document.title = title(shell)
        if not drawn or shell.screen is not drawn.screen:
            name = "" if isinstance(shell.model, Waiting) else shell.name
            for screen in document.querySelectorAll("[data-screen]"):
                screen.hidden = screen.getAttribute("data-screen") != name
        if not drawn or shell.topic != drawn.topic:
            self._show_help(shell, drawn)
        if drawn and shell.page != drawn.page:
            window.scrollTo(0, 0)

    def _show_help(self, shell: Shell, drawn: Shell | None) -> None:
        dialog, topic, index = document.getElementById("help"), shell.topic, shell.place
        text = dialog.querySelector(".prose")
        if drawn and drawn.topic:
            self._scrolled[drawn.place] = text.scrollTop
        if not topic:
            dialog.close()
            return
        if dialog.open and not document.getElementById(f"topic-{topic}").hidden:
            return  # it was opened during the wait, and is being read
        for section in dialog.querySelectorAll("section"):
            section.hidden = section.id != f"topic-{topic}"
        if not dialog.open:
            dialog.showModal()
        document.getElementById(f"help-{topic}").focus(_IN_PLACE)
        is_return = drawn and drawn.knows(index) and drawn.history[index] is shell.history[index]
        text.scrollTop = self._scrolled.get(index, 0) if is_return else 0
