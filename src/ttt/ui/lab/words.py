"""Scores, and the nodes of a tree, in words and signs."""

import math

from ttt.game.notation import count_of
from ttt.game.position import Outcome, Position, other
from ttt.game.rules import CLASSIC, Rules
from ttt.search.steps import Window
from ttt.search.values import Score, winner_of
from ttt.ui.lab.branches import Branch, Path, Worth
from ttt.ui.lab.plan import Plan
from ttt.ui.parts import places, sides


def number(value: float) -> str:
    size = "∞" if math.isinf(value) else f"{abs(value):g}"
    return size if value == 0 else f"{'+' if value > 0 else '−'}{size}"


def result(outcome: Outcome, rules: Rules = CLASSIC) -> str:
    return "a draw" if outcome == "draw" else f"a win for {sides.name(rules, outcome)}"


def tick(rules: Rules, outcome: Outcome) -> str:
    """A result, to fit under a small board."""
    return "draw" if outcome == "draw" else f"{sides.name(rules, outcome)[0]} ✓"


def mover(position: Position) -> str:
    return sides.name(position.rules, position.turn)


def aim(position: Position) -> str:
    return "maximises" if position.turn == "X" else "minimises"


def window(plan: Plan, bounds: Window, *, briefly: bool = False) -> list[str]:
    alpha, beta = (_score(plan, score, briefly) for score in bounds)
    return [f"α = {alpha}", f"β = {beta}"]


def figure(plan: Plan, worth: Worth) -> str:
    """To fit under a small board."""
    if worth.is_guess:
        return f"{worth.bound}{number(worth.score.estimate)}?"
    if plan.algorithm == "minimax" and not worth.score.win:
        return f"{worth.bound}draw"
    return _bound(plan, worth) + _score(plan, worth.score, briefly=True)


def spoken(plan: Plan, worth: Worth) -> str:
    prefix = {"≤": "at most ", "≥": "at least ", "": ""}[_bound(plan, worth)]
    if worth.is_guess:
        return f"a guess of {prefix}{number(worth.score.estimate)}"
    is_draw = plan.algorithm == "minimax" and not worth.score.win
    return prefix + (result("draw") if is_draw else _score(plan, worth.score))


def node(plan: Plan, path: Path, branch: Branch, position: Position) -> str:
    """The name that a screen reader gives a node."""
    rules = position.rules
    name = places.last_move(position) if path else f"Start. {places.describe(position)[:-1]}"
    if record := branch.record:
        facts = [count_of(record.visits, "visit")]
        if record.visits:
            side = sides.name(rules, other(position.turn))
            facts.append(f"{record.reward / record.visits:.0%} for {side}")
        if record.proven:
            facts.append(f"proven {result(record.proven, rules)}")
    elif branch.state == "done" and branch.worth:
        facts = ["score " * (plan.algorithm != "minimax") + spoken(plan, branch.worth)]
        if branch.size:
            facts.append(f"{count_of(branch.size, 'position')} below")
        elif not position.outcome:
            facts.append("at the horizon")
        elif plan.algorithm != "minimax":
            facts.append(result(position.outcome))
    elif branch.state == "open":
        facts = ["being searched"] + [f"{mover(position)} {aim(position)}"] * bool(branch.children)
        if branch.worth:
            facts.append(f"best so far {spoken(plan, branch.worth)}")
        if branch.window:
            facts += window(plan, branch.window)
    else:
        facts = ["pruned" if branch.state == "pruned" else "not tried yet"]
    return f"{name}: {', '.join(facts)}"


def _bound(plan: Plan, worth: Worth) -> str:
    """Minimax shows only who wins, so a win that may come even sooner needs no sign."""
    win = worth.score.win
    is_plain_win = plan.algorithm == "minimax" and win and (win > 0) == (worth.bound == "≥")
    return "" if is_plain_win else worth.bound


def _score(plan: Plan, score: Score, briefly: bool = False) -> str:
    """Beside guesses, a win has no number: any guess is less."""
    if plan.algorithm != "minimax" or math.isinf(score.win):
        return number(score.win)
    if not score.win:
        return number(score.estimate)
    rules, winner = plan.position.rules, winner_of(int(score.win))
    return tick(rules, winner) if briefly else result(winner, rules)
