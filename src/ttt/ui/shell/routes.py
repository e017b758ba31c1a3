"""The list of screens, and which of them a link opens."""

from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from ttt.game.readers import links
from ttt.ui.parts.jobs import Tools, Wait, Work, loading
from ttt.ui.parts.screen import Screen


class Route(NamedTuple):
    """A screen's link in the site's navigation."""

    label: str  # without one, only other screens link to it
    fragment: str  # for a new tab. A link is for the first screen whose key it has
    way_back: str  # the button in a game that this screen has opened
    # A screen that runs people's code is fetched when it is first opened. Until then, this is its
    # title.
    title_meanwhile: str = ""
    other_key: str = ""  # A link that has this key is for the screen too.


HOME = "play"
# Each name is also the screen's folder and its template.
ROUTES = {
    "puzzles": Route("Puzzles", "puzzle=daily", "Back to the puzzle"),
    "trees": Route("", "tree=", "Back to the exercise"),
    "sheets": Route("", "sheets=30", "Back to the worksheets"),
    "lab": Route("Search lab", "lab=depth-first", "Back to the lab"),
    "learner": Route("", "learner=beads", "Back to the training"),
    "bot": Route("Write a bot", "bot=starter", "Back to your code", "Write a bot", "lesson"),
    "tournament": Route("", "tournament=new", "Back to the tournament", "Tournament"),
}
LATE = [name for name, route in ROUTES.items() if route.title_meanwhile]


def screen_for(link: links.Link) -> str:
    named = (
        name
        for name, route in ROUTES.items()
        if link.fields.keys() & {route.fragment.partition("=")[0], route.other_key or None}
    )
    return next(named, HOME)


@cache
def load(name: str) -> Screen[Any, Any]:
    screen: Screen[Any, Any] = import_module(f"ttt.ui.{name}.screen").SCREEN
    return screen


def preload(_: Tools) -> Work[object]:
    """Imported all at once as it opens, a screen would stall the page."""
    yield Wait(0.1)
    yield from loading(("pkgutil", "urllib.parse"))
    from pkgutil import iter_modules

    links.read("game=classic")  # compiles the patterns that every link needs
    for name in (name for name in ROUTES if name not in LATE):
        package = import_module(f"ttt.ui.{name}")
        modules = iter_modules(package.__path__, f"{package.__name__}.")
        yield from (Wait(0.02) for _ in loading(module.name for module in modules))
