"""A game with a distant friend. Each link holds the whole game, and names its reader's side."""

from ttt.game.position import other
from ttt.ui.parts.effects import Focus, Share, Shared
from ttt.ui.parts.screen import Change
from ttt.ui.play import links
from ttt.ui.play.model import Model
from ttt.ui.play.playing import SHOW_STATUS

_REPORTS = {
    "shared": "Shared.",
    "copied": "Link copied. Paste it to your friend.",
    "refused": "Copy the link from the box, and send it to your friend.",
}


def can_send(model: Model) -> bool:
    """After the person's own move, or to invite a friend who goes first."""
    is_live = model.is_by_link and not model.is_studying
    return is_live and model.position.turn != model.pairing.side


def send(model: Model) -> Change[Model]:
    if not can_send(model):
        return model.saying("Make your move first."), [SHOW_STATUS]
    return model, [Share(_friends_link(model))]


def sent(model: Model, report: Shared) -> Change[Model]:
    if report.how == "cancelled" or report.fragment != _friends_link(model):
        return model, []
    model = model._replace(settled=model.shown, is_sent=True).saying(_REPORTS[report.how])
    if report.how == "refused":
        return model.now(link=report.text), [Focus("#link-text")]
    return model, [SHOW_STATUS]


def _friends_link(model: Model) -> str:
    return links.write(model.pairing._replace(side=other(model.pairing.side)), model.position)
