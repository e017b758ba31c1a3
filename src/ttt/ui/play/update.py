"""`update(model, event)`: the game's next model, and what the browser should do."""

from typing import TypeAlias, assert_never

from ttt.game import art
from ttt.game.errors import GameError
from ttt.game.rules import Rules
from ttt.ui.parts import board_input, names
from ttt.ui.parts.board import Point, Tap
from ttt.ui.parts.board_input import Digit, TypedMove
from ttt.ui.parts.effects import (
    ClearField,
    Copied,
    Effect,
    FileRead,
    Focus,
    Follow,
    Reveal,
    Shared,
    Unfold,
)
from ttt.ui.parts.screen import Change, Setting
from ttt.ui.play import by_link, coaching, endings, opening, playing, studying, timeline
from ttt.ui.play.actions import (
    Action,
    Ask,
    Choice,
    ChooseBoard,
    ChooseFile,
    ChooseGame,
    ChooseOpponent,
    ChooseSide,
    LookAt,
    OpenGame,
    Press,
    Revisit,
    ShowNumbers,
    ShowValues,
    Study,
)
from ttt.ui.play.choices import HUMAN
from ttt.ui.play.model import Model
from ttt.ui.play.playing import FOCUS_BOARD, SHOW_GAME, SHOW_HINT, SHOW_STATUS
from ttt.ui.play.reports import Hinted, LineGrew, Replied, Report, Reviewed, Valued

Event: TypeAlias = Action | Digit | Tap | Point | Copied | Shared | FileRead | Report

_ANSWERED = (Tap, Digit, TypedMove, Press, Ask, Copied, Shared)


def update(before: Model, event: Event) -> Change[Model]:
    model, effects = _handle(before, event)
    is_answer = model is not before and isinstance(event, _ANSWERED)
    if is_answer and model.moment.remark and model.moment.remark == before.moment.remark:
        model = model.now(is_repeat=not before.moment.is_repeat)
    if model.shown != before.shown and not (model.is_latest and before.is_latest):
        effects = [*effects, Follow(".moves", ".moves [aria-current]")]
    return model, effects


def _handle(model: Model, event: Event) -> Change[Model]:
    match event:
        case Tap(square):
            return playing.attempt(model._replace(cursor=square), event), []
        case Point(square):
            return model._replace(cursor=square), [FOCUS_BOARD]
        case TypedMove():
            after = playing.attempt(model, event)
            if after.epoch == model.epoch:  # selected, so that the next try replaces it
                return after, [Focus("#typed-move"), SHOW_STATUS]
            return after, [ClearField("#typed-move"), Reveal("#board, #typed-move")]
        case Digit():
            return playing.attempt(model, event), [SHOW_STATUS]
        case Press.NEW_GAME:
            return timeline.start(model, model.pairing), []
        case Press.RESET_SCORES:
            model = timeline.without_score(timeline.start(model, model.pairing))._replace(
                displaced=None
            )
            return model.saying("Scores reset."), []
        case Press.NEXT_STEP:
            return _take_next_step(model)
        case Press.RESTORE:
            model = timeline.restore(model)
            return model, [*_for_board(model), FOCUS_BOARD, SHOW_GAME]
        case Press.SEND:
            return by_link.send(model)
        case Shared():
            return by_link.sent(model, event)
        case ChooseFile() | FileRead() | OpenGame():
            return opening.use(model, event)
        case Press.DESCRIBE:
            return model.saying(names.describe(model.position)), [SHOW_STATUS]
        case ChooseGame() | ChooseBoard() | ChooseOpponent() | ChooseSide():
            return _choose(model, event)
        case Ask() | LookAt() | Revisit() | ShowValues() | ShowNumbers():
            return coaching.use(model, event)
        case Study():
            return studying.use(model, event)
        case Copied(url, was_allowed):
            if was_allowed:
                return model.saying("Link copied."), [SHOW_STATUS]
            return model.now(link=url, remark="Copy the link from the box."), [Focus("#link-text")]
        case Replied() | Hinted() | Valued() | Reviewed() | LineGrew():
            return _take_in(model, event)
        case _:
            assert_never(event)


def on_key(model: Model, press: board_input.KeyPress) -> Event | None:
    return studying.on_key(model, press) or board_input.on_key(model.position.rules, press)


def shown(model: Model, setting: Setting) -> Change[Model]:
    model = model._replace(is_wide=setting.is_wide)
    return model, _for_board(model)


def _for_board(model: Model) -> list[Effect]:
    """Squares too small for a finger must not be the only way in."""
    return [Unfold("#typing", art.is_dense(model.pairing.rules) and not model.is_wide)]


def _choose(model: Model, choice: Choice) -> Change[Model]:
    pairing = model.pairing
    match choice:
        case ChooseGame(name):
            pairing = pairing._replace(rules=Rules.parse(name))
        case ChooseBoard(width, height, line, gravity, misere):
            try:
                pairing = pairing._replace(rules=Rules(width, height, line, gravity, misere))
            except GameError as error:
                return model._replace(board_error=names.sentence(error)), []
        case ChooseOpponent(name):
            pairing = pairing._replace(opponent=name)
        case ChooseSide(side):
            pairing = pairing if pairing.opponent == HUMAN else pairing._replace(side=side)
        case _:
            assert_never(choice)
    model = model._replace(board_error="")
    model = model if pairing == model.pairing else timeline.change(model, pairing)
    return model, [*_for_board(model), SHOW_GAME]


def _take_next_step(model: Model) -> Change[Model]:
    step = endings.next_step(model)
    effects: list[Effect] = []
    for action in step.actions if step else ():
        model, effects = _handle(model, action)
    return model.now(awaits_review=model.is_reviewing), effects


def _take_in(model: Model, report: Report) -> Change[Model]:
    if isinstance(report, Reviewed):
        is_current = report.review.game[-1].history == model.game_end.history
        if not (model.is_reviewing and is_current):
            return model, []
        return studying.with_review(model, report.review)
    if isinstance(report, LineGrew):
        is_current = report.proof is model.line
        return studying.with_line(model, report.positions) if is_current else model, []
    if report.epoch != model.epoch:
        return model, []
    match report:
        case Replied(_, (square, reason)):
            return timeline.play(model, square, reason), []
        case Hinted(_, hint):
            return coaching.telling_hint(model.now(hint=hint)), [SHOW_HINT]
        case Valued(_, values, games):
            return model.now(values=values, games=games), []
        case _:
            assert_never(report)
