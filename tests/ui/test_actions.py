"""Every action that a view or a template names is handled and has some result, and no other."""

import json
import re
from html.parser import HTMLParser

import pytest

from support.headless import Page, walk
from ttt.puzzles.catalogue import puzzles
from ttt.ui.parts.actions import by_name
from ttt.ui.parts.editor import Edited
from ttt.ui.parts.effects import Fetched, Focus, Reveal, Share, Shared
from ttt.ui.shell.routes import HOME, ROUTES, load
from ttt.ui.shell.update import Action, jobs

CLOSED_SHEET = Shared(Share("moves=5"), "a link", "cancelled")
FAILED, ARRIVED, EDITED = Fetched("failed"), Fetched("whole"), Edited("")
STATES = {
    "play": [
        ("moves=1593", []),
        ("moves=1523", [("typed-move", "6")]),
        ("", [("typed-move", "6"), ("choose-game", "4x4")]),
        ("moves=1593748", [("review",), ("show-values", "on"), ("look-at", 3)]),
        ("moves=1593748", [("look-at", 4)]),
        ("moves=1593748", [("review",), ("look-at", 4), ("show-me",)]),
        ("opponent=link", [("typed-move", "5"), CLOSED_SHEET]),
        ("opponent=link&side=O&moves=14253", []),
        ("opponent=human", []),
    ],
    "puzzles": [
        ("puzzle=1", []),
        ("puzzle=1", [("typed-move", puzzles()["1"].solution), CLOSED_SHEET]),
    ],
    "bot": [
        ("bot=starter", [FAILED]),
        ("bot=starter", [ARRIVED, EDITED, ("play-it",), ("choose-example", "minimax")]),
    ],
    "trees": [("tree=((3,1),(2,4))&step=3", []), ("tree=((3,1),(2,4))&predict=on&step=9", [])],
    "lab": [
        ("lab=minimax&moves=1593", [("step",), ("step",)]),
        ("lab=mcts&game=connect4", [("step",), ("compare",)]),
    ],
}


class Controls(HTMLParser):
    """The controls of the built page, by screen: each an action and what would be sent with it."""

    def __init__(self, html):
        super().__init__()
        self.found, self._screen, self._form = {}, HOME, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self._screen = attributes.get("data-screen", self._screen)
        if name := attributes.get("data-action"):
            control = [name, *values_of(tag, attributes)]
            self.found.setdefault(self._screen, []).append(control)
            control += ["159", ""] * ("data-sends-form" in attributes)
            self._form = control if tag == "form" else None
        elif self._form and tag in ("input", "select"):
            self._form.append("4")

    def handle_endtag(self, tag):
        self._form = None if tag == "form" else self._form


def values_of(tag, attributes):
    if "data-value" in attributes:
        return [attributes["data-value"]]
    if (
        attributes["data-action"] in ("typed-move", "typed-tree")
        or attributes.get("type") == "number"
    ):
        return ["4"]
    return (
        [attributes.get("value", "on")] if tag == "input" and attributes["type"] != "file" else []
    )


def in_views(page):
    for each in page.elements():
        if name := each.attributes.get("data-action"):
            options = [
                option.attributes["value"] for option in walk(each) if option.tag == "option"
            ]
            yield from ([name, option] for option in options)
            if not options:
                yield [name, *values_of(each.tag, each.attributes)]


@pytest.mark.parametrize("name", [HOME, *ROUTES])
def test_what_is_emitted_is_handled_and_what_is_handled_is_emitted(site, name):
    from_views = {each.attributes.get("data-action") for each in Page().elements()}
    start = next(data for path, data in site.items() if path.startswith("assets/start."))
    screens = json.loads(re.search(rb'"beforeend", (".*")', start)[1])
    written = Controls(site["index.html"].decode() + screens).found.get(name, [])
    written = [each for each in written if name != HOME or each[0] not in from_views]
    used = set()
    for link, steps in STATES[name]:
        page = Page(link)
        for step in steps:
            page.use(*step) if isinstance(step, tuple) else page.act(step)
            page.work(0 if step == ("compare",) else 20_000)
        shell, before = page.shell, (page.elements(), jobs(page.shell).keys())
        for control in [*in_views(page), *written]:
            page.shell = shell
            page.use(*control)
            if page.effects or (page.elements(), jobs(page.shell).keys()) != before:
                used.add(control[0])
    shared = by_name(Action).keys()
    unused = {"copy-again"} if name == "bot" else set()  # it has a board, and no link to share
    assert used - shared == by_name(load(name).actions).keys() - unused


@pytest.mark.parametrize("link", ["moves=15", "lab=mcts"])
def test_an_unknown_action_is_an_error(link):
    page = Page(link)
    with pytest.raises(KeyError, match="lab-frobnicate"):
        page.use("lab-frobnicate")


def test_effects_of_different_kinds_differ():
    assert Focus("#a") != Reveal("#a")
