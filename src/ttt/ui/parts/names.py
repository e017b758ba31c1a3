"""What the page calls games, sides and squares. Marks, links and the command say X and O."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from ttt.game import art
from ttt.game.catalogue import GAMES, Game
from ttt.game.errors import GameError
from ttt.game.notation import capital, listed, move_name, tidy
from ttt.game.position import Mark, Position, other
from ttt.game.rules import COLUMN_LETTERS, SQUARE_NAMES, Rules, Square, squares_in
from ttt.game.variant import Variant
from ttt.markup import Element, element

if TYPE_CHECKING:  # it is loaded on first use
    from ttt.analysis.wording import Names

_NUMBERS = ("Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
_NAMES = {"marks": ("X", "O"), "discs": ("Red", "Yellow"), "stones": ("Black", "White")}


def game_of(rules: Rules) -> Game:
    title = f"{rules.width}×{rules.height}" + " drop" * rules.gravity + " misère" * rules.misere
    title += f", {_count(rules).lower()} in a row"
    topic = "misere" if rules.misere else "games"
    return GAMES.get(rules.name) or Game(rules.name, title, "A board of your own.", topic)


def aim(rules: Rules) -> str:
    if isinstance(rules, Variant):
        return rules.look.AIM
    # Said only where a longer line is likely enough for people to wonder.
    longer = " or more" * (max(rules.width, rules.height) >= 2 * rules.line)
    text = f"{_count(rules)}{longer} in a row {'loses!' if rules.misere else 'wins.'}"
    return f"Drop discs: {text.lower()}" if rules.gravity else text


def sides(rules: Rules) -> tuple[str, str]:
    return _NAMES[art.style_of(rules)]


def seats(rules: Rules) -> dict[str, str]:
    """For the choice of a side."""
    first, second = sides(rules)
    return {"X": f"{first}, 1st", "O": f"{second}, 2nd"}


def side(rules: Rules, mark: str) -> str:
    return sides(rules)[mark == "O"]


def coloured(rules: Rules, text: str) -> list[str | Element]:
    """The text, with each side that is named after its colour shown in that colour."""
    if not text or art.style_of(rules) == "marks":
        return [text]
    both = sides(rules)
    parts = filter(None, re.split(rf"\b({'|'.join(both)})\b", text))
    return [element("span", part, data_side=part) if part in both else part for part in parts]


def place(rules: Rules, square: Square) -> str:
    if rules.gravity:
        return f"column {move_name(rules, square)}, row {rules.height - square // rules.width}"
    return SQUARE_NAMES[square] if rules.is_keypad else rules.square_name(square)


def with_content(rules: Rules, square: Square, mark: Mark | None) -> str:
    return f"{place(rules, square)}, {side(rules, mark) if mark else 'empty'}"


def move(rules: Rules, square: Square) -> str:
    return f"column {move_name(rules, square)}" if rules.gravity else place(rules, square)


def last_move(position: Position) -> str:
    rules = position.rules
    return f"{side(rules, other(position.turn))} at {move(rules, position.history[-1])}"


def where(position: Position) -> str:
    """Completes "Play …", if the rules bind the next move."""
    rules = position.rules
    return (
        rules.look.where(position)
        if isinstance(rules, Variant) and position.ply and not position.outcome
        else ""
    )


def with_direction(position: Position, text: str, lead: str = "Play") -> str:
    """Return the text and then where the next move must go, unless the text has said that."""
    bound = where(position)
    return text if bound in text else f"{text} {lead} {bound}.".strip()


def news(position: Position) -> str:
    rules = position.rules
    return rules.look.news(position) if isinstance(rules, Variant) and position.history else ""


def outlooks(position: Position) -> dict[Square, tuple[str, str]]:
    """As a `Look` gives them, or none."""
    return position.rules.look.outlooks(position) if isinstance(position.rules, Variant) else {}


def completed_lines(position: Position) -> str:
    """Where the lines that ended the game run, or nothing."""
    rules = position.rules
    if isinstance(rules, Variant):
        return rules.look.ending(position)
    ends = [list(squares_in(line)) for line in position.completed_lines]
    runs = [f"from {place(rules, first)} to {place(rules, last)}" for first, *_, last in ends]
    return f"{'Lines run' if len(runs) > 1 else 'The line runs'} {listed(runs)}." if runs else ""


def as_notation(rules: Rules, typed: str) -> str:
    """What the page calls a square or a column can be typed too."""
    text = tidy(typed)
    for digit, words in enumerate(SQUARE_NAMES if rules.is_keypad else (), 1):
        spellings = words.replace(" ", r"[\s-]*").replace("centre", "cent(re|er)")
        text = re.sub(rf"\b{spellings}\b", str(digit), text)
    if rules.gravity:
        text = re.sub(
            r"\bcolumn\s*([1-9]),?\s*row\s*(?=\d)", lambda at: COLUMN_LETTERS[int(at[1]) - 1], text
        )
    return re.sub(rf"\b{'col(umn)?' if rules.gravity else 'square'}\s*(?=[a-z]?\d)", "", text)


def voice(rules: Rules) -> Names:
    """These names, for the coach's sentences."""
    from ttt.analysis.wording import Names

    return Names(partial(move, rules), *sides(rules))


def titled(error: GameError) -> str:
    """Return an error's message, with each game called by its title and not by its name."""
    parts = (game_of(part).title if isinstance(part, Rules) else str(part) for part in error.args)
    return "".join(parts)


def sentence(error: GameError) -> str:
    return f"{capital(titled(error))}."


def describe(position: Position) -> str:
    """The whole board."""
    rules = position.rules
    if not position.ply:
        return "The board is empty."
    if isinstance(rules, Variant):
        return rules.look.describe(position)
    if rules.gravity:
        columns = zip(*reversed(position.rows), strict=True)
        named = dict(zip("XO", sides(rules), strict=True))
        stacks = (", ".join(filter(None, map(named.get, marks))) or "empty" for marks in columns)
        described = (f"Column {number}: {stack}." for number, stack in enumerate(stacks, 1))
        return " ".join(["From the bottom up.", *described])
    return " ".join(
        f"{side} has {listed([place(rules, square) for square in squares_in(marks)])}."
        for side, marks in zip(sides(rules), (position.x, position.o), strict=True)
        if marks
    )


def _count(rules: Rules) -> str:
    return _NUMBERS[rules.line - 3] if rules.line < 10 else str(rules.line)
