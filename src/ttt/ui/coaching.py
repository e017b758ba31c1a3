"""What the coach's controls do."""

from ttt.ui import places, timeline
from ttt.ui.events import FOCUS_BOARD, SHOW_BOARD, Change, CopyLink
from ttt.ui.model import Model
from ttt.ui.playing import why_not_now


def use(model: Model, action: str, value: str) -> Change:
    match action:
        case "undo" if (target := model.undo_target) is not None:
            moves = _moves_between(model, target, model.shown)
            return timeline.take_back(model, target).saying(f"Undone: {moves}."), []
        case "redo" if (target := model.redo_target) is not None:
            moves = _moves_between(model, model.shown, target)
            return timeline.show(model, target).saying(f"Redone: {moves}."), []
        case "undo" | "redo":
            return model.saying(f"There is nothing to {action}."), []
        case "look-at" if int(value) < len(model.turns):
            return timeline.show(model, int(value)), [SHOW_BOARD]
        case "play-from" if int(value) < len(model.turns):
            model = timeline.play_from(model, int(value)).saying("Playing on from here.")
            return model, [FOCUS_BOARD, SHOW_BOARD]
        case "hint":
            if refusal := why_not_now(model):
                return model.saying(refusal), [SHOW_BOARD]
            model = model._replace(moment=model.moment._replace(wants_hint=True))
            return telling_hint(model), [SHOW_BOARD]
        case "why":
            return model.saying(_last_reason(model)), [SHOW_BOARD]
        case "values":
            return model._replace(shows_values=bool(value)), [SHOW_BOARD] if value else []
        case "review" if len(model.turns) > 1:
            return model._replace(wants_review=not model.wants_review, review=None), []
        case "review":
            return model.saying("There are no moves to review yet."), []
        case "copy-link":
            from ttt.ui import links

            return model, [CopyLink(links.write(links.GameLink(model.pairing, model.position)))]
    return model, []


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
