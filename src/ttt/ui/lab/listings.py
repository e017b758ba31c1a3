"""Each algorithm in a few lines, with the one that took the current step marked."""

import pkgutil
from functools import cache

from ttt.markup import Element, element
from ttt.search.depth_first import depth_first
from ttt.search.steps import BackUp, Enter, Expand, Prune, Select, Simulate, Step
from ttt.ui.lab.model import Lab
from ttt.ui.lab.plan import SIMULATIONS
from ttt.ui.parts import sides

Line = tuple[int, str, bool]  # its indent, its text, and whether it is the current one


def pseudocode(lab: Lab) -> Element:
    lines = _sampling(lab) if lab.algorithm == "mcts" else _walking(lab)
    items = (
        element("li", element("mark" if is_current else "span", text), data_indent=indent)
        for indent, text, is_current in lines
    )
    return element("ol.pseudocode", *items, aria_label="The algorithm")


def source(step: Step) -> Element:
    """The engine's own depth-first search."""
    marker = f"yield {type(step).__name__}("
    lines = (element("mark" if marker in line else "span", line + "\n") for line in _source_lines())
    return element("pre.source", element("code", *lines))


@cache
def _source_lines() -> list[str]:
    text = (pkgutil.get_data("ttt.search", "depth_first.py") or b"").decode()
    return text.splitlines()[depth_first.__code__.co_firstlineno - 1 :]


def _walking(lab: Lab) -> list[Line]:
    plan, frame = lab.plan, lab.frame
    position, branch = lab.node(frame.path)
    if isinstance(frame.step, Enter):
        now = "try" if frame.path else "start"
    elif isinstance(frame.step, Prune):
        now = "prune"
    else:
        now = position.turn if branch.children else "result" if position.outcome else "guess"
    high, low = sides.names(position.rules)
    is_limited = plan.algorithm == "minimax"
    guessing = [(1, "at depth 0, return a guess", now == "guess")]
    pruning = [
        (2, f"{high} raises α to it; {low} lowers β", False),
        (2, "if α ≥ β, prune the other moves", now == "prune"),
    ]
    return [
        (
            0,
            f"score(position{', depth' * is_limited}{', α, β' * plan.is_pruning}):",
            now == "start",
        ),
        (1, "if the game is over, return its result", now == "result"),
        *guessing * is_limited,
        (1, "for each move:", False),
        (
            2,
            "score it, with depth − 1" if is_limited else "score the position after it",
            now == "try",
        ),
        *pruning * plan.is_pruning,
        (1, f"for {high}, return the highest score", now == "X"),
        (1, f"for {low}, return the lowest", now == "O"),
    ]


def _sampling(lab: Lab) -> list[Line]:
    is_done = bool(lab.frame.verdict)
    phases = {
        Select: "Select: follow the highest sums",
        Expand: "Expand: add one untried move",
        Simulate: "Simulate: play on at random",
        BackUp: "Back up: count the result",
    }
    return [
        (0, f"{SIMULATIONS} times, or until it has a proof:", False),
        *((1, text, type(lab.frame.step) is kind and not is_done) for kind, text in phases.items()),
        (0, "play the best proven or most visited move", is_done),
    ]
