"""Each step of a search, and each node of its tree, in one plain sentence."""

import math

from ttt.game.notation import listed
from ttt.game.position import Outcome, Position, other
from ttt.search.steps import Enter, Expand, Leave, Prune, Select, Simulate
from ttt.search.values import winner_of
from ttt.ui.lab.model import Lab
from ttt.ui.lab.tape import Branch, Frame, Path, Window
from ttt.ui.parts import places


def number(score: float) -> str:
    size = "∞" if math.isinf(score) else f"{abs(score):g}"
    return size if score == 0 else f"{'+' if score > 0 else '−'}{size}"


def window(bounds: Window) -> str:
    return f"α {number(bounds[0])}, β {number(bounds[1])}"


def aim(position: Position) -> str:
    return "X maximises" if position.turn == "X" else "O minimises"


def bound(branch: Branch) -> str:
    """The sign that a finished node's score needs if alpha-beta found only a bound."""
    if branch.window and branch.score is not None and branch.size:
        if branch.score <= branch.window[0]:
            return "≤"
        if branch.score >= branch.window[1]:
            return "≥"
    return ""


def result(outcome: Outcome) -> str:
    return "a draw" if outcome == "draw" else f"a win for {outcome}"


def node(path: Path, branch: Branch, position: Position) -> str:
    """The name that a screen reader gives a node."""
    name = places.last_move(position) if path else f"Start. {places.describe(position)[:-1]}"
    if record := branch.record:
        facts = [f"visits {record.visits}"]
        if record.visits:
            facts.append(f"{record.reward / record.visits:.0%} for {other(position.turn)}")
        if record.proven:
            facts.append(f"proven {result(record.proven)}")
    elif branch.state == "done":
        facts = [f"score {_score(branch)}"]
        facts.append(
            result(position.outcome) if position.outcome else f"{branch.size:,} positions below"
        )
    elif branch.state == "open":
        facts = ["being searched"] + [aim(position)] * (not position.outcome)
        if branch.score is not None:
            facts.append(f"best so far {number(branch.score)}")
        if branch.window:
            facts.append(window(branch.window))
    else:
        facts = ["pruned" if branch.state == "pruned" else "not tried yet"]
    return f"{name}: {', '.join(facts)}"


def sentence(lab: Lab) -> str:
    frame = lab.frame
    position, branch = lab.position, frame.tree
    for square in frame.path:
        position = position.place(square)
        branch = next(child for child in branch.children if child.square == square)
    mover = position.turn
    match frame.step:
        case _ if frame.verdict:
            return _conclusion(position, branch, frame)
        case Enter() if not frame.path:
            wish = "highest" if mover == "X" else "lowest"
            return f"The search starts here, where {mover} is to move and wants the {wish} score."
        case Enter():
            ending = ", which ends the game" if position.outcome else ""
            return f"It tries {places.last_move(position)}{ending}."
        case Prune(squares, bounds):
            skipped = "the last move is" if len(squares) == 1 else f"{len(squares)} moves are"
            return (
                f"With {window(bounds)}, {other(mover)} can do at least as well elsewhere "
                f"and need never come here, so {skipped} pruned."
            )
        case Leave(score) if position.outcome:
            return f"This is {result(position.outcome)}, so it passes the score {number(score)} up."
        case Leave():
            pick = "highest" if mover == "X" else "lowest"
            return f"{mover} takes the {pick} score found, {_score(branch)}, and passes it up."
        case Select(()):
            return "Select: it stays at the top, where a move is still untried."
        case Select(path):
            route = listed([places.place(position.rules, square) for square in path], "then")
            return f"Select: weighing good results against few visits, it follows {route}."
        case Expand():
            return f"Expand: it adds {places.last_move(position)} to the tree."
        case Simulate((), outcome):
            return f"Simulate: there is no need, as this is known to be {result(outcome)}."
        case Simulate(squares, outcome):
            moves = listed([places.place(position.rules, square) for square in squares])
            return f"Simulate: it plays {moves} at random, and that is {result(outcome)}."
    return "Back up: every position on the path counts one more visit, and this result."


def _conclusion(root: Position, tree: Branch, frame: Frame) -> str:
    move = f"{root.turn} at {places.place(root.rules, frame.verdict[0])}"
    if tree.score is not None:
        outcome = result(winner_of(tree.score))
        return f"Done: best play scores {number(tree.score)}, {outcome}, for example with {move}."
    if tree.record and tree.record.proven:
        outcome = result(tree.record.proven)
        return f"Done: best play is proven to be {outcome}, for example with {move}."
    return f"Done: after {frame.nodes} simulations, its pick is {move}."


def _score(branch: Branch) -> str:
    prefix = {"≤": "at most ", "≥": "at least ", "": ""}[bound(branch)]
    return prefix + number(branch.score or 0)
