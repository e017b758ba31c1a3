"""What an exercise says: each step, each question, and the tree for a screen reader."""

from ttt.game.notation import listed
from ttt.ui.trees.model import GO_ON, Exercise, Question, number
from ttt.ui.trees.trace import Open, Path, TreeTrace, is_max

_MOST_NAMED = 6  # numbers in a sentence
_BOUNDS = {"≤": "at most ", "≥": "at least ", "": ""}


def player(path: Path) -> str:
    return "MAX" if is_max(path) else "MIN"


def sentence(model: Exercise) -> str:
    """With the verdict on the prediction that led here."""
    told = _conclusion(model) if model.step == model.last else _step(model)
    answers = model.answers or {}
    if not (question := model.step in answers and model.question_before(model.step)):
        return told
    if question.answer == GO_ON:
        alpha, beta, _ = model.trace.frames[model.step - 1].stack[-1]
        told = f"α = {number(alpha)} is below β = {number(beta)}, so there is no cut. {told}"
    if model.step == model.last:
        asked = [(given, model.question_before(step)) for step, given in answers.items()]
        right = sum(given == each.answer for given, each in asked if each)
        told = f"{_step(model)} {told} You predicted {right} of {len(asked)} correctly."
    verdict = "Right." if model.verdict == "right" else f"Wrong: not “{answers[model.step]}”."
    return f"{verdict} {told}"


def asked(model: Exercise, question: Question) -> str:
    node = _node(model.trace, question.path)
    if question.is_about_a_cut:
        return f"Does {node} cut the rest of its branches?"
    return f"What value does {node} {'pass up' if question.path else 'end with'}?"


def outline(model: Exercise) -> list[str]:
    """A line for each node that has children."""
    trace = model.trace

    def told(path: Path) -> str:
        name = _name(trace, path)
        if trace.is_cut(path, model.step):
            return f"{name} (cut)"
        if trace.ends[path] > model.step or path not in trace.names:
            return name
        value = trace.values[path]
        return f"{name} ({_BOUNDS[value.bound]}{number(value.score)})"

    return [
        f"{player(path)} node {told(path)} leads to {listed([*map(told, trace.below(path))])}"
        for path in trace.names
    ]


def _step(model: Exercise) -> str:
    trace, (kind, path, stack) = model.trace, model.frame
    if kind == "down" and not path:
        return "The search starts at A. MAX wants the highest value, and MIN the lowest."
    if kind == "down":
        return (
            f"It goes down to {_node(trace, path)}{f' with {_window(stack[-1])}' * model.prunes}."
        )
    if kind == "cut":
        return _cut(trace, path, stack[-1])
    value = trace.values[path]
    if kind == "leaf":
        told = f"It reads the leaf {number(value.score)}."
    else:
        scores = [trace.values[at].score for at in trace.below(path) if at in trace.values]
        among = _numbers(scores, "values")
        pick = f"the {'highest' if is_max(path) else 'lowest'} of {among}"
        pick = pick if len(scores) > 1 else "the one value that it has seen"
        told = f"{_node(trace, path)} takes {pick}, which is {number(value.score)}."
        if value.bound:
            told += f" After the cuts, that means {_BOUNDS[value.bound]}{number(value.score)}."
    if model.is_predicting or not stack:  # the next question may be about just that
        return told
    parent, best = trace.names[path[:-1]], stack[-1].best
    assert best is not None
    window = f", so {_window(stack[-1])}" * model.prunes
    return f"{told} The best for {parent} so far is {number(best)}{window}."


def _cut(trace: TreeTrace, path: Path, node: Open) -> str:
    alpha, beta = number(node.alpha), number(node.beta)
    why = (
        f"MIN can keep the value to {beta} elsewhere, and here it is at least {alpha}"
        if is_max(path)
        else f"MAX is sure of {alpha} elsewhere, and gets at most {beta} here"
    )
    cut = [at for at in trace.below(path) if at not in trace.values]
    names = [_name(trace, at) for at in cut]
    gone = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} branches"
    return f"α = {alpha} ≥ β = {beta}: {why}. So {trace.names[path]} cuts {gone}."


def _conclusion(model: Exercise) -> str:
    trace = model.trace
    every = sorted(path for path in trace.nodes if path not in trace.names)
    cut = [trace.leaf(path) for path in every if path not in trace.values]
    count = "one leaf" if len(cut) == 1 else f"{len(cut)} leaves"
    which = f": {_numbers(cut, '')}" * (len(cut) <= _MOST_NAMED)
    work = f"It cut {count} of {len(every)}{which}." if cut else "It read every leaf."
    return f"Done: A is worth {number(trace.values[()].score)}. {work}"


def _name(trace: TreeTrace, path: Path) -> str:
    return trace.names.get(path) or number(trace.leaf(path))


def _node(trace: TreeTrace, path: Path) -> str:
    return f"{trace.names[path]} ({player(path)})"


def _window(node: Open) -> str:
    return f"α = {number(node.alpha)} and β = {number(node.beta)}"


def _numbers(values: list[float], things: str) -> str:
    return listed([*map(number, values)]) if len(values) <= _MOST_NAMED else f"its {things}"
