"""What a person can do with an exercise, and `update(model, event)`, which answers it."""

from enum import Enum, auto
from functools import partial
from typing import Literal, TypeAlias, assert_never

from ttt.game.errors import GameError
from ttt.markup import Element, to_html
from ttt.textbook import number_tree
from ttt.textbook.number_tree import NumberTree
from ttt.ui.diagrams.numbers import picture
from ttt.ui.diagrams.worked import Worked
from ttt.ui.parts import names
from ttt.ui.parts.actions import message
from ttt.ui.parts.effects import Effect, Focus, Follow, NewPage, Reveal, Save, Share, Shared
from ttt.ui.parts.jobs import Jobs, Send, Tools, Work
from ttt.ui.parts.screen import Change
from ttt.ui.trees.model import SHAPES, Exercise

FOLLOW = Follow("#trees-tree", "#trees-tree [data-here]")
_FOCUS_STEP = Focus("#trees-step")


class Press(Enum):
    BACK = auto()
    STEP = auto()
    RUSH = auto()
    RESTART = auto()
    RANDOM_TREE = auto()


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
class CopyLink:
    """Copy the link to the tree that is in the field."""

    text: str


@message
class Group:
    """Give each node over a flat list of leaves so many children."""

    branching: int


@message
class ChooseRoot:
    turn: Literal["X", "O"]


@message
class ChooseTies:
    rule: Literal["ties", "strict"]


@message
class ChooseShape:
    name: str


@message
class SavePicture:
    showing: Literal["blank", "step", "answers"]


@message
class Made:
    tree: NumberTree


Stepping: TypeAlias = ChooseSearch | ChooseRoot | ChooseTies | SetPredicting | Predict
Action: TypeAlias = Press | Stepping | TypedTree | CopyLink | Group | ChooseShape | SavePicture
Event: TypeAlias = Action | Made | Shared


def wanted(model: Exercise) -> Jobs[Event]:
    return {model.shape: partial(_make, model)} if model.wants_random else {}


def _make(model: Exercise, tools: Tools) -> Work[Event]:
    """Make a random tree in which something is cut."""
    while True:
        tree = NumberTree(number_tree.at_random(*SHAPES[model.shape], tools.rng), model.tree.turn)
        if any(map((work := Worked(tree, "strict")).is_cut, work.leaves)):
            break
        yield None
    yield Send(Made(tree))


def branchings(tree: NumberTree) -> list[int]:
    """Return the numbers of children that would suit a tree, if it is a flat list of leaves."""
    count = len(tree.legal_moves) if number_tree.levels(tree.tree) == 1 and not tree.names else 0
    return [branching for branching in range(2, count + 1) if not count % branching]


def update(before: Exercise, event: Event) -> Change[Exercise]:
    model = before._replace(remark="", error="", unsent_link="", flat=None, wants_random=False)
    match event:
        case TypedTree(text) | CopyLink(text):
            return _typed(model, text, then_copies=isinstance(event, CopyLink))
        case Group(branching) if before.flat:
            tree = number_tree.grouped(number_tree.children(before.flat.tree), branching)
            return update(model, Made(before.flat._replace(tree=tree)))
        case Made(tree):  # on a page of its own, so that Back returns to the last
            return model._replace(tree=tree).restarted(), [NewPage(), _FOCUS_STEP, FOLLOW]
        case ChooseShape(name):
            return model._replace(shape=name), []
        case Press.RANDOM_TREE:
            return model._replace(wants_random=True), []
        case Group():
            return model, []
        case SavePicture("answers") if model.hides_answers:
            return model._replace(remark="The answers come once you have reached the end."), []
        case SavePicture(showing):
            known = {"blank": {}, "answers": model.work.end}.get(showing)
            drawn = on_show(model) if known is None else picture(model.work, known)
            return model, [Save(f"tree-{showing}.svg", to_html(drawn))]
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


def on_show(model: Exercise) -> Element:
    here = model.frame.path if model.step < model.last else None
    here = model.question.path if model.question else here
    return picture(model.work, model.work.at(model.step), here, not model.is_predicting)


def _typed(model: Exercise, text: str, *, then_copies: bool) -> Change[Exercise]:
    try:
        tree = number_tree.parse(text, model.tree.turn)
    except GameError as error:
        return model._replace(error=names.sentence(error)), [Reveal("#trees-error")]
    if then_copies and tree == model.tree:
        return model, [Share(model.link)]
    if len(branchings(tree)) > 1:
        return model._replace(flat=tree), [Focus("#trees-flat p")]
    model, effects = update(model, Made(tree))
    return model, [NewPage(), Share(model.link), Focus("#trees-copy")] if then_copies else effects


def _stepped(model: Exercise, event: Stepping | Press) -> Exercise:
    match event:
        case ChooseSearch(name):
            prunes = name == "alpha-beta"
            return model if prunes == model.prunes else model._replace(prunes=prunes).restarted()
        case ChooseRoot(turn):
            return model._replace(tree=model.tree._replace(turn=turn)).restarted()
        case ChooseTies(rule):
            return model._replace(is_strict=rule == "strict").restarted()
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
