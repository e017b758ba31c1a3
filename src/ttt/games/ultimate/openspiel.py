"""A position as OpenSpiel prints it: the rows, and then whose turn it is and where."""

import re

from ttt.game.errors import IllegalMoveError, NotationError
from ttt.game.readers import table
from ttt.game.rules import Rules
from ttt.games.ultimate.geometry import ALL, boards_of, squares_of, won_by
from ttt.games.ultimate.position import UltimatePosition

_FOOT = r"current player: *(-?\d)\s+forced board: *([0-8]|any)\s*$"


def read(rules: Rules, text: str) -> tuple[str, str, tuple[str, ...]] | None:
    """The text is folded. Boards are counted from 0 in reading order, and player 0 is X."""
    foot = re.search(_FOOT, text)
    if not (foot and (record := table.read(rules, text[: foot.start()]))):
        return None
    x, o = (sum(1 << at for at, mark in enumerate(record.marks) if mark == side) for side in "xo")
    open_boards = boards_of(~(x | o)) & ~(won_by(x) | won_by(o))
    # OpenSpiel takes a free choice in two steps, and names the board after the first. It also
    # goes on naming one when the game is over.
    choices = [open_boards, 0] if foot[2] == "any" else [1 << int(foot[2]), open_boards, 0]
    for boards in choices:
        allowed = sum(squares_of(ALL, at) for at in range(9) if boards >> at & 1) & ~(x | o)
        try:
            position = UltimatePosition(rules, x, o, allowed=allowed)
        except (IllegalMoveError, NotationError):
            continue
        if position.outcome or foot[1] == str("XO".index(position.turn)):
            marks = ("*" if allowed >> at & 1 else mark for at, mark in enumerate(record.marks))
            is_free = foot[2] != "any" and boards == open_boards != 1 << int(foot[2])
            assumed = ("its board was a free choice",) if is_free and allowed else ()
            return "OpenSpiel's board", "".join(marks), assumed
    raise IllegalMoveError("no game leads to these marks, with that player and that forced board")
