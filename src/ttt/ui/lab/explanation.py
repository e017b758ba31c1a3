"""What stands beside the tree: the pseudocode, the key, and a closer look at one node."""

import pkgutil
from collections import Counter
from collections.abc import Callable
from functools import cache, reduce
from math import log, sqrt

from ttt.game import art
from ttt.game.look import look_of
from ttt.game.notation import count_of, listed
from ttt.game.position import Mark, Position, positions_from
from ttt.markup import Element, element
from ttt.textbook.steps import BackUp, Enter, Expand, Prune, Select, Simulate, Step, Tally
from ttt.ui.lab import tree, words
from ttt.ui.lab.model import HORIZON_LOSS, Lab
from ttt.ui.lab.plan import SIMULATIONS, open_lines, points, worth
from ttt.ui.parts import names

Line = tuple[int, str, bool]  # its indent, its text, and whether it is the current one

_HEADS = ("Move", "n", "Win rate", "Bonus", "Sum")
_SAMPLING = (
    "It plays random games, and spends them on the moves that do well. Under each board are "
    "its visits, and the win rate of the side that has just moved there, a draw counting half. "
    "✓ and “draw” mark finished games.",
    "Once every move of a position has been tried, it follows the one with the highest sum of "
    "win rate and bonus. With c = 0 it sticks to an early favourite, and with a large c it "
    "spreads its visits evenly.",
    "It knows only the rules, and proves nothing. The Monte Carlo opponent is this search, tuned: "
    "that one also sees wins and blocks at once, and remembers what is proven.",
)


def pseudocode(lab: Lab) -> Element:
    lines = _sampling_lines(lab) if lab.plan.samples else _walking_lines(lab)
    items = (
        element("li", element("mark" if is_current else "span", text), data_indent=indent)
        for indent, text, is_current in lines
    )
    return element("ol.pseudocode", *items, aria_label="The algorithm")


def _source(function: Callable[..., object], step: Step) -> Element:
    """Return the engine's own code, from a function to the end of its file."""
    marker = f"yield {type(step).__name__}("
    lines = (element("mark" if marker in at else "span", at + "\n") for at in _lines(function))
    return element("pre.source", element("code", *lines))


@cache
def _lines(function: Callable[..., object]) -> list[str]:
    package, _, module = function.__module__.rpartition(".")
    text = (pkgutil.get_data(package, f"{module}.py") or b"").decode()
    return text.splitlines()[function.__code__.co_firstlineno - 1 :]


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
    is_limited = plan.has_horizon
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
        (0, f"{SIMULATIONS} times:", False),
        *((1, text, type(lab.frame.step) is kind and not is_done) for kind, text in phases.items()),
        (0, "play the most visited move", is_done),
    ]


def key(lab: Lab) -> Element:
    notes = _SAMPLING if lab.plan.samples else _walking(lab)
    return element(
        "div.key",
        element("div.stack", *(element("p", note) for note in notes)),
        _source(function, lab.frame.step) if (function := lab.plan.entry.source) else None,
        id="lab-explanation",
    )


def _walking(lab: Lab) -> list[str]:
    rules = lab.position.rules
    high, low = names.sides(rules)
    if lab.plan.has_horizon:
        marks = range(1, rules.lines[0].bit_count())
        sizes, worths = (listed([*map(str, each)], "or") for each in (marks, map(worth, marks)))
        ahead, behind = (low, high) if look_of(rules).fatal_shape else (high, low)
        lead = f"{ahead}'s count less {behind}'s"
        notes = [
            "This is minimax with a depth limit. It looks only so many moves ahead, to its "
            "horizon, and there it guesses. A guess has a ?, and so has every score that rests "
            f"on one. Positive is good for {high}, and negative for {low}. ✓ marks a certain "
            "win, which outweighs any guess.",
            f"A line is open while only one side has marks in it. With {sizes} marks it counts "
            f"{worths}. The guess is {lead}.",
        ]
    else:
        notes = [
            "It follows one game at a time to its end. A draw scores 0, X's wins are positive and "
            f"O's are negative. A win is worth {words.WIN_POINTS}, less 1 for each move from "
            "the top of the tree, so sooner is better."
        ]
    if lab.plan.is_pruning:
        notes.append(
            f"Elsewhere {high} is already sure of α, and {low} of β. Once α reaches β, the moves "
            "that are left cannot matter, and are pruned. The score there, and any that rests on "
            "it, is then only a bound: ≤ is at most, and ≥ at least."
        )
    return [*notes, "▾ counts the positions in a folded branch."]


