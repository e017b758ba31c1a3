"""What a person can do with a puzzle, and `update(model, event)`, which answers it."""

from enum import Enum, auto
from typing import TypeAlias, assert_never

from ttt.game.position import Position
from ttt.puzzles.catalogue import Puzzle, daily
from ttt.ui.parts import board_input
from ttt.ui.parts.actions import message
from ttt.ui.parts.board_input import BoardEvent, Request, TypedMove
from ttt.ui.parts.effects import Reveal, Share
from ttt.ui.parts.screen import Change
from ttt.ui.puzzles import words
from ttt.ui.puzzles.jobs import Defended, Demonstrated, Refuted, Report
from ttt.ui.puzzles.model import ANY, Model, Phase, Turn, begin, chosen, following

_SHOW_BOARD = Reveal("#puzzle-board, #puzzle-status")
_SHOW_PUZZLE = Reveal("#title, #puzzle-status")


class Press(Enum):
    UNDO = auto()
    HINT = auto()
    SHOW_SOLUTION = auto()
    NEXT_PUZZLE = auto()
    TODAY = auto()
    SHARE_RESULT = auto()
    COPY_LINK = auto()


@message
class ChooseGame:
    name: str


@message
class ChooseGrade:
    name: str


Action: TypeAlias = Press | ChooseGame | ChooseGrade | TypedMove | Request
Event: TypeAlias = Action | BoardEvent | Report


def update(model: Model, event: Event) -> Change[Model]:
    if isinstance(event, BoardEvent):
        position, refusal = model.position, words.why_not_now(model)
        state, effects, square = board_input.handle(model.input, event, position, refusal)
        model = model._replace(input=state)
        if square is None:
            return model, effects
        return _arrive(model, position.place(square), "judging"), effects
    match event:
        case Press():
            return _press(model, event)
        case ChooseGame(name):
            grade = model.grade if chosen(name, model.grade) else ANY
            return _choose(model._replace(game=name, grade=grade))
        case ChooseGrade(name):
            return _choose(model._replace(grade=name if chosen(model.game, name) else ANY))
        case _:
            return _take_in(model, event), []


def _press(model: Model, button: Press) -> Change[Model]:
    match button:
        case Press.UNDO:
            return _undo(model), [_SHOW_BOARD]
        case Press.HINT:
            return _hint(model), [_SHOW_BOARD]
        case Press.SHOW_SOLUTION if model.moment.phase == "showing":
            return model, [_SHOW_BOARD]
        case Press.SHOW_SOLUTION:
            model = model._replace(
                turns=model.turns[:1], revealed=model.revealed | {model.puzzle.id}
            )
            return model.at(model.start, "showing"), [_SHOW_BOARD]
        case Press.NEXT_PUZZLE:
            return _open(model, following(model))
        case Press.TODAY:
            return (model, [_SHOW_PUZZLE]) if model.is_daily else _open(model, daily(model.today))
        case Press.SHARE_RESULT:
            return model, [Share(model.link, words.result(model), by_sheet=True)] * model.has_result
        case Press.COPY_LINK:
            return model, [Share(model.link)]
        case _:
            assert_never(button)


def _choose(model: Model) -> Change[Model]:
    fits = model.puzzle in chosen(model.game, model.grade)
    return (model, []) if fits else _open(model, following(model))


def _open(model: Model, puzzle: Puzzle) -> Change[Model]:
    return begin(puzzle, model), [_SHOW_PUZZLE]


def _arrive(model: Model, position: Position, phase: Phase) -> Model:
    """`phase` is for a game that goes on."""
    if position.outcome == model.side:
        counted = {model.puzzle.id} - model.revealed
        return model._replace(solved=model.solved | counted).at(position, "solved")
    if position.outcome or phase == "wrong":
        return model._replace(slips=model.slips + 1).at(position, "wrong")
    return model.at(position, phase)


def _take_in(model: Model, report: Report) -> Model:
    match report:
        case Defended(reply, key):
            after = model.position.place(reply)
            if key is not None:
                model = model._replace(turns=(*model.turns, Turn(after, key)))
            return _arrive(model, after, "solving")
        case Refuted(reply, winner):
            return _arrive(model, model.position.place(reply), "wrong").now(winner=winner)
        case Demonstrated(position):
            return model.at(position, "shown" if position.outcome else "showing")
        case _:
            assert_never(report)


def _undo(model: Model) -> Model:
    if model.moment.phase == "solving":
        if len(model.turns) == 1:
            return model.saying("There is nothing to undo.")
        model = model._replace(turns=model.turns[:-1])
    return model.at(model.turns[-1].position, "solving").saying("Taken back.")


def _hint(model: Model) -> Model:
    if refusal := words.why_not_now(model):
        return model.saying(refusal)
    given = min(model.moment.hints + 1, 2)
    model = model._replace(hints=model.hints + given - model.moment.hints).now(hints=given)
    return model.saying(words.hint(model))
