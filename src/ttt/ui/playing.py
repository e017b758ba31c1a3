"""A person's attempt to move: played, previewed, or refused with a reason."""

from ttt.game.errors import GameError
from ttt.game.notation import move_name
from ttt.ui import places, timeline
from ttt.ui.model import Model

_DENSE_WIDTH = 10  # from this many columns, a finger needs a preview


def tap(model: Model, square: int, by_touch: bool) -> Model:
    position, rules = model.position, model.position.rules
    if position.mark_at(square) and not rules.gravity and not position.outcome:
        return model.saying(f"That square is taken: {places.place(rules, square)}.")
    needs_preview = by_touch and rules.width >= _DENSE_WIDTH and model.moment.preview != square
    if needs_preview and not why_not_now(model):
        model = model._replace(moment=model.moment._replace(preview=square))
        return model.saying(f"Tap {places.place(rules, square)} again to play it.")
    return try_move(model, move_name(rules, square))


def try_move(model: Model, move: str) -> Model:
    if refusal := why_not_now(model):
        return model.saying(refusal)
    try:
        square = model.position.play(move).history[-1]
    except GameError as error:
        return model.saying(f"{places.capital(str(error))}.")
    return timeline.play(model, square)


def why_not_now(model: Model) -> str:
    if model.position.outcome:
        return "This game is over. Press New game for another."
    if model.is_thinking:
        return "Wait for the computer's move."
    if model.is_computers_turn:
        return "This is an earlier move. To continue, press “Play on from here”."
    return ""