def detail(lab: Lab) -> Element:
    parts = _selection(lab) if lab.plan.samples else _guess(lab) if lab.plan.has_horizon else []
    return element("section.card.stack", *parts, id="lab-detail", hidden=not parts)


def _guess(lab: Lab) -> list[Element]:
    position, _ = lab.node(lab.active)
    if lab.has_missed_a_loss:
        end = reduce(lambda before, move: before.play(move), HORIZON_LOSS, position)
        note = "After columns 4 and 1, Red must block column 3. Yellow wins on top. Try depth 4."
        beside = element("div.beside", _large(end), element("p.note", note))
        return [element("h2", "Beyond the horizon"), beside]
    heading = element("h2", "The guess")
    if position.outcome or not lab.is_at_horizon:
        note = "Tap a board with a ? on the bottom row to see the lines that it counted."
        return [heading, element("div.beside", _large(position), element("p.note", note))]
    tallies = (_tally(position, "X"), _tally(position, "O"))
    return [heading, element("div.beside", *tallies)]


def _tally(position: Position, side: Mark) -> Element:
    name, own = names.side(position.rules, side), position.marks(side)
    lines = open_lines(position, side)
    counts = sorted(Counter((line & own).bit_count() for line in lines).items())
    terms = " + ".join(f"{count}×{worth(marks)}" for marks, count in counts)
    drawn = element("g.counted", *art.bands(position.rules, lines), data_tint=name)
    label = f"{name} has {count_of(len(lines), 'open line')}"
    total = f"{name}: {points(position, side)}"
    return element(
        "figure",
        tree.picture(position, drawn, label=label),
        element("figcaption", element("strong", total), element("span.note", terms)),
    )


def _selection(lab: Lab) -> list[Element]:
    """Of the node that was chosen, or else of the root."""
    path, step = lab.selected or (), lab.frame.step
    position, branch = lab.node(path)
    assert branch.record
    is_passing = isinstance(step, Select) and step.path[: len(path)] == path
    followed = lab.frame.path[len(path) :][:1] if is_passing else ()
    rows = [
        element(
            "tr",
            element("th", names.move(position.rules, child.move), scope="row"),
            *(element("td", cell) for cell in _cells(lab, child.record, branch.record)),
            aria_current="true" if (child.move,) == followed else None,
        )
        for child in branch.children
        if child.record and child.record.visits
    ]
    heads = (element("th", head, scope="col") for head in _HEADS)
    shown, _ = lab.node(lab.active)
    if isinstance(step, Simulate) and lab.selected is None:
        shown = positions_from(shown, step.moves)[-1]
    visits = f"N = {branch.record.visits} is this position's visits, and n is the move's."
    formula = (element("strong", "bonus = c √(ln N / n)"), element("span.note", visits))
    return [
        element("h2", f"{words.mover(position)}'s choice {'here' if path else 'at the top'}"),
        element("div.beside.formula", _large(shown), element("p", *formula)),
        element(
            "table",
            element("caption.unseen", "The win rate and the bonus of each move"),
            element("thead", element("tr", *heads)),
            element("tbody", *rows),
            hidden=not rows,
        ),
    ]


def _cells(lab: Lab, move: Tally, parent: Tally) -> tuple[str, ...]:
    """The visits, the two parts of `ucb1`, and their sum. As rounded, they still add up."""
    rate = move.wins / move.visits
    total = rate + lab.plan.exploration * sqrt(log(parent.visits) / move.visits)
    rate, total = round(rate, 2), round(total, 2)
    return str(move.visits), f"{rate:.2f}", f"{total - rate:.2f}", f"{total:.2f}"


def _large(position: Position) -> Element:
    return tree.picture(
        position, *look_of(position.rules).strike(position), label=names.describe(position)
    )
