"""A person's attempt to move: played, previewed, or refused with a reason."""

from ttt.ui.parts.board import FOCUSABLE_SQUARE, Tap
from ttt.ui.parts.board_input import Digit, NoMove, TypedMove, meant
from ttt.ui.parts.effects import Focus, Reveal
from ttt.ui.play import timeline
from ttt.ui.play.model import Model

FOCUS_BOARD = Focus(FOCUSABLE_SQUARE)
SHOW_BOARD = Reveal("#board, #status, #offers")
SHOW_HINT = Reveal("#board, #at-hand")  # a long one pushes the buttons down
SHOW_GAME = Reveal("#title, #at-hand")
SHOW_STATUS = Reveal("#status")


def attempt(model: Model, how: Tap | TypedMove | Digit) -> Model:
    if refusal := why_not_now(model):
        return model.saying(refusal)
    move = meant(model.position, how, model.moment.preview)
    return model.now(**move._asdict()) if isinstance(move, NoMove) else timeline.play(model, move)


def why_not_now(model: Model) -> str:
    if model.position.outcome:
        return (
            "That is the end. Go back to try another move."
            if model.aside or model.is_reviewing
            else "This game is over. Press New game for another."
        )
    if model.is_friends_turn:
        return "It is your friend's turn." + " Send them your move." * model.has_unsent_move
    if model.is_thinking:
        return "Wait for the computer's move."
    if model.is_computers_turn:
        return "This is an earlier move. To continue, press “Play on from here”."
    return ""
