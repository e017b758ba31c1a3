"""An exercise: a tree, the step on show, and the student's predictions."""

import math
from typing import Literal, NamedTuple

from ttt.textbook.number_tree import Tree, parse, write
from ttt.ui.trees.trace import Path, TreeFrame, TreeTrace, is_max, traced

# For random trees, by branching and depth.
SHAPES = {f"{b}-{d}": (b, d) for b, d in ((2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (4, 3), (2, 6))}
FIRST_TREE = parse("((6,9,7),(4,8,1),(10,5,12))")
CUT, GO_ON = "Cut", "Go on"


class Question(NamedTuple):
    """About a node: its value, or whether its other children are cut."""

    path: Path
    options: tuple[str, ...]
    answer: str

    @property
    def is_about_a_cut(self) -> bool:
        return CUT in self.options


class Exercise(NamedTuple):
    tree: Tree = FIRST_TREE
    prunes: bool = True
    step: int = 0
    answers: dict[int, str] | None = None  # by the step that each foretold, under Predict
    shape: str = "3-2"
    wants_random: bool = False

    # These last until the person's next action.
    remark: str = ""
    error: str = ""
    unsent_link: str = ""

    @property
    def trace(self) -> TreeTrace:
        return traced(self.tree, self.prunes)

    @property
    def frame(self) -> TreeFrame:
        return self.trace.frames[self.step]

    @property
    def last(self) -> int:
        return len(self.trace.frames) - 1

    @property
    def is_predicting(self) -> bool:
        return self.answers is not None

    @property
    def question(self) -> Question | None:
        """What must be answered before the next step."""
        if self.answers is None or self.step + 1 in self.answers or self.step == self.last:
            return None
        return self.question_before(self.step + 1)

    @property
    def verdict(self) -> Literal["right", "wrong"] | None:
        """On the prediction that led to this step."""
        given, question = (self.answers or {}).get(self.step), self.question_before(self.step)
        if not (given and question):
            return None
        return "right" if given == question.answer else "wrong"

    @property
    def link(self) -> str:
        """One that sets questions begins at the first step. None ends in a bracket."""
        link = f"lab={'alpha-beta' if self.prunes else 'minimax'}&tree={write(self.tree)}"
        return link + ("&predict=on" if self.is_predicting else f"&step={self.step + 1}")

    def question_before(self, step: int) -> Question | None:
        kind, path, _ = self.trace.frames[step]
        if kind == "up":
            below = self.trace.below(path)
            values = self.trace.values
            # What was cut is offered too, as it is a common slip to count it.
            scores = {values[at].score if at in values else self.trace.leaf(at) for at in below}
            answer = number(values[path].score)
            return Question(path, tuple(map(number, sorted(scores))), answer)
        if kind == "cut":
            return Question(path, (CUT, GO_ON), CUT)
        if not (self.prunes and path and path[-1]):
            return None
        parent = self.trace.frames[step - 1].stack[-1]
        # Until the other side is sure of something, nothing can be cut.
        can_cut = math.isfinite(parent.beta if is_max(path[:-1]) else parent.alpha)
        return Question(path[:-1], (CUT, GO_ON), GO_ON) if can_cut else None

    def at(self, step: int) -> "Exercise":
        """Or at the first question on the way there."""
        model = self._replace(step=max(min(step, self.step), 0))
        while model.step < min(step, self.last) and not model.question:
            model = model._replace(step=model.step + 1)
        return model

    def restarted(self) -> "Exercise":
        return self._replace(step=0, answers={} if self.is_predicting else None)


def number(value: float) -> str:
    return f"{value:g}".replace("-", "−").replace("inf", "∞")
