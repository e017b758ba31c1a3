"""The board: a WAI-ARIA grid of buttons, between its backdrop and the strokes drawn over it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ttt.game import art
from ttt.game.look import look_of
from ttt.game.position import Mark, Position
from ttt.game.rules import Rules, Square, SquareSet, squares_in
from ttt.markup import Element, element
from ttt.ui.parts import names
from ttt.ui.parts.board_input import KEYS, BoardInput
from ttt.ui.parts.widgets import flag

Note: TypeAlias = Literal["last", "winning", "preview", "suggested", "mistake", "turned"]

_GRID_CELL = {"role": "gridcell"}
_INSIDE = {"marks": art.MARK, "discs": element("span.ghost")}
_SPOKEN: dict[Note, str] = {
    "last": "last move",
    "winning": "in the line",
    "preview": "selected",
    "suggested": "suggested",
    "mistake": "played in the game",
    "turned": "just turned",
}


class Label(NamedTuple):
    """Words written on a square."""

    kind: str
    lines: tuple[str, ...]
    spoken: str


def board(
    position: Position,
    state: BoardInput,
    *,
    is_others_turn: bool,
    notes: Iterable[tuple[Square, Note]],
    labels: Mapping[Square, Label],
    bands: Iterable[SquareSet] = (),
    ending: str | None,
    prefix: str = "",
) -> Element:
    """`prefix` keeps the ids of a second screen's board apart."""
    rules, look = position.rules, look_of(position.rules)
    noted: dict[Square, tuple[Note, ...]] = {}
    for square, note in (*_own_notes(position, state), *notes):
        noted[square] = (*noted.get(square, ()), note)
    outlooks = look.outlooks(position)
    cells = [
        _cell(
            rules,
            at,
            position.mark_at(at),
            at == state.cursor,
            noted.get(at, ()),
            labels.get(at),
            outlooks.get(at),
        )
        for at in range(rules.size)
    ]
    keys = element("p.keys", KEYS, id=f"{prefix}keys") if look.has_few_legal_squares else None
    rows = (cells[at : at + rules.width] for at in range(0, rules.size, rules.width))
    grid = element(
        "div.grid",
        *(element("div", *row, role="row") for row in rows),
        role="grid",
        aria_label=f"{rules.entry.title} board",
        aria_describedby=f"{prefix}rule {prefix}keys" if keys else f"{prefix}rule",
        data_turn="over" if position.outcome else "computer" if is_others_turn else "human",
    )
    return element(
        "div.board",
        element(
            "div.surface",
            look.backdrop(position),
            art.sheet("bands", rules, *art.bands(rules, bands)),
            grid,
            art.sheet("strokes", rules, *look.strike(position)),
            data_key=rules.name,
        ),
        _counts(position),
        keys,
        id=f"{prefix}board",
        data_style=look.style,
        **look.flags,
        data_columns=rules.width,
        data_rows=rules.height,
        data_coordinates=not rules.is_keypad,
        data_next=position.turn,
        data_has_line=bool(position.completed_lines),
        data_ending=ending,
        data_blame=any("mistake" in each for each in noted.values()),
    )


def numbered(position: Position, first: int) -> dict[Square, Label]:
    """Labels for the pieces from this move on, if they have room for one."""
    moves = position.history[first:] if look_of(position.rules).can_number_moves else ()
    return {
        square: Label("number", (str(number),), f"move {number}")
        for number, square in enumerate(moves, 1)
    }


def _counts(position: Position) -> Element | None:
    """Return how many each side has, in a game that the rules decide by a count."""
    rules = position.rules
    if not (counts := look_of(rules).counts(position)):
        return None
    both = (
        element(
            "span",
            f"{side} ",
            element("strong", str(count), data_count=mark.lower()),
            element("span.unseen", f" {rules.counts}{'' if count == 1 else 's'}. "),
            data_side=side,
        )
        for mark, side, count in zip("XO", names.sides(rules), counts, strict=True)
    )
    return element("p.counts", *both)


def _own_notes(position: Position, state: BoardInput) -> list[tuple[Square, Note]]:
    notes: list[tuple[Square, Note]] = [(square, "last") for square in position.history[-1:]]
    if state.preview is not None:
        notes.append((state.preview, "preview"))
    turned = look_of(position.rules).turned(position)
    notes += [(square, "turned") for square in squares_in(turned)]
    winning = {square for line in position.completed_lines for square in squares_in(line)}
    return notes + [(square, "winning") for square in winning]


@lru_cache(maxsize=1024)
def _cell(
    rules: Rules,
    square: Square,
    mark: Mark | None,
    has_cursor: bool,
    notes: tuple[Note, ...],
    label: Label | None,
    outlook: tuple[str, str] | None,
) -> Element:
    spoken, (tag, shared, content) = _button(look_of(rules).style, mark, has_cursor, notes, label)
    own = {
        "aria-label": names.with_content(rules, square, mark) + spoken,
        "data-square": str(square),
    }
    if outlook and isinstance(content, tuple):
        outline, words = outlook
        own["aria-label"] += f", {words or 'out of play'}"
        own |= {"data-open": ""} if words else {}
        if look_of(rules).is_dense:  # Only then does a first tap leave time to look at it.
            content = *content, art.outlook(rules, square, outline)
    return Element("div", _GRID_CELL, (Element(tag, shared | own, content),))


@lru_cache(maxsize=64)
def _button(
    style: str, mark: Mark | None, has_cursor: bool, notes: tuple[Note, ...], label: Label | None
) -> tuple[str, Element]:
    """All of a square that is not its place: the end of its spoken name, and its button."""
    spoken = [*map(_SPOKEN.__getitem__, notes)]
    writing = None
    if label:
        spoken.append(label.spoken)
        lines = (element("span", line) for line in label.lines)
        writing = element("span.value", *lines, data_kind=label.kind, aria_hidden="true")
    return ", ".join(["", *spoken]), element(
        "button",
        _INSIDE.get(style),
        writing,
        type="button",
        tabindex=0 if has_cursor else -1,
        aria_disabled=flag(bool(mark)),
        data_mark=mark or "",
        data_notes=" ".join(notes) or None,
        data_labelled=bool(label),
    )
