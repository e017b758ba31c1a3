"""The lab's words: scores, nodes, and the sentence above the tree."""

import math

from ttt.game.look import look_of
from ttt.game.notation import capital, count_of, listed
from ttt.game.position import Outcome, Position, other
from ttt.game.rules import Rules, Square
from ttt.textbook.score import Score
from ttt.textbook.steps import Enter, Expand, Leave, Prune, Select, Simulate, Tally, Window
from ttt.ui.diagrams.tracer import Branch, Path, Worth
from ttt.ui.lab.model import HORIZON, Lab
from ttt.ui.lab.plan import Plan, points
from ttt.ui.parts import names

WIN_POINTS = 10  # less its moves, a win on nine squares as one number
_MOST_NAMED = 3  # moves


def number(value: float) -> str:
    size = "∞" if math.isinf(value) else f"{abs(value):g}"
    return size if value == 0 else f"{'+' if value > 0 else '−'}{size}"


def result(outcome: str, rules: Rules | None = None) -> str:
    winner = names.side(rules, outcome) if rules else outcome
    return "a draw" if outcome == "draw" else f"a win for {winner}"


def winner_of(score: Score) -> Outcome:
    return "X" if score.result > 0 else "O" if score.result else "draw"


def tick(rules: Rules, outcome: Outcome) -> str:
    """A result, to fit under a small board."""
    return "draw" if outcome == "draw" else f"{names.side(rules, outcome)[0]} ✓"


def mover(position: Position) -> str:
    return names.side(position.rules, position.turn)


def aim(position: Position) -> str:
    return "maximises" if position.turn == "X" else "minimises"


def window(plan: Plan, bounds: Window, *, briefly: bool = False) -> list[str]:
    alpha, beta = (_score(plan, score, briefly) for score in bounds)
    return [f"α = {alpha}", f"β = {beta}"]


def figure(plan: Plan, worth: Worth) -> str:
    """To fit under a small board."""
    if worth.is_guess:
        return f"{worth.bound}{number(worth.score.estimate)}?"
    if plan.has_horizon and not worth.score.result:
        return f"{worth.bound}draw"
    return _bound(plan, worth) + _score(plan, worth.score, briefly=True)


def spoken(plan: Plan, worth: Worth) -> str:
    prefix = {"≤": "at most ", "≥": "at least ", "": ""}[_bound(plan, worth)]
    if worth.is_guess:
        return f"a guess of {prefix}{number(worth.score.estimate)}"
    is_draw = plan.has_horizon and not worth.score.result
    return prefix + (result("draw") if is_draw else _score(plan, worth.score))


def node(plan: Plan, path: Path, branch: Branch, position: Position) -> str:
    """The name that a screen reader gives a node."""
    rules = position.rules
    name = names.last_move(position) if path else f"Start. {names.describe(position)[:-1]}"
    if record := branch.record:
        facts = [count_of(record.visits, "visit") if record.visits else "never visited"]
        if record.visits and path:
            side = names.side(rules, other(position.turn))
            facts.append(f"{record.wins / record.visits:.0%} for {side}")
        if position.outcome:
            facts.append(result(position.outcome, rules))
    elif branch.state == "done" and branch.worth:
        facts = ["score " * (not plan.has_horizon) + spoken(plan, branch.worth)]
        if branch.size:
            facts.append(f"{count_of(branch.size, 'position')} below")
        elif not position.outcome:
            facts.append("at the horizon")
        elif not plan.has_horizon:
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
    win = worth.score.result
    is_plain_win = plan.has_horizon and win and (win > 0) == (worth.bound == "≥")
    return "" if is_plain_win else worth.bound


def _score(plan: Plan, score: Score, briefly: bool = False) -> str:
    """Beside guesses, a win has no number: any guess is less."""
    if not score.result:
        return number(score.estimate)
    if not plan.has_horizon or math.isinf(score.result):
        return number(score.result * (WIN_POINTS - score.plies))
    rules, winner = plan.position.rules, winner_of(score)
    return tick(rules, winner) if briefly else result(winner, rules)


def sentence(lab: Lab) -> str:
    position, branch = lab.node(lab.active)
    if lab.remark:
        return lab.remark
    if lab.selected is not None:
        return _about_node(lab, position, branch)
    if lab.frame.verdict:
        missed = " But Yellow answers column 1, and wins at depth 4." * lab.has_missed_a_loss
        if lab.plan == HORIZON._replace(depth=4):
            missed = " It now sees that column 4 loses to column 1."
        return _conclusion(lab, branch) + missed
    if lab.plan.samples:
        return _sampling_step(lab, position)
    return _walking_step(lab, position, branch)


