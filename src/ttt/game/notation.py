"""Moves as text, read the way people type them. Legality is `position`'s job."""

import re
import unicodedata
from collections.abc import Sequence

from ttt.game.errors import IllegalMoveError, NotationError, quote
from ttt.game.rules import Rules, Square

MAX_TEXT = 10_000
COLUMN_LETTERS = "abcdefghijklmnopqrst"
SEPARATORS = r"[\s,;|]+"

_ALIKE = {"x": "×✕✖✗✘❌🔴", "o": "○◯⭕🟡", ".": "·□▫◻⬜⬛⚪", "|": "│┃║", "\n": "\r"}
_LOOKALIKES = {ord(each): plain for plain, others in _ALIKE.items() for each in others}
_LOOKALIKES |= dict.fromkeys(map(ord, "\ufeff\u200b\u2060\ufe0e\ufe0f\u20e3"), "")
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
    return count_of(plies, "move")


def count_of(amount: int, thing: str) -> str:
    return f"{amount:,} {thing}{'s' * (amount != 1)}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_blank(text: str) -> bool:
    """Whether the text holds nothing but separators, as an empty row of a spreadsheet does."""
    return not re.sub(SEPARATORS, "", text.translate(_LOOKALIKES))


def fold(text: str) -> str:
    """Fold away differences of keyboard, editor and letter case."""
    if len(text) > MAX_TEXT:
        raise NotationError(f"the text is too long: over {MAX_TEXT:,} characters")
    plain = unicodedata.normalize("NFKC", text).replace("\r\n", "\n").translate(_LOOKALIKES).lower()
    bare = plain.strip().strip(",;").strip()
    # As a spreadsheet saves a cell, or every cell.
    return bare.replace('"', "") if bare.startswith('"') and bare.endswith('"') else plain


def tidy(text: str) -> str:
    """Folded and stripped, as the readers of moves expect it."""
    plain = fold(text).strip().strip(",;").strip()
    return "" if plain == "start" else plain


def split_moves(text: str) -> list[str]:
    return _MOVE.findall(text)


def read_moves(rules: Rules, text: str) -> list[str]:
    """The moves of a whole game, which may be numbered, joined, or printed as a list."""
    if re.fullmatch(r"[\[(][^\[\]()]*[\])]", text):
        text = re.sub("['\"]", " ", text[1:-1])
    text = _unnumbered(rules, text)
    return split_moves(re.sub(r"(?<=[0-9])(?: ?(?:->?|[_→–]) ?(?=[a-z0-9])|\.$)", " ", text))


def _unnumbered(rules: Rules, text: str) -> str:
    """Numbers count 1, 2, 3 and so on, and each has the same one or two moves after it."""
    # Bare digits beside squares could be moves themselves, so a single one is taken for a move.
    for number, move, fewest in (
        (r"[.):]", "[a-z]?[0-9]+", 1),
        (r"(?=[\s,;]+[a-z])", "[a-z][0-9]+", 1 + uses_digits(rules)),
    ):
        before, *parts = re.split(rf"(?<![a-z0-9])([0-9]{{1,3}}){number}", text)
        numbers, groups = list(map(int, parts[::2])), parts[1::2]
        if before or len(groups) < fewest or numbers != list(range(1, len(groups) + 1)):
            continue
        groups[-1] = re.sub(r"\s(1-0|0-1|1/2-1/2|\*)$", "", groups[-1])  # a result, as in chess
        if any(re.search("[0-9]", re.sub(move, "", group)) for group in groups):
            continue
        sizes = [len(split_moves(" ".join(re.findall(move, group)))) for group in groups]
        if 0 < sizes[-1] <= sizes[0] <= 2 and len(set(sizes[:-1])) <= 1:
            return " ".join(groups)
    return text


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
