"""Shows one of the screens and one of the help's topics that the build wrote into the page."""

from js import JSON, document, window

from ttt.ui.parts.board import FOCUSABLE_SQUARE
from ttt.ui.shell.model import Shell
from ttt.ui.shell.view import title

_IN_PLACE = JSON.parse('{"preventScroll": true}')


def is_help_open() -> bool:
    return bool(document.getElementById("help").open)


def rescue_focus() -> None:
    """For when the element that had it is gone."""
    square = document.querySelector(FOCUSABLE_SQUARE)
    (square or document.getElementById("title")).focus(_IN_PLACE)


def show(shell: Shell, drawn: Shell | None) -> None:
    topic = shell.visit.topic
    if not drawn or title(shell) != title(drawn):
        document.title = title(shell)
    if not drawn or topic != drawn.visit.topic:
        dialog = document.getElementById("help")
        for section in dialog.querySelectorAll("section"):
            section.hidden = section.id != f"topic-{topic}"
        if not topic:
            dialog.close()
        elif not dialog.open:
            dialog.showModal()
        dialog.querySelector(".prose").scrollTop = 0
    if not drawn or shell.page.name != drawn.page.name:
        for screen in document.querySelectorAll("[data-screen]"):
            screen.hidden = screen.getAttribute("data-screen") != shell.page.name
    if drawn and shell.page.key != drawn.page.key:
        window.scrollTo(0, 0)
