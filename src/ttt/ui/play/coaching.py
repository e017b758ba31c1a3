"""What the coach's controls do."""

from typing import assert_never

from ttt.ui.parts import places
from ttt.ui.parts.effects import CopyLink
from ttt.ui.parts.screen import Change
from ttt.ui.play import links, timeline
from ttt.ui.play.actions import Ask, CoachAction, LookAt, PlayFrom, ShowValues
from ttt.ui.play.model import Model
from ttt.ui.play.playing import FOCUS_BOARD, SHOW_BOARD, why_not_now


def use(model: Model, action: CoachAction) -> Change[Model]:
    match action:
        case Ask.UNDO:
            if (target := model.undo_target) is None:
                return model.saying("There is nothing to undo."), []
            moves = _moves_between(model, target, model.shown)
            return timeline.take_back(model, target).saying(f"Undone: {moves}."), []
        case Ask.REDO:
            if (target := model.redo_target) is None:
                return model.saying("There is nothing to redo."), []
            moves = _moves_between(model, model.shown, target)
            return timeline.show(model, target).saying(f"Redone: {moves}."), []
        case LookAt(index):
            return timeline.show(model, index), [SHOW_BOARD]
        case PlayFrom(index):
            model = timeline.play_from(model, index).saying("Playing on from here.")
            return model, [FOCUS_BOARD, SHOW_BOARD]
        case Ask.HINT:
            if refusal := why_not_now(model):
                return model.saying(refusal), [SHOW_BOARD]
            return telling_hint(model.now(wants_hint=True)), [SHOW_BOARD]
        case Ask.WHY:
            return model.saying(_last_reason(model)), [SHOW_BOARD]
        case ShowValues(is_on):
            return model._replace(shows_values=is_on), [SHOW_BOARD] if is_on else []
        case Ask.REVIEW:
            if len(model.turns) == 1:
                return model.saying("There are no moves to review yet."), []
            return model._replace(wants_review=not model.wants_review, review=None), []
        case Ask.COPY_LINK:
            return model, [CopyLink(links.to_link(model))]
        case _:
            assert_never(action)


def telling_hint(model: Model) -> Model:
    if hint := model.moment.hint:
        return model.saying(f"Try {places.move(model.position.rules, hint.square)}. {hint.reason}")
    return model.saying("Looking for a good move…")


def _moves_between(model: Model, start: int, end: int) -> str:
    turns = model.turns[start + 1 : end + 1]
    return places.listed([places.last_move(turn.position) for turn in turns])


def _last_reason(model: Model) -> str:
    for index in range(model.shown, 0, -1):
        position, reason = model.turns[index]
        if model.pairing.is_computer(model.turns[index - 1].position.turn):
            played = places.move(position.rules, position.history[-1])
            return f"It played {played}. {reason or 'That move came with the link.'}"
    return "The computer has not moved yet."
