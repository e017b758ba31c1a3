"""A position as OpenSpiel prints it: the rows, and then whose turn it is and where."""

import re

from ttt.game.errors import IllegalMoveError, NotationError
from ttt.game.readers import table
from ttt.game.rules import OwnForm, Rules
from ttt.games.ultimate.geometry import ALL, boards_of, squares_of, won_by
from ttt.games.ultimate.position import UltimatePosition

_FOOT = r"current player: *(?P<player>-?\d)\s+forced board: *(?P<board>[0-8]|any)\s*$"


def read(rules: Rules, text: str) -> OwnForm | None:
    """Return the form's name, the marks and what was assumed, or None if this is another form.

    The text must be folded already. OpenSpiel counts the boards from 0 in reading order, and its
    player 0 is X.
    """
    foot = re.search(_FOOT, text)
    if not (foot and (record := table.read(rules, text[: foot.start()]))):
        return None
    x, o = (
        sum(1 << square for square, mark in enumerate(record.marks) if mark == side)
        for side in "xo"
    )
    open_boards = boards_of(~(x | o)) & ~(won_by(x) | won_by(o))
    # OpenSpiel takes a free choice in two steps, and names the board after the first. It also
    # goes on naming one when the game is over.
    choices = (
        [open_boards, 0] if foot["board"] == "any" else [1 << int(foot["board"]), open_boards, 0]
    )
    for boards in choices:
        allowed = sum(squares_of(ALL, board) for board in range(9) if boards >> board & 1) & ~(
            x | o
        )
        try:
            position = UltimatePosition(rules, x, o, allowed=allowed)
        except (IllegalMoveError, NotationError):
            continue
        if position.outcome or foot["player"] == str("XO".index(position.turn)):
            marks = (
                "*" if allowed >> square & 1 else mark for square, mark in enumerate(record.marks)
            )
            is_free = (
                foot["board"] != "any"
                and boards == open_boards
                and boards != 1 << int(foot["board"])
            )
            assumed = ("its board was a free choice",) if is_free and allowed else ()
            return OwnForm("OpenSpiel's board", "".join(marks), assumed)
    raise IllegalMoveError("no game leads to these marks, with that player and that forced board")
