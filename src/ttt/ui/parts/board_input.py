"""The one way from a tap, a key or a typed move to a move, or to the reason why not."""

from collections.abc import Callable
from typing import NamedTuple

from ttt.game import art
from ttt.game.errors import GameError
from ttt.game.notation import uses_digits
from ttt.game.position import Position
from ttt.game.rules import Rules, Square
from ttt.ui.parts import names
from ttt.ui.parts.actions import message
from ttt.ui.parts.board import Point, Tap

NAVIGATION = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End")


class KeyPress(NamedTuple):
    """A key pressed outside the fields that take text or a choice."""

    key: str
    ctrl: bool = False
    square: Square | None = None  # if one has the focus
    target: str = ""  # the id of what has the focus
    is_on_button: bool = False  # or on something else that Space would press


def navigate(rules: Rules, square: Square, key: str, ctrl: bool) -> Square:
    """Where a navigation key leads. Arrows stop at the edges."""
    row, column = divmod(square, rules.width)
    last_row, last_column = rules.height - 1, rules.width - 1
    row, column = {
        "ArrowUp": (max(row - 1, 0), column),
        "ArrowDown": (min(row + 1, last_row), column),
        "ArrowLeft": (row, max(column - 1, 0)),
        "ArrowRight": (row, min(column + 1, last_column)),
        "Home": (0 if ctrl else row, 0),
        "End": (last_row if ctrl else row, last_column),
    }[key]
    return row * rules.width + column


@message
class TypedMove:
    text: str


@message
class Digit:
    """A key pressed on the board."""

    key: str


class NoMove(NamedTuple):
    remark: str
    preview: Square | None = None  # a square that awaits a second tap


def meant(
    position: Position, attempt: Tap | TypedMove | Digit, preview: Square | None
) -> Square | NoMove:
    rules = position.rules
    if not isinstance(attempt, Tap):
        text = attempt.key if isinstance(attempt, Digit) else attempt.text
        return _checked(lambda: position.play(names.as_notation(rules, text)), preview)
    square = attempt.square
    if position.mark_at(square) and not rules.gravity:
        return NoMove(f"That square is taken: {names.place(rules, square)}.", preview)
    if attempt.by_touch and art.is_dense(rules) and preview != square:
        return NoMove(f"Tap {names.place(rules, square)} again to play it.", square)
    return _checked(lambda: position.place(position.aimed_at(square)), preview)


def on_key(rules: Rules, press: KeyPress) -> Point | Digit | None:
    key = press.key
    if press.square is None:
        return None
    if key in NAVIGATION:
        return Point(navigate(rules, press.square, key, press.ctrl))
    is_digit = len(key) == 1 and key.isdecimal() and not press.ctrl
    return Digit(key) if is_digit and uses_digits(rules) else None


def _checked(move: Callable[[], Position], preview: Square | None) -> Square | NoMove:
    try:
        return move().history[-1]
    except GameError as error:
        return NoMove(names.sentence(error), preview)
