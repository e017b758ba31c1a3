"""What the game and its coach write on the board."""

from ttt.game.notation import count_moves
from ttt.game.position import Mark
from ttt.game.rules import Square
from ttt.search.values import Estimate, Value
from ttt.ui.parts import art
from ttt.ui.parts.board import Label, Note, board
from ttt.ui.parts.markup import Element
from ttt.ui.play.choices import game_of
from ttt.ui.play.model import Model


def game_board(model: Model) -> Element:
    position, hint = model.position, model.moment.hint
    values = model.moment.values if model.shows_values else ()
    is_tiny = art.style_of(position.rules) == "stones"
    return board(
        position,
        name=game_of(position.rules).title,
        is_computers_turn=model.is_computers_turn,
        cursor=model.cursor,
        notes=_notes(model),
        labels={square: _label(value, position.turn, is_tiny) for square, value in values},
        bands=hint.lines if hint else (),
    )


def _notes(model: Model) -> list[tuple[Square, Note]]:
    moment = model.moment
    notes: list[tuple[Square, Note]] = []
    if moment.preview is not None:
        notes.append((moment.preview, "preview"))
    suggested = {moment.hint.square} if moment.hint else set()
    if mistake := model.mistake:
        suggested.update(mistake.better)
        notes.append((model.turns[mistake.ply + 1].position.history[-1], "mistake"))
    return notes + [(square, "suggested") for square in suggested]


def _label(value: Value, mover: Mark, is_tiny: bool) -> Label:
    if isinstance(value, Estimate):
        chance = round(50 + 50 * value.lean * (1 if mover == "X" else -1))
        text = f"{chance}?" if is_tiny else f"{chance}%?"
        return Label("estimate", (text,), f"estimated at {chance}%")
    kind = "draw" if value.winner == "draw" else "win" if value.winner == mover else "loss"
    if kind == "draw" or value.plies is None:
        return Label(kind, (kind[0].upper() if is_tiny else kind.capitalize(),), kind)
    words = f"{kind.capitalize()} ", f"in {value.plies}"
    lines = (f"{kind[0].upper()}{value.plies}",) if is_tiny else words
    return Label(kind, lines, f"{kind} in {count_moves(value.plies)}")
