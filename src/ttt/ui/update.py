"""`update(model, event)`: the next model, and what the browser should do."""

from typing import TypeAlias

from ttt.game.errors import GameError
from ttt.game.notation import move_name
from ttt.ui import keys, places, timeline
from ttt.ui.events import (
    ClearAddress,
    ClearField,
    Control,
    Copied,
    CopyLink,
    Effect,
    Event,
    Focus,
    Hinted,
    Key,
    LabProgressed,
    OpenLink,
    Replied,
    Reveal,
    Reviewed,
    Tap,
    Valued,
)
from ttt.ui.model import Model

Change: TypeAlias = tuple[Model, list[Effect]]

_FOCUS_BOARD = Focus('#board [tabindex="0"]')
_SHOW_BOARD = Reveal("#table")
_SHOW_STATUS = Reveal("#status")
_DENSE_WIDTH = 10  # from this many columns, a finger needs a preview


def update(model: Model, event: Event) -> Change:
    model, effects = _handle(model, event)
    if isinstance(event, OpenLink):
        return model._replace(address=_addressed(model)), effects
    if model.address and model.address != _addressed(model):
        return model._replace(address=None), [*effects, ClearAddress()]
    return model, effects


def _addressed(model: Model) -> object:
    if model.lab and model.is_lab_open:
        return model.lab.position, model.lab.algorithm
    return model.pairing, model.position.history


def _handle(model: Model, event: Event) -> Change:
    moment = model.moment
    match event:
        case Tap(square, by_touch) if square < model.position.rules.size:
            return _tap(model._replace(cursor=square), square, by_touch), []
        case Key(square, key, ctrl) if key in keys.NAVIGATION:
            cursor = keys.navigate(model.position.rules, square, key, ctrl)
            return model._replace(cursor=cursor), [_FOCUS_BOARD]
        case Key(_, key, ctrl) if keys.is_move_key(model.position.rules, key, ctrl):
            return _try_move(model, key), []
        case Key(square) if square != model.cursor:
            return model._replace(cursor=square), []
        case Control("lab-close") if not model.is_lab_open:
            return model, []
        case Control(action, _) if action.startswith("lab"):
            return _in_lab(model, event)
        case LabProgressed():
            return _in_lab(model, event)
        case Control(action, value):
            return _control(model, action, value)
        case OpenLink(fragment):
            return _open_link(model, fragment)
        case Copied() if model.is_lab_open:
            return _in_lab(model, event)
        case Copied(_, was_allowed=True):
            return _remark(model, "Link copied."), [_SHOW_STATUS]
        case Copied(url):
            moment = moment._replace(link=url, remark="Copy the link from the box.")
            return model._replace(moment=moment), [Focus("#link-text")]
        case Replied(model.epoch, (square, reason)) if model.is_thinking:
            return timeline.play(model, square, reason), []
        case Hinted(model.epoch, hint):
            remark = f"Try {places.move(model.position.rules, hint.square)}. {hint.reason}"
            return model._replace(moment=moment._replace(hint=hint, remark=remark)), []
        case Valued(model.epoch, values, games):
            return model._replace(moment=moment._replace(values=values, games=games)), []
        case Reviewed(moves, review) if (
            model.wants_review and moves == model.turns[-1].position.history
        ):
            return model._replace(review=review), [] if model.review else [Reveal("#review")]
    return model, []


def _control(model: Model, action: str, value: str) -> Change:
    pairing = model.pairing
    match action:
        case "new-game":
            return timeline.start(model, pairing), []
        case "reset-scores":
            return _remark(
                timeline.start(model, pairing)._replace(banked=(0, 0, 0)), "Scores reset."
            ), []
        case "game" if value != pairing.game:
            return timeline.start(model, pairing._replace(game=value)), [_SHOW_BOARD]
        case "opponent" if value != pairing.opponent:
            return timeline.start(model, pairing._replace(opponent=value)), []
        case "side" if value != pairing.side:
            return timeline.start(model, pairing._replace(side="O" if value == "O" else "X")), []
        case "typed-move":
            after = _try_move(model, places.as_move(model.position.rules, value))
            return after, [
                ClearField("#typed-move") if after.epoch != model.epoch else _SHOW_STATUS
            ]
        case "describe":
            return _remark(model, places.describe(model.position)), [_SHOW_STATUS]
        case "dismiss":
            return model._replace(alert=""), [_FOCUS_BOARD]
    return _coach(model, action, value)


