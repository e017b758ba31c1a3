"""What an exercise says: each step, each question, and the tree for a screen reader."""

from ttt.game.notation import listed
from ttt.textbook.number_tree import Path
from ttt.textbook.steps import Enter, Leave, Prune, Window
from ttt.ui.diagrams.worked import Worked, number
from ttt.ui.trees.model import CUT, GO_ON, Exercise, Question

_MOST_NAMED = 6  # A sentence lists at most so many numbers.
_BOUNDS = {"≤": "at most ", "≥": "at least ", "": ""}


def sentence(model: Exercise) -> str:
    """Return what the step does, with the verdict on the prediction that led here."""
    told = _conclusion(model.work) if model.step == model.last else _step(model)
    answers = model.answers or {}
    if not (question := model.step in answers and model.question_before(model.step)):
        return told
    if question.answer == GO_ON and (window := model.work.at(model.step - 1)[question.path].window):
        alpha, beta = map(number, window)
        how = "only equals" if alpha == beta else "is below"
        told = f"α = {alpha} {how} β = {beta}, so there is no cut. {told}"
    if model.step == model.last:
        asked = [(given, model.question_before(step)) for step, given in answers.items()]
        right = sum(given == each.answer for given, each in asked if each)
        told = f"{_step(model)} {told} You predicted {right} of {len(asked)} correctly."
    verdict = "Right." if model.verdict == "right" else f"Wrong: not “{answers[model.step]}”."
    return f"{verdict} {told}"


def asked(work: Worked, question: Question) -> str:
    node = _node(work, question.path)
    if CUT in question.options:
        return f"Does {node} cut the rest of its branches?"
    return f"What value does {node} {'pass up' if question.path else 'end with'}?"


def outline(model: Exercise) -> list[str]:
    """Return a line for each node that has children."""
    work, branches = model.work, model.work.at(model.step)

    def told(path: Path) -> str:
        name, (_, state, _, worth, *_) = _leaf(work, path), branches[path]
        if state == "pruned":
            return f"{name} (cut)"
        if state == "done" and worth and path in work.inner:
            return f"{name} ({_BOUNDS[worth.bound]}{number(worth.score)})"
        return name

    return [
        f"{work.player(path)} node {told(path)} leads to {listed([*map(told, work.below(path))])}"
        for path in work.inner
    ]


def _step(model: Exercise) -> str:
    work, (step, _, path, *_) = model.work, model.frame
    if isinstance(step, Enter) and not path:
        start = f"The search starts at {work.names[()]}."
        return f"{start} MAX wants the highest value, and MIN the lowest."
    if isinstance(step, Enter):
        return f"It goes down to {_node(work, path)}{_window(' with ', step.window)}."
    if isinstance(step, Prune):
        return _cut(model, path, step.window)
    assert isinstance(step, Leave)
    value, (_, _, children, worth, *_) = number(step.score), work.end[path]
    if not (scores := [number(child.worth.score) for child in children if child.worth]):
        told = f"It reads the leaf {_leaf(work, path)}."
    else:
        among = listed(scores) if len(scores) <= _MOST_NAMED else "its values"
        pick = f"the {'highest' if work.tree.is_max(path) else 'lowest'} of {among}"
        pick = pick if len(scores) > 1 else "the one value that it has seen"
        told = f"{_node(work, path)} takes {pick}, which is {value}."
        if worth and worth.bound:
            told += f" After the cuts, that means {_BOUNDS[worth.bound]}{value}."
    parent = work.at(model.step)[path[:-1]]
    if model.is_predicting or not (path and parent.worth):  # The next question may be just that.
        return told
    best = f"{number(parent.worth.score)}{_window(', so ', parent.window)}"
    return f"{told} The best for {work.names[path[:-1]]} so far is {best}."


def _cut(model: Exercise, path: Path, window: Window) -> str:
    work, (alpha, beta) = model.work, map(number, window)
    why = (
        f"MIN can keep the value to {beta} elsewhere, and here it is at least {alpha}"
        if work.tree.is_max(path)
        else f"MAX is sure of {alpha} elsewhere, and gets at most {beta} here"
    )
    names = [work.name(at) for at in work.below(path) if work.is_cut(at)]
    gone = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} branches"
    sign = ">" if model.is_strict else "≥"
    return f"α = {alpha} {sign} β = {beta}: {why}. So {work.names[path]} cuts {gone}."


def _conclusion(work: Worked) -> str:
    cut = [_leaf(work, path) for path in work.leaves if work.is_cut(path)]
    count = "one leaf" if len(cut) == 1 else f"{len(cut)} leaves"
    which = f": {listed(cut)}" if 0 < len(cut) <= _MOST_NAMED else ""
    done = f"It cut {count} of {len(work.leaves)}{which}." if cut else "It read every leaf."
    worth = work.end[()].worth
    assert worth
    return f"Done: {work.names[()]} is worth {number(worth.score)}. {done}"


def _leaf(work: Worked, path: Path) -> str:
    """Return a node's name. That of a named leaf comes with its number."""
    is_named_leaf = path in work.names and path not in work.inner
    return f"{work.names[path]} = {number(work.leaf(path))}" if is_named_leaf else work.name(path)


def _node(work: Worked, path: Path) -> str:
    return f"{work.names[path]} ({work.player(path)})"


def _window(lead: str, window: Window | None) -> str:
    return f"{lead}α = {number(window[0])} and β = {number(window[1])}" if window else ""
