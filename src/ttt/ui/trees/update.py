"""What a person can do with an exercise, and `update(model, event)`, which answers it."""

from enum import Enum, auto
from functools import partial
from typing import Literal, TypeAlias, assert_never

from ttt.game.errors import GameError
from ttt.markup import to_html
from ttt.textbook import number_tree
from ttt.ui.parts import names
from ttt.ui.parts.actions import message
from ttt.ui.parts.effects import Effect, Focus, Follow, NewPage, Reveal, Save, Share, Shared
from ttt.ui.parts.jobs import Jobs, Send, Tools, Work
from ttt.ui.parts.screen import Change
from ttt.ui.trees.drawing import picture
from ttt.ui.trees.model import SHAPES, Exercise
from ttt.ui.trees.trace import traced

FOLLOW = Follow("#trees-tree", "#trees-tree [data-here]")
_FOCUS_STEP = Focus("#trees-step")


class Press(Enum):
    BACK = auto()
    STEP = auto()
    RUSH = auto()
    RESTART = auto()
    RANDOM_TREE = auto()
    COPY_LINK = auto()


@message
class ChooseSearch:
    name: Literal["minimax", "alpha-beta"]


@message
class SetPredicting:
    is_on: bool


@message
class Predict:
    answer: str


@message
class TypedTree:
    text: str


@message
class ChooseShape:
    name: str


@message
class SavePicture:
    showing: Literal["blank", "step", "answers"]


@message
class Made:
    tree: "number_tree.Tree"


Stepping: TypeAlias = ChooseSearch | SetPredicting | Predict
Action: TypeAlias = Press | Stepping | TypedTree | ChooseShape | SavePicture
Event: TypeAlias = Action | Made | Shared


def wanted(model: Exercise) -> Jobs[Event]:
    return {model.shape: partial(_make, model.shape)} if model.wants_random else {}


def _make(shape: str, tools: Tools) -> Work[Event]:
    """One in which something is cut."""
    while True:
        trace = traced(tree := number_tree.at_random(*SHAPES[shape], tools.rng), True)
        if len(trace.values) < len(trace.nodes):
            break
        yield None
    yield Send(Made(tree))


def update(before: Exercise, event: Event) -> Change[Exercise]:
    model = before._replace(remark="", error="", unsent_link="", wants_random=False)
    match event:
        case TypedTree(text):
            try:
                return update(model, Made(number_tree.parse(text)))
            except GameError as error:
                return model._replace(error=names.sentence(error)), [Reveal("#trees-error")]
        case Made(tree):  # on a page of its own, so that Back returns to the last
            return model._replace(tree=tree).restarted(), [NewPage(), _FOCUS_STEP, FOLLOW]
        case ChooseShape(name):
            return model._replace(shape=name), []
        case Press.RANDOM_TREE:
            return model._replace(wants_random=True), []
        case SavePicture(showing):
            step = {"blank": -1, "step": model.step, "answers": model.last}[showing]
            return model, [Save(f"tree-{showing}.svg", to_html(picture(model, step)))]
        case Press.COPY_LINK:
            return model, [Share(model.link)]
        case Shared(how="copied"):
            return model._replace(remark=event.confirmation), []
        case Shared(_, url):
            return model._replace(unsent_link=url), [Focus("#trees-link-text")]
    model = _stepped(model, event)
    effects: list[Effect] = [Reveal("#trees-stage"), FOLLOW]
    if model.question and event != Press.BACK and not isinstance(event, SetPredicting):
        effects.append(Focus("#trees-asked"))
    elif before.question:
        effects.append(_FOCUS_STEP)
    return model, effects


def _stepped(model: Exercise, event: Stepping | Press) -> Exercise:
    match event:
        case ChooseSearch(name):
            return model._replace(prunes=name == "alpha-beta").restarted()
        case SetPredicting(is_on):
            return model._replace(step=0, answers={}) if is_on else model._replace(answers=None)
        case Predict(answer) if model.question and model.answers is not None:
            answers = {**model.answers, model.step + 1: answer}
            return model._replace(answers=answers).at(model.step + 1)
        case Press.RESTART:
            return model.restarted()
        case Press.RUSH:
            return model.at(model.last)
        case Predict() | Press():
            return model.at(model.step + (event == Press.STEP) - (event == Press.BACK))
        case _:
            assert_never(event)