def _coach(model: Model, action: str, value: str) -> Change:
    match action:
        case "undo" if model.undo_target is not None:
            return _remark(
                timeline.take_back(model, model.undo_target),
                f"Undone: {_moves_between(model, model.undo_target, model.shown)}.",
            ), []
        case "redo" if model.redo_target is not None:
            return _remark(
                timeline.show(model, model.redo_target),
                f"Redone: {_moves_between(model, model.shown, model.redo_target)}.",
            ), []
        case "undo" | "redo":
            return _remark(model, f"There is nothing to {action}."), []
        case "look-at" if int(value) < len(model.turns):
            return timeline.show(model, int(value)), [_SHOW_BOARD]
        case "play-from" if int(value) < len(model.turns):
            model = _remark(timeline.play_from(model, int(value)), "Playing on from here.")
            return model, [_FOCUS_BOARD, _SHOW_BOARD]
        case "hint":
            if refusal := _why_not_now(model):
                return _remark(model, refusal), []
            if model.moment.hint:
                return _handle(model, Hinted(model.epoch, model.moment.hint))
            moment = model.moment._replace(wants_hint=True, remark="Looking for a good move…")
            return model._replace(moment=moment), [_SHOW_BOARD]
        case "why":
            return _remark(model, _last_reason(model)), [_SHOW_BOARD]
        case "values":
            return model._replace(shows_values=bool(value)), [_SHOW_BOARD] if value else []
        case "review" if len(model.turns) > 1:
            return model._replace(wants_review=not model.wants_review, review=None), []
        case "review":
            return _remark(model, "There are no moves to review yet."), []
        case "copy-link":
            from ttt.ui import links

            return model, [CopyLink(links.write(links.GameLink(model.pairing, model.position)))]
    return model, []


def _tap(model: Model, square: int, by_touch: bool) -> Model:
    position, rules = model.position, model.position.rules
    if position.mark_at(square) and not rules.gravity and not position.outcome:
        return _remark(model, f"That square is taken: {places.place(rules, square)}.")
    needs_preview = by_touch and rules.width >= _DENSE_WIDTH and model.moment.preview != square
    if needs_preview and not _why_not_now(model):
        remark = f"Tap {places.place(rules, square)} again to play it."
        return model._replace(moment=model.moment._replace(preview=square, remark=remark))
    return _try_move(model, move_name(rules, square))


def _try_move(model: Model, move: str) -> Model:
    if refusal := _why_not_now(model):
        return _remark(model, refusal)
    try:
        square = model.position.play(move).history[-1]
    except GameError as error:
        return _remark(model, f"{places.capital(str(error))}.")
    return timeline.play(model, square)


def _why_not_now(model: Model) -> str:
    if model.position.outcome:
        return "This game is over. Press New game for another."
    if model.is_thinking:
        return "Wait for the computer's move."
    if model.is_computers_turn:
        return "This is an earlier move. To continue, press “Play on from here”."
    return ""


def _moves_between(model: Model, start: int, end: int) -> str:
    return places.listed(
        [places.last_move(turn.position) for turn in model.turns[start + 1 : end + 1]]
    )


def _last_reason(model: Model) -> str:
    for index in range(model.shown, 0, -1):
        position, reason = model.turns[index]
        if model.pairing.is_computer(model.turns[index - 1].position.turn):
            played = places.move(position.rules, position.history[-1])
            return f"It played {played}. {reason or 'That move came with the link.'}"
    return "The computer has not moved yet."


def _open_link(model: Model, fragment: str) -> Change:
    from ttt.ui import links

    try:
        link = links.read(fragment)
    except GameError as error:
        alert = f"That link did not open: {error}. Here is a fresh game."
        return timeline.start(model, model.pairing)._replace(alert=alert, is_lab_open=False), []
    if isinstance(link, links.LabLink):
        from ttt.ui.lab.update import open_lab

        return open_lab(model, link.algorithm, link.position)
    model = timeline.start(model, link.pairing, link.position.history)
    return model._replace(is_lab_open=False), [_SHOW_BOARD]


def _in_lab(model: Model, event: Event) -> Change:
    from ttt.ui.lab.update import update_lab

    return update_lab(model, event)


def _remark(model: Model, remark: str) -> Model:
    return model._replace(moment=model.moment._replace(remark=remark))
