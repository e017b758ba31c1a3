"""`update(model, event)`: the next model, and what the browser should do."""

from ttt.game.errors import GameError
from ttt.ui import coaching, keys, places, playing, timeline
from ttt.ui.events import (
    FOCUS_BOARD,
    SHOW_BOARD,
    SHOW_STATUS,
    Change,
    ClearAddress,
    ClearField,
    Control,
    Copied,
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
            return playing.tap(model._replace(cursor=square), square, by_touch), []
        case Key(square, key, ctrl) if key in keys.NAVIGATION:
            cursor = keys.navigate(model.position.rules, square, key, ctrl)
            return model._replace(cursor=cursor), [FOCUS_BOARD]
        case Key(_, key, ctrl) if keys.is_move_key(model.position.rules, key, ctrl):
            return playing.try_move(model, key), []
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
            return model.saying("Link copied."), [SHOW_STATUS]
        case Copied(url):
            moment = moment._replace(link=url, remark="Copy the link from the box.")
            return model._replace(moment=moment), [Focus("#link-text")]
        case Replied(model.epoch, (square, reason)) if model.is_thinking:
            return timeline.play(model, square, reason), []
        case Hinted(model.epoch, hint):
            return coaching.telling_hint(model._replace(moment=moment._replace(hint=hint))), []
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
            model = timeline.start(model, pairing)._replace(banked=(0, 0, 0))
            return model.saying("Scores reset."), []
        case "game" if value != pairing.game:
            return timeline.start(model, pairing._replace(game=value)), [SHOW_BOARD]
        case "opponent" if value != pairing.opponent:
            return timeline.start(model, pairing._replace(opponent=value)), []
        case "side" if value != pairing.side:
            return timeline.start(model, pairing._replace(side="O" if value == "O" else "X")), []
        case "typed-move":
            after = playing.try_move(model, places.as_move(model.position.rules, value))
            was_played = after.epoch != model.epoch
            return after, [ClearField("#typed-move") if was_played else SHOW_STATUS]
        case "describe":
            return model.saying(places.describe(model.position)), [SHOW_STATUS]
        case "dismiss":
            return model._replace(alert=""), [FOCUS_BOARD]
    return coaching.use(model, action, value)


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
    return model._replace(is_lab_open=False), [SHOW_BOARD]


def _in_lab(model: Model, event: Event) -> Change:
    from ttt.ui.lab.update import update_lab

    return update_lab(model, event)