def _walking_step(lab: Lab, position: Position, branch: Branch) -> str:
    plan, side = lab.plan, mover(position)
    pick = "highest" if position.turn == "X" else "lowest"
    match lab.frame.step, branch.worth:
        case Enter(), _ if lab.frame.path:
            ending = ", which ends the game" if position.outcome else ""
            return f"It tries {names.last_move(position)}{ending}."
        case Prune(squares, bounds), _:
            return _cut(plan, position, bounds, squares)
        case Leave(), Worth() as worth if branch.children:
            score = spoken(plan, worth)
            return f"{side} takes the {pick} score found, {score}, and passes it up."
        case Leave(), Worth() as worth:
            return _leaf(plan, position, worth)
    if plan == HORIZON:
        return (
            f"Run to the end, and note which move looks best at depth {plan.depth}. "
            f"At depth {plan.depth + 1} it loses: the danger lay just over the horizon."
        )
    return f"The search starts here, where {side} is to move and wants the {pick} score."


def _sampling_step(lab: Lab, position: Position) -> str:
    rules = position.rules
    match lab.frame.step:
        case Select(()):
            return "Select: it stays at the top, where a move is still untried."
        case Select(path):
            route = listed([names.move(rules, square) for square in path], "then")
            return f"Select: it follows the highest sums, to {route}."
        case Expand():
            return f"Expand: it adds {names.last_move(position)} to the tree."
        case Simulate(squares, outcome):
            end = result(outcome, rules)
            if not squares:
                return f"Simulate: there is no need, as the game has ended in {end}."
            return f"Simulate: it plays {_moves(position, squares)} at random, and that is {end}."
    return "Back up: every position on the path counts one more visit, and this result."


def _conclusion(lab: Lab, tree: Branch) -> str:
    plan, rules = lab.plan, lab.position.rules
    move = names.last_move(lab.position.place(lab.frame.verdict[0]))
    if tree.record:
        visits = [child.record.visits for child in tree.children if child.record]
        done, level = f"Done: after {lab.frame.nodes} simulations", visits.count(max(visits))
        if level > 1:
            return f"{done}, {level} moves tie for the most visits. It picks {move}."
        return f"{done}, the most visited move is {move}."
    assert tree.worth
    if tree.worth.is_guess:
        return f"Done: at depth {plan.depth} it picks {move}, on {spoken(plan, tree.worth)}."
    score = tree.worth.score
    verb = "is" if plan.has_horizon else f"scores {_score(plan, score)},"
    outcome = result(winner_of(score), rules)
    return f"Done: best play {verb} {outcome}, for example with {move}."


def _about_node(lab: Lab, position: Position, branch: Branch) -> str:
    plan, worth = lab.plan, branch.worth
    if branch.record:
        return _visits(position, branch.record, is_root=not lab.active)
    if branch.state == "pruned" and branch.window:
        above, parent = lab.node(lab.active[:-1])
        return f"Never tried. {_cut(plan, above, branch.window, _pruned(parent))}"
    if branch.state == "waiting":
        return "The search has not tried this move yet."
    if branch.state == "open" or not worth:
        so_far = f" The best so far is {spoken(plan, worth)}." if worth else ""
        return f"This position is still being searched.{so_far}"
    if not branch.children:
        return _leaf(plan, position, worth)
    told = f"{capital(spoken(plan, worth))}, from {count_of(branch.size, 'position')}."
    if cut := _pruned(branch):
        told += f" It pruned {_moves(position, cut)}"
        told += ", so the exact score is unknown." if worth.bound else "."
    elif worth.bound:
        told += " The exact score is unknown, since moves were pruned below."
    return told + " To save memory, only the line that gave it is kept." * branch.is_trimmed


def _leaf(plan: Plan, position: Position, worth: Worth) -> str:
    rules = position.rules
    if position.outcome and plan.has_horizon:
        return f"This is {result(position.outcome, rules)}: a result, not a guess."
    if position.outcome:
        return f"This is {result(position.outcome)}, which scores {spoken(plan, worth)}."
    first, second = names.sides(rules)
    danger = ", and here lines are a danger" if look_of(rules).fatal_shape else ""
    return (
        f"At the horizon it must guess. {first}'s open lines count {points(position, 'X')} and "
        f"{second}'s {points(position, 'O')}{danger}, "
        f"so it guesses {number(worth.score.estimate)}."
    )


def _cut(plan: Plan, position: Position, bounds: Window, squares: tuple[Square, ...]) -> str:
    avoider = names.side(position.rules, other(position.turn))
    return (
        f"With {' and '.join(window(plan, bounds))}, {avoider} can do at least as well "
        f"elsewhere, so the search prunes {mover(position)}'s {_moves(position, squares)}."
    )


def _visits(position: Position, record: Tally, is_root: bool) -> str:
    rules, visits = position.rules, count_of(record.visits, "visit")
    if not record.visits:
        return "This position was never visited."
    if position.outcome:
        return f"This is {result(position.outcome, rules)}. It has {visits}."
    if is_root:
        return f"Every simulation starts here: {visits} so far."
    side = names.side(rules, other(position.turn))
    return f"In {visits}, {side} has scored {record.wins / record.visits:.0%} from here."


def _pruned(branch: Branch) -> tuple[Square, ...]:
    return tuple(child.move for child in branch.children if child.state == "pruned")


def _moves(position: Position, squares: tuple[Square, ...]) -> str:
    if len(squares) > _MOST_NAMED:
        return count_of(len(squares), "move")
    return listed([names.move(position.rules, square) for square in squares])
