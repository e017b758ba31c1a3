"""What the signs in the tree mean."""

from ttt.game.notation import listed
from ttt.markup import Element, element
from ttt.ui.lab import listings
from ttt.ui.lab.guess import worth
from ttt.ui.lab.model import Lab
from ttt.ui.parts import sides


def key(lab: Lab) -> Element:
    notes = _sampling(lab) if lab.algorithm == "mcts" else _walking(lab)
    return element(
        "div.key",
        element("div.stack", *(element("p", note) for note in notes)),
        listings.source(lab.frame.step) if lab.algorithm == "depth-first" else None,
        id="lab-explanation",
    )


def _walking(lab: Lab) -> list[str]:
    rules = lab.position.rules
    high, low = sides.names(rules)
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
