"""Exercises as the shell sees them, and their links: `lab=minimax&tree=((3,1),(2,4))&step=7`."""

import re
from urllib.parse import unquote

from ttt.game.errors import NotationError, quote
from ttt.game.readers.links import Link
from ttt.textbook import number_tree
from ttt.ui.parts.screen import Screen
from ttt.ui.trees import update, view
from ttt.ui.trees.model import Exercise
from ttt.ui.trees.update import Press


def from_link(link: Link, last: Exercise) -> Exercise:
    link.check_keys("tree", "lab", "step", "predict", "root", "cut")
    text, step = link.fields["tree"], link.fields.get("step", "1")
    if not (step.isdecimal() and len(step) < 9):
        raise NotationError(f"step must be a whole number, not {quote(step)}")
    # A link is read in small letters, but the names of nodes keep their capitals.
    as_typed = re.search(re.escape(text), unquote(link.fragment), re.IGNORECASE)
    turn = "X" if link.choice("root", ("max", "min"), "max") == "max" else "O"
    return Exercise(
        number_tree.parse(as_typed[0] if as_typed else text, turn) if text else last.tree,
        is_strict=link.choice("cut", ("ties", "strict"), "ties") == "strict",
        prunes=link.choice("lab", ("minimax", "alpha-beta"), "alpha-beta") == "alpha-beta",
        answers={} if link.choice("predict", ("on", "off"), "off") == "on" else None,
        shape=last.shape,
    ).at(int(step) - 1)


SCREEN: Screen[Exercise, update.Event] = Screen(
    actions=update.Action,
    start=Exercise,
    update=update.update,
    view=view.view,
    title=lambda model: "Exercises",
    from_link=from_link,
    to_link=lambda model: model.link,
    jobs=update.wanted,
    on_key=lambda model, press: {1: Press.STEP, -1: Press.BACK}.get(press.steps),
    shown=lambda model, setting: (model, [update.FOLLOW]),
    topic=lambda model: "lab",
    resume=lambda model, bookmark: bookmark._replace(wants_random=False),
)
