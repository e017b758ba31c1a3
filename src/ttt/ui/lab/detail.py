"""A closer look at one node: how its guess was made, or how MCTS chooses among its moves."""

from collections import Counter
from functools import reduce
from math import log, sqrt

from ttt.game import art
from ttt.game.notation import count_of
from ttt.game.position import Mark, Position
from ttt.markup import Element, element
from ttt.search.steps import Record, Select, Simulate
from ttt.ui.lab import tree, words
from ttt.ui.lab.model import Lab
from ttt.ui.lab.plan import open_lines, points, worth
from ttt.ui.parts import names


def detail(lab: Lab) -> Element:
    parts = {"minimax": _guess, "mcts": _choice}.get(lab.algorithm, lambda lab: [])(lab)
    return element("section.card.stack", *parts, id="lab-detail", hidden=not parts)


def _guess(lab: Lab) -> list[Element]:
    position, _ = lab.node(lab.active)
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


def _choice(lab: Lab) -> list[Element]:
    """Of the node that was chosen, or else of the root."""
    path, step = lab.selected or (), lab.frame.step
    position, branch = lab.node(path)
    assert branch.record
    is_passing = isinstance(step, Select) and step.path[: len(path)] == path
    followed = lab.frame.path[len(path) :][:1] if is_passing else ()
    rows = [
        element(
            "tr",
            element("th", names.move(position.rules, child.square), scope="row"),
            *(element("td", cell) for cell in _cells(lab, position, child.record, branch.record)),
            aria_current="true" if (child.square,) == followed else None,
        )
        for child in branch.children
        if child.record and child.record.visits
    ]
    heads = (element("th", head, scope="col") for head in ("Move", "Win rate", "Bonus", "Sum"))
    shown, _ = lab.node(lab.active)
    if isinstance(step, Simulate) and lab.selected is None:
        shown = reduce(Position.place, step.squares, shown)
    visits = f"N = {branch.record.visits} counts the visits here, and n a move's."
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


def _cells(lab: Lab, position: Position, move: Record, parent: Record) -> tuple[str, str, str]:
    """As `MonteCarlo` weighs a move. Nothing is left to learn about a proven one."""
    if move.proven == "draw":
        return "draw", "none", "0.50"
    if move.proven:
        return ("wins" if move.proven == position.turn else "loses"), "none", "–"
    rate = move.reward / move.visits
    bonus = lab.plan.exploration * sqrt(log(parent.visits) / move.visits)
    return f"{rate:.2f}", f"{bonus:.2f}", f"{rate + bonus:.2f}"


def _large(position: Position) -> Element:
    return tree.picture(position, *art.strike(position), label=names.describe(position))
