"""What the shell shows: its own regions, those of the screen on show, the title and the address."""

from functools import cache

from ttt.markup import Element, element
from ttt.ui.parts.actions import written
from ttt.ui.parts.widgets import button, help_link, switch
from ttt.ui.shell import course, waiting
from ttt.ui.shell.model import Shell
from ttt.ui.shell.routes import HOME, ROUTES
from ttt.ui.shell.update import Press, SetSound, ShowScreen

SITE_TITLE = "Tic-tac-toe"


def view(shell: Shell) -> list[Element]:
    return [
        element("p", shell.alert, id="alert", role="alert"),
        element("h1", shell.screen.title(shell.model), id="title", tabindex=-1),
        _routes(shell.name, shell.source),
        _way_to_source(shell.source),
        help_link(shell.screen.topic(shell.model), "Help", id="help-link"),
        switch("Sound", SetSound, shell.has_sound, id="sound"),
        waiting.region(shell.model),
        course.way_on(shell.step),
        *shell.screen.view(shell.model),
    ]


def title(shell: Shell) -> str:
    name = shell.screen.title(shell.model)
    if shell.topic:
        name = "Learn" if shell.topic == course.TOPIC else "Help"
    return name if name == SITE_TITLE else f"{name} · {SITE_TITLE}"


def address(shell: Shell) -> str:
    """What stands after the `#`."""
    return shell.screen.kept_link(shell.model) or (shell.address.fragment if shell.address else "")


@cache
def _way_to_source(source: str) -> Element:
    back = button(ROUTES[source].way_back, Press.BACK_TO_SOURCE) if source else None
    return element("div", back, id="to-source", hidden=not source)


@cache
def _routes(on_show: str, source: str) -> Element:
    links = (
        element(
            "a",
            route.label,
            href=f"#{route.fragment}",
            id=f"{name}-link",
            **written(ShowScreen(name)),
            hidden=name == on_show or bool(source),  # a phone's header has no room for more
        )
        for name, route in ROUTES.items()
        if route.label
    )
    home = button("Your game", Press.HOME, hidden=on_show == HOME and not source)
    games = element("a", "Games", href="./", **written(Press.SHOW_GAMES), hidden=on_show != HOME)
    return element("div", home, games, *links, help_link(course.TOPIC, "Learn"), id="routes")
