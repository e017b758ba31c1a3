"""Every action that a view or a template names is handled and has some result, and no other."""

from dataclasses import replace

import pytest

from support.answers import MINIMAX
from support.bots import WorkerHere, read
from support.controls import in_templates, in_view
from support.headless import Page
from ttt.puzzles.catalogue import puzzles
from ttt.ui.bot.lesson import CLASS_FILES
from ttt.ui.bot.model import example
from ttt.ui.parts.actions import by_name
from ttt.ui.parts.effects import Edited, Fetched, Focus, Reveal, Saved, Share, Shared
from ttt.ui.shell.routes import HOME, ROUTES, load
from ttt.ui.shell.update import Action, jobs

CLOSED_SHEET = Shared(Share("moves=5"), "a link", "cancelled")
ARRIVED, EDITED = Fetched("whole"), Edited("")
UNSAVED = Saved("a.py", example("minimax").code, "abandoned")
TWO_BOTS = read(*[("a.py", "def bot(at): return at.legal_moves[0]")] * 2)
GRADE, MATCH, HOLD = ("grade",), ("run-match",), ("run",)
STATES = {
    "play": [
        ("moves=1593", []),
        ("moves=1523", [("typed-move", "6"), ("see-why",)]),
        ("moves=1523", [("typed-move", "6")]),
        ("", [("typed-move", "6"), ("choose-game", "4x4")]),
        ("moves=1593748", [("review",), ("show-values", "on"), ("look-at", 3)]),
        ("moves=1593748", [("look-at", 4)]),
        ("moves=1593748", [("review",), ("look-at", 4), ("show-me",)]),
        ("opponent=link", [("typed-move", "5"), CLOSED_SHEET]),
        ("opponent=link&side=O&moves=14253", []),
        ("opponent=human&game=gomoku", []),
        ("opponent=human&game=reversi", []),
        ("bot=starter", [ARRIVED, MATCH, ("review-game", 0), ("look-at", 2)]),
    ],
    "puzzles": [
        ("puzzle=663", []),
        ("puzzle=1", []),
        ("puzzle=1", [("typed-move", puzzles()["1"].solution), CLOSED_SHEET]),
    ],
    "bot": [
        ("bot=starter&game=4x4", [ARRIVED, GRADE, EDITED, ("try-miss", 0)]),
        ("bot=starter", [ARRIVED, MATCH]),
        (
            "lesson=minimax",
            [ARRIVED, Edited(MINIMAX), ("check",), replace(TWO_BOTS, selector=CLASS_FILES)],
        ),
        ("bot=starter", [ARRIVED, ("play-it",), ("typed-move", "1"), "pause", MATCH]),
        ("bot=starter&game=reversi", [ARRIVED, ("play-it",)]),
        ("bot=starter", [ARRIVED, EDITED, ("play-it",), ("choose-example", "minimax")]),
        ("bot=starter", [ARRIVED, EDITED, ("choose-example", "minimax"), ("replace",), UNSAVED]),
    ],
    "tournament": [
        ("tournament=new", [ARRIVED, TWO_BOTS, HOLD, HOLD, ("choose-player", "a.py")]),
        ("tournament=new", [ARRIVED, TWO_BOTS, "pause", HOLD]),
    ],
    "trees": [
        ("tree=((3,1),(2,4))&step=3", []),
        ("tree=((3,1),(2,4))&predict=on&step=9", [("typed-tree", "1 2 3 4")]),
    ],
    "learner": [
        (
            "learner=beads",
            [("train",), ("start-afresh",), ("step",), ("step",), "pause", ("train",)],
        ),
        ("learner=values", [("step",)]),
    ],
    "sheets": [("sheets=2", [("another-set",)])],
    "lab": [
        ("lab=minimax&moves=1593", [("step",), ("step",)]),
        ("lab=mcts&game=connect4", [("step",), "pause", ("compare",)]),
    ],
}


@pytest.mark.parametrize("name", [HOME, *ROUTES])
def test_what_is_emitted_is_handled_and_what_is_handled_is_emitted(site, name):
    from_views = {each.attributes.get("data-action") for each in Page().elements()}
    written = in_templates(site).get(name, [])
    written = [each for each in written if name != HOME or each.action not in from_views]
    used = set()
    for link, steps in STATES[name]:
        page = Page(link)
        page.tools.start_worker, slices = WorkerHere, 20_000
        for step in steps:
            if step == "pause":  # The work of the later steps is left undone.
                slices = 0
                continue
            page.use(*step) if type(step) is tuple else page.act(step)
            page.work(slices)
        shell, before = page.shell, (page.elements(), jobs(page.shell).keys())
        for control in [*in_view(page), *written]:
            page.shell = shell
            page.use(*control.typing("4"))
            if page.effects or (page.elements(), jobs(page.shell).keys()) != before:
                used.add(control.action)
    shared = by_name(Action).keys() | {action for action in used if action.startswith("#")}
    unused = {"copy-again"} if name == "bot" else set()  # it has a board, and no link to share
    assert used - shared == by_name(load(name).actions).keys() - unused


@pytest.mark.parametrize("link", ["moves=15", "lab=mcts"])
def test_an_unknown_action_is_an_error(link):
    page = Page(link)
    with pytest.raises(KeyError, match="lab-frobnicate"):
        page.use("lab-frobnicate")


def test_effects_of_different_kinds_differ():
    assert Focus("#a") != Reveal("#a")
