"""What a person can do with a machine in training, and the jobs that train it."""

from collections import Counter
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import TypeAlias, assert_never

from ttt.game.position import Mark
from ttt.game.rules import Rules
from ttt.meter import Search
from ttt.textbook.beads import Beads
from ttt.textbook.values import Values
from ttt.ui.learner import training
from ttt.ui.learner.model import Looking, Method, Model, Walk
from ttt.ui.learner.training import Course, Sides, Teacher, Terms
from ttt.ui.parts import board_input
from ttt.ui.parts.actions import message
from ttt.ui.parts.board_input import BoardEvent, KeyPress
from ttt.ui.parts.effects import Reveal, Trained, Visit
from ttt.ui.parts.jobs import Jobs, Send, Tools, Work, reporting
from ttt.ui.parts.screen import Change

_SHOW_BOARD = Reveal("#learner-inside")


class Press(Enum):
    TRAIN = auto()
    STOP = auto()
    STEP = auto()
    TAKE_BACK = auto()
    START_AFRESH = auto()
    BRING_BACK = auto()
    PLAY_IT = auto()


@message
class ChooseMethod:
    method: Method


@message
class ChooseGame:
    name: str


@message
class ChooseTeacher:
    teacher: Teacher


@message
class ChooseSides:
    sides: Sides


@message
class ChooseLength:
    games: int


@message
class Tune:
    """Change a reward, the step size or the share of exploring moves, as in `win 3`."""

    setting: str


Choice: TypeAlias = ChooseMethod | ChooseGame | ChooseTeacher | ChooseSides | ChooseLength | Tune
Action: TypeAlias = Press | Choice
Event: TypeAlias = Action | BoardEvent | Course | Walk


def wanted(model: Model) -> Jobs[Event]:
    course, terms = model.course, model.own_terms
    if not model.order:
        return (
            {}
            if course.points
            else {(course.rules, course.machine): partial(_train, course, terms, 0)}
        )
    if model.order.until is None:
        return {model.order: partial(_play_one, course, terms)}
    return {model.order: partial(_train, course, terms, model.order.until)}


def _train(course: Course, terms: Terms, until: int, tools: Tools) -> Work[Event]:
    def work() -> Search[None]:
        nonlocal course
        if not course.points:
            course = yield from training.measured(course, Counter())
        while course.games < until:
            machine, results = course.machine, Counter[str]()
            for number in range(course.games, min(training.next_point(course.games), until)):
                yield None
                played = training.play(course.rules, machine, terms, number, tools.rng)
                machine = played.teaching(machine)
                results[played.result] += 1
            course = yield from training.measured(course._replace(machine=machine), results)

    yield from reporting(work(), tools, lambda: course)


def _play_one(course: Course, terms: Terms, tools: Tools) -> Work[Event]:
    if not course.points:
        course = yield from training.measured(course, Counter())
    played = training.play(course.rules, course.machine, terms, course.games, tools.rng)
    taught = course._replace(machine=played.teaching(course.machine))
    after = yield from training.measured(taught, Counter([played.result]))
    yield Send(Walk(played, course.machine, after))


def update(model: Model, event: Event) -> Change[Model]:
    if isinstance(event, BoardEvent):
        position = model.position
        refusal = "That game is over. Take a move back." if position.outcome else ""
        state, effects, square = board_input.handle(model.input, event, position, refusal)
        if square is None:
            return model._replace(input=state), effects
        return model._replace(input=state.cleared(), board=Looking(position.place(square))), effects
    model = model._replace(
        input=model.input if isinstance(event, Course) else model.input.cleared()
    )
    match event:
        case Press():
            return _press(model, event)
        case Course():
            is_done = not model.order or event.games == model.order.until
            return model.with_course(event)._replace(order=None if is_done else model.order), []
        case Walk():
            return model._replace(order=None, board=event), [_SHOW_BOARD]
        case _:
            return _choose(model, event), []


def on_key(model: Model, press: KeyPress) -> Event | None:
    return board_input.on_key(model.rules, press) or (
        Press.STEP if press.steps == 1 and press.square is None else None
    )


def _choose(model: Model, choice: Choice) -> Model:
    terms, machine = model.own_terms, model.course.machine
    match choice:
        case ChooseMethod(method):
            return model if method == model.method else model.at_rest()._replace(method=method)
        case ChooseGame(name):
            return model.at_rest()._replace(rules=Rules.parse(name))
        case ChooseLength(games):
            return model._replace(length=games)
        case ChooseTeacher(teacher):
            terms = terms._replace(teacher=teacher)
        case ChooseSides(sides):
            terms = terms._replace(sides=sides)
        case Tune(setting):
            name, number = setting.split()
            if isinstance(machine, Beads):
                machine = replace(machine, rewards=machine.rewards._replace(**{name: int(number)}))
            elif isinstance(machine, Values) and name == "step":
                machine = replace(machine, step=float(number))
            else:
                terms = terms._replace(exploring=float(number))
        case _:
            assert_never(choice)
    both = (terms, model.terms[1]) if model.method == "beads" else (model.terms[0], terms)
    return model.at_rest().with_course(model.course._replace(machine=machine))._replace(terms=both)


def _press(model: Model, button: Press) -> Change[Model]:
    course, board = model.course, model.board
    match button:
        case Press.TRAIN if not model.order:
            return model.ordering(course.games + model.length), [Reveal("#learner-record")]
        case Press.STOP:
            return model._replace(order=None), []
        case Press.STEP if isinstance(board, Walk) and board.step < board.last:
            model = model._replace(board=(walk := board._replace(step=board.step + 1)))
            return model.with_course(walk.after) if walk.step == walk.last else model, [_SHOW_BOARD]
        case Press.STEP:
            return model.ordering(None), []
        case Press.TAKE_BACK:
            position = model.position
            return model._replace(board=Looking(position.undo() if position.ply else position)), []
        case Press.START_AFRESH:
            machine = course.machine
            assert isinstance(machine, Beads | Values)
            fresh = (
                replace(machine, boxes={})
                if isinstance(machine, Beads)
                else replace(machine, table={})
            )
            model = model.at_rest().with_course(Course(course.rules, fresh))
            return model._replace(forgotten=course if course.games else model.forgotten), []
        case Press.BRING_BACK if model.forgotten:
            back = model.forgotten
            method: Method = "beads" if isinstance(back.machine, Beads) else "values"
            model = model.at_rest()._replace(method=method, rules=back.rules)
            replaced = model.course if model.course.games else None
            return model.with_course(back)._replace(forgotten=replaced), []
        case Press.PLAY_IT:
            side: Mark = (
                "O" if model.own_terms.sides == "X" and model.own_terms.teacher != "itself" else "X"
            )
            return model, [Visit("play", Trained(course.rules, course.machine, side))]
        case Press.TRAIN | Press.BRING_BACK:
            return model, []
        case _:
            assert_never(button)
