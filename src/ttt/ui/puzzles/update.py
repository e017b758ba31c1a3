"""`update(model, event)`: the puzzle's next model, and what the browser should do."""

from typing import TypeAlias, assert_never

from ttt.game import art
from ttt.game.position import Position
from ttt.puzzles.catalogue import Puzzle, daily
from ttt.ui.parts import names
from ttt.ui.parts.board import FOCUSABLE_SQUARE, Point, Tap
from ttt.ui.parts.board_input import Digit, NoMove, TypedMove, meant
from ttt.ui.parts.effects import (
    ClearField,
    Copied,
    CopyLink,
    Effect,
    Focus,
    Reveal,
    Share,
    Shared,
    Unfold,
)
from ttt.ui.parts.screen import Change, Setting
from ttt.ui.puzzles import links, words
from ttt.ui.puzzles.actions import (
    Action,
    ChooseGame,
    ChooseGrade,
    Defended,
    Demonstrated,
    Press,
    Refuted,
    Report,
)
from ttt.ui.puzzles.model import ANY, Model, Phase, Turn, begin, chosen, following

Event: TypeAlias = Action | Digit | Tap | Point | Copied | Shared | Report

_SHOW_BOARD = Reveal("#puzzle-board, #puzzle-status")
_SHOW_PUZZLE = Reveal("#title, #puzzle-status")
_SHOW_STATUS = Reveal("#puzzle-status")


def update(model: Model, event: Event) -> Change[Model]:
    match event:
        case Tap(square):
            return _attempt(model._replace(cursor=square), event), []
        case Digit():
            return _attempt(model, event), [_SHOW_STATUS]
        case TypedMove():
            after = _attempt(model, event)
            if after.epoch == model.epoch:  # selected, so that the next try replaces it
                return after, [Focus("#puzzle-typed-move"), _SHOW_STATUS]
            return after, [ClearField("#puzzle-typed-move"), _SHOW_BOARD]
        case Point(square):
            return model._replace(cursor=square), [Focus(FOCUSABLE_SQUARE)]
        case Press():
            return _press(model, event)
        case ChooseGame(name):
            grade = model.grade if chosen(name, model.grade) else ANY
            return _choose(model._replace(game=name, grade=grade))
        case ChooseGrade(name):
            return _choose(model._replace(grade=name if chosen(model.game, name) else ANY))
        case Copied(text, False) | Shared(_, text, "refused"):
            return model.saying("Copy it from the box.").now(to_copy=text), [Focus("#puzzle-link")]
        case Copied():
            return model.saying("Link copied."), [_SHOW_STATUS]
        case Shared(how=how):
            return model.saying("Result copied.") if how == "copied" else model, []
        case Defended() | Refuted() | Demonstrated():
            return _take_in(model, event) if event.epoch == model.epoch else model, []
        case _:
            assert_never(event)


def shown(model: Model, setting: Setting) -> Change[Model]:
    """Each link opens a page of its own, and the count of those solved is of them all."""
    model = model._replace(
        today=setting.today,
        is_wide=setting.is_wide,
        solved=model.solved.union(*(each.solved for each in setting.siblings)),
        revealed=model.revealed.union(*(each.revealed for each in setting.siblings)),
    )
    model = begin(daily(model.today), model) if model.wants_daily else model
    return model, [_typing(model)]


def _typing(model: Model) -> Effect:
    return Unfold("#puzzle-typing", art.is_dense(model.start.rules) and not model.is_wide)


def _press(model: Model, button: Press) -> Change[Model]:
    match button:
        case Press.UNDO:
            return _undo(model), [_SHOW_BOARD]
        case Press.HINT:
            return _hint(model), [_SHOW_BOARD]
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
            return model, [Share(links.to_link(model), words.result(model))] * model.has_result
        case Press.COPY_LINK:
            return model, [CopyLink(links.to_link(model))]
        case Press.DESCRIBE:
            return model.saying(names.describe(model.position)), [_SHOW_STATUS]
        case _:
            assert_never(button)


def _choose(model: Model) -> Change[Model]:
    fits = model.puzzle in chosen(model.game, model.grade)
    return (model, []) if fits else _open(model, following(model))


def _open(model: Model, puzzle: Puzzle) -> Change[Model]:
    model = begin(puzzle, model)
    return model, [_typing(model), _SHOW_PUZZLE]


def _attempt(model: Model, how: Tap | TypedMove | Digit) -> Model:
    if refusal := words.why_not_now(model):
        return model.saying(refusal)
    move = meant(model.position, how, model.moment.preview)
    if isinstance(move, NoMove):
        return model.saying(move.remark).now(preview=move.preview)
    return _arrive(model, model.position.place(move), "judging")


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
        case Defended(_, reply, key):
            after = model.position.place(reply)
            if key is not None:
                model = model._replace(turns=(*model.turns, Turn(after, key)))
            return _arrive(model, after, "solving")
        case Refuted(_, reply, winner):
            return _arrive(model, model.position.place(reply), "wrong").now(winner=winner)
        case Demonstrated(_, position):
            return model.now(
                position=position, phase="shown" if position.outcome else "showing", remark=""
            )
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
