"""A person's attempt to move, by tap, key or text: a square, or the reason why not."""

from collections.abc import Callable
from typing import NamedTuple

from ttt.game import art
from ttt.game.errors import GameError
from ttt.game.notation import uses_digits
from ttt.game.position import Position
from ttt.game.rules import Rules, Square
from ttt.ui.parts import keys, places
from ttt.ui.parts.board import Point, Tap
from ttt.ui.parts.message import message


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
        return _checked(lambda: position.play(places.as_notation(rules, text)), preview)
    square = attempt.square
    if position.mark_at(square) and not rules.gravity:
        return NoMove(f"That square is taken: {places.place(rules, square)}.", preview)
    if attempt.by_touch and art.is_dense(rules) and preview != square:
        return NoMove(f"Tap {places.place(rules, square)} again to play it.", square)
    return _checked(lambda: position.place(position.aimed_at(square)), preview)


def on_key(rules: Rules, press: keys.KeyPress) -> Point | Digit | None:
    key = press.key
    if press.square is None:
        return None
    if key in keys.NAVIGATION:
        return Point(keys.navigate(rules, press.square, key, press.ctrl))
    is_digit = len(key) == 1 and key.isdecimal() and not press.ctrl
    return Digit(key) if is_digit and uses_digits(rules) else None


def _checked(move: Callable[[], Position], preview: Square | None) -> Square | NoMove:
    try:
        return move().history[-1]
    except GameError as error:
        return NoMove(places.sentence(error), preview)
