"""Moves and boards as text. Forms other than plain moves are the job of `readers`."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ttt.game.errors import IllegalMoveError, NotationError, Unreadable
from ttt.game.rules import COLUMN_LETTERS, Rules, Square

MAX_TEXT, MAX_RECORD = 10_000, 100_000
SEPARATORS = r"[\s,;|]+"
PASSES = r"pass(?:es)?|pa|--"  # These are the ways in which records write a pass.
PASS = "z0"  # The readers take a pass for a move on this square, which no board has.

_ALIKE = {"x": "×✕✖✗✘❌🔴", "o": "○◯⭕🟡", ".": "·□▫◻⬜⬛⚪🟦", "|": "│┃║", "\n": "\r"}
_LOOKALIKES = {ord(each): plain for plain, others in _ALIKE.items() for each in others}
_LOOKALIKES |= dict.fromkeys(map(ord, "\ufeff\u200b\u2060\ufe0e\ufe0f\u20e3"), "")
_MOVE = re.compile(r"[a-z][0-9]+|[0-9]|[^\s,;]+")


class Record(NamedTuple):
    """What a text holds, and how it was read. Whether that is legal is not yet known."""

    rules: Rules
    form: str
    moves: Sequence[str] = ()
    marks: str = ""  # A board has an x, an o, a dot or a star here for each square.
    assumed: tuple[str, ...] = ()
    link: str = ""  # If the text held a link to this site, this is its fragment.
    # Each of these is a caption, and the side that it says is to move.
    turns_named: tuple[tuple[str, str], ...] = ()

    def in_words(self, game: str) -> str:
        """Return a sentence that tells the user how the text was read."""
        count = count_of(self.marks.count("x") + self.marks.count("o"), "mark")
        size = count if self.marks else count_moves(sum(move != PASS for move in self.moves))
        notes = f" ({'; '.join(self.assumed)})" if self.assumed else ""
        return f"Read as {self.form}: {game}, {size}{notes}."


def move_name(rules: Rules, square: Square) -> str:
    """Return the move that marks `square`, as output writes it."""
    return rules.move_names[square]


def write_moves(rules: Rules, squares: tuple[Square, ...]) -> str:
    """Return these moves as text, with spaces between them unless each is a digit."""
    separator = "" if rules.digit_names else " "
    return separator.join(move_name(rules, square) for square in squares)


def draw_board(rules: Rules, rows: Sequence[str]) -> str:
    """Return a board for a terminal, labelled with the names that moves go by."""
    if rules.digit_names == "column":
        numbers = "".join(str(column + 1) for column in range(rules.width))
        return "\n".join(" " + " ".join(row) for row in (*rows, numbers))
    if rules.is_keypad:
        cells = [
            str(number) if cell == "." else cell for number, cell in enumerate("".join(rows), 1)
        ]
        return "\n---+---+---\n".join(
            " " + " | ".join(cells[start : start + 3]) for start in (0, 3, 6)
        )
    lines = [f"{rules.row_number(index):>2} {' '.join(row)}" for index, row in enumerate(rows)]
    return "\n".join([*lines, "   " + " ".join(COLUMN_LETTERS[: rules.width])])


def count_moves(plies: int) -> str:
    return count_of(plies, "move")


def count_of(amount: int, thing: str) -> str:
    """Return an amount with its noun, such as "1 move" or "1,200 moves"."""
    return f"{amount:,} {thing}{'' if amount == 1 else 's'}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """Return the items as a list in a sentence, such as "a, b and c"."""
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def capital(text: str) -> str:
    """Return the text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def is_blank(text: str) -> bool:
    """Return whether the text holds only separators, as an empty row of a spreadsheet does."""
    return not re.sub(SEPARATORS, "", text.translate(_LOOKALIKES))


def limit(text: str, most: int = MAX_TEXT) -> str:
    """Return the text as it is, or raise a `NotationError` if it is too long."""
    if len(text) > most:
        raise NotationError(f"the text is too long: over {most:,} characters")
    return text


def fold(text: str) -> str:
    """Fold away differences of keyboard, editor and letter case."""
    plain = unicodedata.normalize("NFKC", limit(text))
    return plain.replace("\r\n", "\n").translate(_LOOKALIKES).lower()


def tidy(text: str) -> str:
    """Return the text folded and stripped, as the readers of moves expect it.

    The word "start" stands for no moves, so it becomes the empty text.
    """
    plain = fold(text).strip().strip(",;").strip()
    # A spreadsheet may save the whole text in quotes, or each cell of it.
    if plain.startswith('"') and plain.endswith('"'):
        plain = plain.replace('"', "").strip().strip(",;").strip()
    return "" if plain == "start" else plain


def split_moves(text: str) -> list[str]:
    """Split tidy text into squares, single digits, and any runs of characters that are neither."""
    return _MOVE.findall(text)


def is_move(text: str) -> bool:
    """Return whether a piece from `split_moves` has the form of a move.

    No board has a column x, so that letter is taken for a mark.
    """
    digits = text[1:] if "a" <= text[0] <= "z" and text[0] != "x" else text
    return digits.isascii() and digits.isdigit()


def plain_moves(rules: Rules, text: str) -> Record | None:
    """Read the usual form, which is digits or squares with only spaces between, or return None.

    This form needs none of the readers.
    """
    if not text:
        return Record(rules, "moves")
    if len(text) > MAX_TEXT or not all(word.isalnum() for word in text.split(" ") if word):
        return None
    moves = split_moves(tidy(text))
    digits = sum(move in "123456789" for move in moves) if rules.digit_names else 0
    is_plain = digits == len(moves) or all(len(move) > 1 and is_move(move) for move in moves)
    return of_moves(rules, moves, "moves") if is_plain else None


def of_moves(rules: Rules, moves: list[str], form: str) -> Record:
    """Return the record of these moves, with a note that any digits are counted from 1."""
    if not any(map(str.isdigit, moves)):
        return Record(rules, form, moves)
    return Record(rules, form, moves, assumed=(f"{rules.digit_names or 'square'}s counted from 1",))


def read_square(rules: Rules, move: str) -> Square:
    """Return the square that a move names. For a column number, it is that column's top square."""
    if len(move) == 1 and "0" <= move <= "9" and rules.digit_names:
        noun, last = rules.digit_names, len(rules.moves)
        if not 1 <= int(move) <= last:
            raise IllegalMoveError(f"{noun} {move} is off the board (use 1 to {last})")
        return int(move) - 1
    if "a" <= move[0] <= "z" and len(move) <= 5 and move.isascii() and move[1:].isdigit():
        column, row = ord(move[0]) - ord("a"), int(move[1:])
        if column >= rules.width or not 1 <= row <= rules.height:
            corner = f"{COLUMN_LETTERS[rules.width - 1]}{rules.height}"
            raise IllegalMoveError(f"square {move} is off the board (use a1 to {corner})")
        from_the_top = next(n for n in range(rules.height) if rules.row_number(n) == row)
        return from_the_top * rules.width + column
    raise NotationError(Unreadable(move), move_format(rules))


def move_format(rules: Rules) -> str:
    """Return the words that tell the user how to write a move of this game."""
    if rules.digit_names == "column":
        return f"a move is a column from 1 to {rules.width}"
    if rules.digit_names:
        return "a move is a square from 1 to 9, or one such as b2"
    return f"a move is a square such as {rules.square_name(rules.size // 2)}"
