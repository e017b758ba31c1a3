"""What the page calls games, sides and squares. Marks, links and the command say X and O."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from ttt.game.errors import GameError
from ttt.game.look import look_of
from ttt.game.notation import capital, listed
from ttt.game.position import Mark, Position
from ttt.game.rules import Rules, Square
from ttt.markup import Element, element

if TYPE_CHECKING:  # it is loaded on first use
    from ttt.analysis.wording import Names


def sides(rules: Rules) -> tuple[str, str]:
    return look_of(rules).sides


def seats(rules: Rules) -> dict[str, str]:
    """For the choice of a side."""
    first, second = sides(rules)
    return {"X": f"{first}, 1st", "O": f"{second}, 2nd"}


def side(rules: Rules, mark: str) -> str:
    return sides(rules)[mark == "O"]


def coloured(rules: Rules, text: str) -> list[str | Element]:
    """The text, with each side that is named after its colour shown in that colour."""
    if not text or sides(rules) == ("X", "O"):
        return [text]
    both = sides(rules)
    parts = filter(None, re.split(rf"\b({'|'.join(both)})\b", text))
    return [element("span", part, data_side=part) if part in both else part for part in parts]


def place(rules: Rules, square: Square) -> str:
    return look_of(rules).place(square)


def with_content(rules: Rules, square: Square, mark: Mark | None) -> str:
    return f"{place(rules, square)}, {side(rules, mark) if mark else 'empty'}"


def move(rules: Rules, square: Square) -> str:
    return look_of(rules).move(square)


def last_move(position: Position) -> str:
    rules = position.rules
    return f"{side(rules, position.last_mover)} at {move(rules, position.history[-1])}"


def effect(position: Position) -> str:
    """Return the words that follow the last move's name for someone who cannot see it."""
    return look_of(position.rules).effect(position)


def legal_moves(position: Position) -> str:
    if position.outcome:
        return "The game is over, so there are no legal moves."
    moves = [move(position.rules, square) for square in position.legal_squares]
    return f"{side(position.rules, position.turn)} can play {listed(moves, 'or')}."


def where(position: Position) -> str:
    """Return the words that complete "Play …", if the rules bind the next move."""
    return look_of(position.rules).where(position)


def with_direction(position: Position, text: str, lead: str = "Play") -> str:
    """Return the text and then where the next move must go, unless the text has said that."""
    bound = where(position)
    return text if bound in text else f"{text} {lead} {bound}.".strip()


def news(position: Position) -> str:
    """Return what the last move did besides leave a mark, or nothing."""
    return look_of(position.rules).news(position) if position.history else ""


def ending(position: Position) -> str:
    """Return what ended the game, such as where its line runs, or nothing."""
    return look_of(position.rules).ending(position)


def voice(rules: Rules) -> Names:
    """These names, for the coach's sentences."""
    from ttt.analysis.wording import Names

    return Names(partial(move, rules), *sides(rules))


def titled(error: GameError) -> str:
    """Return an error's message, with each game called by its title and not by its name."""
    parts = (part.entry.title if isinstance(part, Rules) else str(part) for part in error.args)
    return "".join(parts)


def sentence(error: GameError) -> str:
    return f"{capital(titled(error))}."


def describe(position: Position) -> str:
    """Return the whole board in words."""
    is_empty = not position.x | position.o
    return "The board is empty." if is_empty else look_of(position.rules).describe(position)
