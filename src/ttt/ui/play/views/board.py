"""What the game and its coach write on the board."""

from ttt.game.rules import Square
from ttt.markup import Element
from ttt.players.claims import lines_in
from ttt.ui.parts.board import Label, Note, board, numbered
from ttt.ui.parts.names import game_of
from ttt.ui.play.endings import ending
from ttt.ui.play.model import Model


def game_board(model: Model) -> Element:
    position, hint, finding = model.position, model.moment.hint, model.finding
    labels = _numbers(model)
    if model.shows_values:
        from ttt.ui.play.views import values

        labels |= values.labels(model)
    return board(
        position,
        name=game_of(position.rules).title,
        is_others_turn=model.is_others_turn,
        cursor=model.cursor,
        notes=_notes(model),
        labels=labels,
        bands=lines_in(hint.reason if hint else finding.faults if finding else ()),
        ending=ending(model),
    )


def _notes(model: Model) -> list[tuple[Square, Note]]:
    moment = model.moment
    notes: list[tuple[Square, Note]] = []
    if moment.preview is not None:
        notes.append((moment.preview, "preview"))
    if moment.hint:
        notes.append((moment.hint.square, "suggested"))
    elif finding := model.finding:
        notes.append((finding.square, "mistake"))
        notes += [(square, "suggested") for square in finding.better]
    return notes


def _numbers(model: Model) -> dict[Square, Label]:
    """On stones: those of a winning line, counted from its start, or else all if asked for."""
    if not (model.line or model.shows_numbers):
        return {}
    return numbered(model.position, model.aside.start if model.aside and model.line else 0)
