"""The board: a WAI-ARIA grid of buttons, between its backdrop and the strokes drawn over it."""

from functools import lru_cache

from ttt.game.notation import count_moves
from ttt.game.position import Mark
from ttt.game.rules import Rules
from ttt.search.values import Estimate, Value
from ttt.ui import places
from ttt.ui.choices import GAME_TEXTS
from ttt.ui.markup import Element, element, flag
from ttt.ui.model import Model
from ttt.ui.views import art

_INSIDE = {"marks": art.MARK, "discs": element("span.ghost"), "stones": None}
_SPOKEN = {
    "last": "last move",
    "winning": "in the line",
    "preview": "selected",
    "suggested": "suggested",
    "mistake": "played in the game",
}


def board(model: Model) -> Element:
    position, rules = model.position, model.position.rules
    notes = _notes(model)
    values = (model.shows_values and model.moment.values) or {}
    cells = [
        _cell(
            rules,
            square,
            position.mark_at(square),
            square == model.cursor,
            notes.get(square, ()),
            _value_words(values[square], position.turn) if square in values else None,
        )
        for square in range(rules.size)
    ]
    rows = (cells[at : at + rules.width] for at in range(0, rules.size, rules.width))
    turn = "over" if position.outcome else "computer" if model.is_computers_turn else "human"
    grid = element(
        "div.grid",
        *(element("div", *row, role="row") for row in rows),
        role="grid",
        aria_label=f"{GAME_TEXTS[model.pairing.game].title} board",
        aria_describedby="rule",
        data_turn=turn,
    )
    hint = model.moment.hint
    shown = art.bands(rules, hint.lines if hint else ())
    won = art.strike(position)
    return element(
        "div.board",
        element(
            "div.surface",
            art.backdrop(rules),
            art.sheet("bands", rules, *shown),
            grid,
            art.sheet("strokes", rules, *won),
            data_key=rules.name,
        ),
        id="board",
        data_style=art.style_of(rules),
        data_columns=rules.width,
        data_next=position.turn,
        data_has_line=bool(position.completed_lines),
    )


def _notes(model: Model) -> dict[int, tuple[str, ...]]:
    position, moment = model.position, model.moment
    noted: list[tuple[int | None, str]] = [
        (position.last_square, "last"),
        (moment.preview, "preview"),
    ]
    if lines := position.completed_lines:
        squares = range(position.rules.size)
        noted += [(at, "winning") for at in squares if any(line >> at & 1 for line in lines)]
    suggested = {moment.hint.square} if moment.hint else set()
    if mistake := model.mistake:
        suggested.update(mistake.better)
        noted.append((model.turns[mistake.ply + 1].position.last_square, "mistake"))
    noted += [(square, "suggested") for square in suggested]
    notes: dict[int, tuple[str, ...]] = {}
    for square, note in noted:
        if square is not None:
            notes[square] = (*notes.get(square, ()), note)
    return notes


def _value_words(value: Value, mover: Mark) -> tuple[str, str, str]:
    """A value's kind, its figure, and how it is read out, all for the side to move."""
    if isinstance(value, Estimate):
        chance = round(50 + 50 * value.lean * (1 if mover == "X" else -1))
        return "estimate", str(chance), f"estimated at {chance}%"
    if value.winner == "draw":
        return "draw", "", "draw"
    kind = "win" if value.winner == mover else "loss"
    if value.plies is None:
        return kind, "", kind
    return kind, str(value.plies), f"{kind} in {count_moves(value.plies)}"


@lru_cache(maxsize=1024)
def _cell(
    rules: Rules,
    square: int,
    mark: Mark | None,
    has_cursor: bool,
    notes: tuple[str, ...],
    value: tuple[str, str, str] | None,
) -> Element:
    style = art.style_of(rules)
    name = [places.with_content(rules, square, mark), *map(_SPOKEN.__getitem__, notes)]
    label = None
    if value:
        kind, figure, spoken = value
        name.append(spoken)
        label = _value_label(kind, figure, is_tiny=style == "stones")
    return element(
        "div",
        element(
            "button",
            _INSIDE[style],
            label,
            type="button",
            tabindex=0 if has_cursor else -1,
            aria_label=", ".join(name),
            aria_disabled=flag(bool(mark)),
            data_square=square,
            data_mark=mark or "",
            data_notes=" ".join(notes) or None,
        ),
        role="gridcell",
    )


def _value_label(kind: str, figure: str, *, is_tiny: bool) -> Element:
    if kind == "estimate":
        lines = [f"{figure}?" if is_tiny else f"{figure}%?"]
    elif is_tiny:
        lines = [kind[0].upper() + figure]
    else:
        lines = [f"{kind.capitalize()} ", f"in {figure}"] if figure else [kind.capitalize()]
    parts = (element("span", line) for line in lines)
    return element("span.value", *parts, data_kind=kind, aria_hidden="true")
