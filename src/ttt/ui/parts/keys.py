"""Key presses, and the keys of a board after the WAI-ARIA grid pattern."""

from typing import NamedTuple

from ttt.game.rules import Rules, Square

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
