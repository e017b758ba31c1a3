"""Moves and diagrams as text, read the way people type them. Legality is `position`'s job."""

import re
import unicodedata
from collections.abc import Sequence

from ttt.game.errors import IllegalMoveError, NotationError, quote
from ttt.game.rules import Rules, Square, SquareSet

MAX_TEXT = 10_000
COLUMN_LETTERS = "abcdefghijklmnopqrst"

_LOOKALIKES = str.maketrans("×✕○◯", "xxoo", "\ufeff\u200b\u2060")
_SEPARATORS = r"[\s,;|]+"
_MOVE = re.compile(r"[a-z][0-9]+|[0-9]|[^\s,;]+")


def uses_digits(rules: Rules) -> bool:
    """Whether one digit names a move: a column under gravity, or a square of a 3×3 board."""
    return rules.gravity or rules.is_keypad


def square_name(rules: Rules, square: Square) -> str:
    """A column letter from the left, then a row number from the bottom."""
    row, column = divmod(square, rules.width)
    return f"{COLUMN_LETTERS[column]}{rules.height - row}"


def move_name(rules: Rules, square: Square) -> str:
    """The move that marks `square`, as output writes it."""
    if rules.gravity:
        return str(square % rules.width + 1)
    return str(square + 1) if uses_digits(rules) else square_name(rules, square)


def write_moves(rules: Rules, squares: tuple[Square, ...]) -> str:
    separator = "" if uses_digits(rules) else " "
    return separator.join(move_name(rules, square) for square in squares)


def count_moves(plies: int) -> str:
    return "1 move" if plies == 1 else f"{plies} moves"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_blank(text: str) -> bool:
    """Whether the text holds nothing but separators, as an empty row of a spreadsheet does."""
    return not re.sub(_SEPARATORS, "", text.translate(_LOOKALIKES))


def tidy(text: str) -> str:
    """Fold away differences of keyboard, editor and letter case. The other readers expect this."""
    if len(text) > MAX_TEXT:
        raise NotationError(f"the text is too long: over {MAX_TEXT:,} characters")
    plain = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).lower()
    plain = plain.strip().strip(",;").strip()
    if len(plain) > 1 and plain[0] == plain[-1] == '"':  # as a spreadsheet saves a cell
        plain = plain[1:-1].strip()
    return "" if plain == "start" else plain


def is_diagram(text: str) -> bool:
    # Every move holds a digit, which tells Gomoku's column o from the mark.
    return text.startswith(tuple("xo.-_|")) and not re.search("[1-9]", text)


def split_moves(text: str) -> list[str]:
    return _MOVE.findall(text)


def read_square(rules: Rules, move: str) -> Square:
    """The square that a move names. For a column number, that column's top square."""
    if re.fullmatch("[0-9]", move) and uses_digits(rules):
        noun, last = ("column", rules.width) if rules.gravity else ("square", rules.size)
        if not 1 <= int(move) <= last:
            raise IllegalMoveError(f"{noun} {move} is off the board (use 1 to {last})")
        return int(move) - 1
    if re.fullmatch("[a-z][0-9]{1,4}", move):
        column, row = ord(move[0]) - ord("a"), int(move[1:])
        if column >= rules.width or not 1 <= row <= rules.height:
            corner = square_name(rules, rules.width - 1)
            raise IllegalMoveError(f"square {move} is off the board (use a1 to {corner})")
        return (rules.height - row) * rules.width + column
    raise NotationError(f"cannot read {quote(move)}: {move_format(rules)}")


def move_format(rules: Rules) -> str:
    if rules.gravity:
        return f"a move is a column from 1 to {rules.width}"
    if uses_digits(rules):
        return "a move is a square from 1 to 9, or one such as b2"
    return f"a move is a square such as {square_name(rules, rules.size // 2)}"


def read_diagram(rules: Rules, text: str) -> tuple[SquareSet, SquareSet]:
    """The sets of squares that X and O hold in a diagram, top row first."""
    if stray := re.search(r"[^xo._/\s,;|-]", text):
        raise NotationError(f"cannot read {quote(stray[0])} in a diagram: use X, O and a dot")
    rows = [re.sub(_SEPARATORS, "", row) for row in re.split(r"[/\r\n]", text)]
    rows = [row for row in rows if row]
    if len(rows) == 1:
        groups = [group for group in re.split(_SEPARATORS, text) if group]
        if len(groups) == rules.height:
            rows = groups
        elif len(rows[0]) == rules.size:
            rows = [rows[0][at : at + rules.width] for at in range(0, rules.size, rules.width)]
    if len(rows) != rules.height:
        raise NotationError(f"the diagram needs {rules.height} rows, not {len(rows)}")
    for number, row in enumerate(rows, 1):
        if len(row) != rules.width:
            raise NotationError(
                f"row {number} of the diagram needs {rules.width} squares, not {len(row)}"
            )
    cells = "".join(rows)
    x, o = (sum(1 << at for at, cell in enumerate(cells) if cell == mark) for mark in "xo")
    return x, o
