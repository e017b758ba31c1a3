"""What the two kinds of Gomoku record share."""

import re

from ttt.game.errors import NotationError, quote
from ttt.game.notation import Record
from ttt.game.rules import Rules
from ttt.games.lines.rules import MAX_SIDE

ONLY_FREESTYLE = "only freestyle Gomoku can be opened"


def board(size: str) -> Rules:
    """Return the rules of five in a row for a record's size, such as "15", "15x20" or "15:20"."""
    if not (sides := re.fullmatch("(?P<width>[0-9]{1,9})(?:[:x](?P<height>[0-9]{1,9}))?", size)):
        raise NotationError(f"cannot read the record's size, {quote(size)}")
    width, height = int(sides["width"]), int(sides["height"] or sides["width"])
    if max(width, height) > MAX_SIDE:
        raise NotationError(f"the board is too large: {width}×{height}, beyond {MAX_SIDE} a side")
    return Rules.parse(f"{width}x{height}k5")


def record(rules: Rules, form: str, points: list[tuple[int, int]], *assumed: str) -> Record:
    """Return a record of these moves, each a column and a row counted from 0 at the top left."""
    for number, (column, row) in enumerate(points, 1):
        if not (0 <= column < rules.width and 0 <= row < rules.height):
            raise NotationError(f"move {number} is off the {rules.width}×{rules.height} board")
    moves = [rules.square_name(row * rules.width + column) for column, row in points]
    return Record(rules, form, moves, assumed=assumed)
