"""`view(model)`: every region of the game screen that can change, each with an `id`."""

from ttt.game.notation import capital, move_format
from ttt.markup import Element, element
from ttt.ui.parts.names import aim
from ttt.ui.play.choices import BY_LINK
from ttt.ui.play.model import Model
from ttt.ui.play.views import at_hand, pairing
from ttt.ui.play.views.analysis import offers, stepper
from ttt.ui.play.views.board import game_board
from ttt.ui.play.views.coach import coach
from ttt.ui.play.views.status import status


def view(model: Model) -> list[Element]:
    rules, has_score = model.pairing.rules, any(model.score) and model.pairing.opponent != BY_LINK
    return [
        *pairing.choices(model.pairing, has_score),
        game_board(model),
        at_hand.score(model),
        stepper(model),
        status(model),
        element("p.note.rule", aim(rules), id="rule", hidden=bool(model.position.outcome)),
        at_hand.next_step(model),
        offers(model),
        at_hand.sending(model),
        at_hand.buttons(model),
        at_hand.way_to_displaced(model),
        element("p.note", f"{capital(move_format(rules))}.", id="move-format"),
        coach(model),
        element("p.note.error", model.board_error, id="board-error", aria_live="polite"),
        element("p.note.error", model.opening.error, id="open-error", aria_live="polite"),
    ]
