"""An exercise: a tree, the step on show, and the student's predictions."""

import math
from typing import Literal, NamedTuple

from ttt.textbook.number_tree import NumberTree, Path, parse
from ttt.textbook.steps import Leave, Prune
from ttt.ui.diagrams.tracer import Frame
from ttt.ui.diagrams.worked import Worked, number, worked

# These are for random trees, by branching and depth.
SHAPES = {f"{b}-{d}": (b, d) for b, d in ((2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (4, 3), (2, 6))}
CUT, GO_ON = "Cut", "Go on"


class Question(NamedTuple):
    """A question about a node: its value, or whether its other children are cut."""

    path: Path
    options: tuple[str, ...]
    answer: str


class Exercise(NamedTuple):
    tree: NumberTree = parse("((6,9,7),(4,8,1),(10,5,12))")
    prunes: bool = True
    is_strict: bool = False  # A tie does not cut.
    step: int = 0
    answers: dict[int, str] | None = None  # Under Predict, each is under the step that it foretold.
    shape: str = "3-2"
    wants_random: bool = False

    # These last until the person's next action.
    remark: str = ""
    error: str = ""
    unsent_link: str = ""
    flat: NumberTree | None = None  # These leaves were typed without a shape.

    @property
    def work(self) -> Worked:
        cutting = "strict" if self.is_strict else "ties"
        return worked(self.tree, cutting if self.prunes else "never")

    @property
    def frame(self) -> Frame:
        return self.work.frames[self.step]

    @property
    def last(self) -> int:
        return len(self.work.frames) - 1

    @property
    def is_predicting(self) -> bool:
        return self.answers is not None

    @property
    def hides_answers(self) -> bool:
        return self.is_predicting and self.step < self.last

    @property
    def question(self) -> Question | None:
        """What must be answered before the next step."""
        if self.answers is None or self.step + 1 in self.answers or self.step == self.last:
            return None
        return self.question_before(self.step + 1)

    @property
    def verdict(self) -> Literal["right", "wrong"] | None:
        """The verdict on the prediction that led to this step."""
        given, question = (self.answers or {}).get(self.step), self.question_before(self.step)
        if not (given and question):
            return None
        return "right" if given == question.answer else "wrong"

    @property
    def link(self) -> str:
        """A link that sets questions begins at the first step. None ends in a bracket."""
        parts = [f"lab={'alpha-beta' if self.prunes else 'minimax'}", f"tree={self.tree}"]
        parts += ["root=min"] if self.tree.turn == "O" else []
        parts += ["cut=strict"] if self.is_strict else []
        return "&".join([*parts, "predict=on" if self.is_predicting else f"step={self.step + 1}"])

    def question_before(self, step: int) -> Question | None:
        work, (taken, _, path, *_) = self.work, self.work.frames[step]
        if isinstance(taken, Leave) and path in work.inner:
            # What was cut is offered too, as it is a common slip to count it.
            worths = {at: work.end[at].worth for at in work.below(path)}
            scores = {each.score.estimate if each else work.leaf(at) for at, each in worths.items()}
            return Question(path, tuple(map(number, sorted(scores))), number(taken.score))
        if isinstance(taken, Prune):
            return Question(path, (CUT, GO_ON), CUT)
        if not (path and path[-1] and (window := work.at(step - 1)[path[:-1]].window)):
            return None
        # Until the other side is sure of something, nothing can be cut.
        can_cut = math.isfinite(window[self.tree.is_max(path[:-1])].estimate)
        return Question(path[:-1], (CUT, GO_ON), GO_ON) if can_cut else None

    def at(self, step: int) -> "Exercise":
        """Return the exercise at this step, or at the first question on the way there."""
        model = self._replace(step=max(min(step, self.step), 0))
        while model.step < min(step, self.last) and not model.question:
            model = model._replace(step=model.step + 1)
        return model

    def restarted(self) -> "Exercise":
        return self._replace(step=0, answers={} if self.is_predicting else None)
