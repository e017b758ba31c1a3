"""The keys of the board, after the WAI-ARIA grid pattern."""

from ttt.game.notation import uses_digits
from ttt.game.rules import Rules

NAVIGATION = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End")


def is_move_key(rules: Rules, key: str, ctrl: bool) -> bool:
    return not ctrl and uses_digits(rules) and len(key) == 1 and key.isdecimal()


def navigate(rules: Rules, square: int, key: str, ctrl: bool) -> int:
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
