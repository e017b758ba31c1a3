"""The list of screens, and the one place that loads them."""

from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from ttt.ui.parts.screen import Screen


class Door(NamedTuple):
    """A screen's link in the site's navigation."""

    label: str
    fragment: str  # for a new tab


HOME = "play"
# Each name is also the screen's folder, its template, and the key of its links.
DOORS = {"lab": Door("Search lab", "lab=depth-first")}


@cache
def load(name: str) -> Screen[Any, Any]:
    screen: Screen[Any, Any] = import_module(f"ttt.ui.{name}.screen").SCREEN
    return screen
