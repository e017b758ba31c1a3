"""How each algorithm works: its pseudocode with the current line marked, and the tree's key."""

import pkgutil
from functools import cache

from ttt.game.notation import listed
from ttt.markup import Element, element
from ttt.search.depth_first import depth_first
from ttt.search.steps import BackUp, Enter, Expand, Prune, Select, Simulate, Step
from ttt.ui.lab.model import Lab
from ttt.ui.lab.plan import SIMULATIONS, worth
from ttt.ui.parts import names

Line = tuple[int, str, bool]  # its indent, its text, and whether it is the current one


def pseudocode(lab: Lab) -> Element:
    lines = _sampling_lines(lab) if lab.algorithm == "mcts" else _walking_lines(lab)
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


def _walking_lines(lab: Lab) -> list[Line]:
    plan, frame = lab.plan, lab.frame
    position, branch = lab.node(frame.path)
    if isinstance(frame.step, Enter):
        now = "try" if frame.path else "start"
    elif isinstance(frame.step, Prune):
        now = "prune"
    else:
        now = position.turn if branch.children else "result" if position.outcome else "guess"
    high, low = names.sides(position.rules)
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


def _sampling_lines(lab: Lab) -> list[Line]:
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


def key(lab: Lab) -> Element:
    notes = _sampling(lab) if lab.algorithm == "mcts" else _walking(lab)
    return element(
        "div.key",
        element("div.stack", *(element("p", note) for note in notes)),
        source(lab.frame.step) if lab.algorithm == "depth-first" else None,
        id="lab-explanation",
    )


def _walking(lab: Lab) -> list[str]:
    rules = lab.position.rules
    high, low = names.sides(rules)
    if lab.algorithm == "minimax":
        marks = range(1, rules.line)
        sizes, worths = (listed([*map(str, each)], "or") for each in (marks, map(worth, marks)))
        lead = f"{low}'s count less {high}'s" if rules.misere else f"{high}'s count less {low}'s"
        notes = [
            "It looks only so many moves ahead, to its horizon, and there it guesses. A guess has "
            f"a ?, and so has every score that rests on one. Positive is good for {high}, and "
            f"negative for {low}. ✓ marks a certain win, which outweighs any guess.",
            f"A line is open while only one side has marks in it. With {sizes} marks it counts "
            f"{worths}. The guess is {lead}.",
        ]
    else:
        notes = [
            "It follows one game at a time to its end. A draw scores 0, X's wins are positive and "
            "O's are negative. A win is worth 1 plus the squares left empty, so sooner is better."
        ]
    if lab.plan.is_pruning:
        notes.append(
            f"Elsewhere {high} is already sure of α, and {low} of β. Once α reaches β, the moves "
            "that are left cannot matter, and are pruned. The score there, and any that rests on "
            "it, is then only a bound: ≤ is at most, and ≥ at least."
        )
    return [*notes, "▾ counts the positions in a folded branch."]


def _sampling(lab: Lab) -> list[str]:
    knowledge = (
        "The tree holds no move that completes a line, unless every move does."
        if lab.position.rules.misere
        else "Where a line can be completed or must be blocked, the tree holds no other move."
    )
    return [
        "It plays random games, and spends them on the moves that do well. Under each board are "
        "its win rate, in which a draw counts half, and its visits.",
        "Once every move of a position has been tried, it follows the one with the highest sum of "
        "win rate and bonus. With c = 0 it sticks to an early favourite, and with a large c it "
        "spreads its visits evenly.",
        "✓ and “draw” mark proven results. Visits stop at a proven position, so it can have more "
        f"of them than all its moves together. {knowledge}",
    ]
