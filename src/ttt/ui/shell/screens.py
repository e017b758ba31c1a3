"""The list of screens, and the one place that loads them."""

from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from ttt.game import links
from ttt.ui.parts.jobs import Tools, Wait, Work
from ttt.ui.parts.screen import Screen


class Door(NamedTuple):
    """A screen's link in the site's navigation."""

    label: str
    fragment: str  # for a new tab

    @property
    def key(self) -> str:
        """All links with this key are the screen's."""
        return self.fragment.partition("=")[0]


HOME = "play"
# Each name is also the screen's folder and its template.
DOORS = {"puzzles": Door("Puzzles", "puzzle=daily"), "lab": Door("Search lab", "lab=depth-first")}


@cache
def load(name: str) -> Screen[Any, Any]:
    screen: Screen[Any, Any] = import_module(f"ttt.ui.{name}.screen").SCREEN
    return screen


def load_gently(_: Tools) -> Work[object]:
    """Imported all at once as it opens, a screen would stall the page."""
    yield Wait(0.1)
    from pkgutil import iter_modules  # not needed to start the page

    yield None
    import_module("urllib.parse")
    yield None
    next(links.readings("game=classic"))  # compiles the patterns that every link needs
    for name in DOORS:
        package = import_module(f"ttt.ui.{name}")
        for module in iter_modules(package.__path__, f"{package.__name__}."):
            yield Wait(0.02)
            import_module(module.name)
