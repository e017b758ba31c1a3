"""What the shell shows and runs: its own regions, and those of the page on show."""

from ttt.markup import Element, element
from ttt.ui.parts.actions import written
from ttt.ui.parts.jobs import Jobs
from ttt.ui.parts.widgets import button
from ttt.ui.shell.actions import Press, ShowScreen
from ttt.ui.shell.model import Shell
from ttt.ui.shell.screens import DOORS, HOME

SITE_TITLE = "Tic-tac-toe"


def view(shell: Shell) -> list[Element]:
    page = shell.page
    doors = (
        element(
            "a",
            door.label,
            href=f"#{door.fragment}",
            id=f"{name}-link",
            **written(ShowScreen(name)),
            hidden=name == page.name,
        )
        for name, door in DOORS.items()
    )
    has_earlier_game = page.name == HOME and shell.earlier_game is not None
    return [
        element("p", shell.alert, id="alert", role="alert"),
        element(
            "div.buttons",
            button("Back to your earlier game", Press.EARLIER_GAME),
            id="way-back",
            hidden=not has_earlier_game,
        ),
        element("h1", page.screen.title(page.model), id="title", tabindex=-1),
        element(
            "div", button("Your game", Press.HOME, hidden=page.name == HOME), *doors, id="doors"
        ),
        *page.screen.view(page.model),
    ]


def title(shell: Shell) -> str:
    name = "Help" if shell.visit.topic else shell.page.screen.title(shell.page.model)
    return name if name == SITE_TITLE else f"{name} · {SITE_TITLE}"


def jobs(shell: Shell) -> Jobs[object]:
    """A page that is not on show does no work, and takes it up again on its return."""
    page = shell.page
    return {(page.key, key): job for key, job in page.screen.jobs(page.model).items()}
