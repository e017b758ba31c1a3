"""Piskvork's records: a header, a move as `x,y,time` on each line, and then names and results."""

import re

from ttt.game.errors import NotationError, quote
from ttt.game.notation import Record
from ttt.game.rules import Rules
from ttt.games.lines.records.gomoku import ONLY_FREESTYLE, board, record

_HEADER = r"piskvorky\s*(\d+x\d+)(,\d+:[\d:]+( ?[ap]m)?(,-?\d+(?=,*(\s|$)))?)?,*"
_MOVE = r"\s+(?P<column>\d{1,4}),(?P<row>\d{1,4})(,-?\d+)?,*(?=\s|$)( *#[^\n\d]*)?"
_LIKE_A_MOVE = r"(?m)^.*?(\d,(?!,*$|[a-z]{3})|^\d+[^\w\n]+\d).*"


def read(text: str, named: Rules | None) -> Record | None:
    """Read a psq record, or return None if the text is not one."""
    if "piskvorky" not in (text := text.lower()) or "://" in text.split("piskvorky")[0][-12:]:
        return None
    # A spreadsheet may have quoted the cells, or parted them with semicolons or tabs.
    lines = (line.strip() for line in text.replace('"', "").splitlines())
    text = "\n".join(",".join(map(str.strip, re.split("[,;\t]", line))) for line in lines)
    if not (found := re.search(_HEADER, text)):
        raise NotationError("the psq record's first line gives no size")
    rules, points, offset = board(found[1]), [], found.end()
    while move := re.compile(_MOVE).match(text, offset):
        points.append((int(move["column"]) - 1, int(move["row"]) - 1))
        offset = move.end()
    # Gomocup's records end with the winner and the league.
    if league := re.search(r"\d,(renju|standard|caro)", text[offset:]):
        raise NotationError(f"the record follows the rules {league[1].title()!r}: {ONLY_FREESTYLE}")
    if stray := re.search(_LIKE_A_MOVE, text[offset:]) or re.search(
        r"\d,\d.*", text[: found.start()]
    ):
        raise NotationError(
            f"the psq record is damaged after move {len(points)}: {quote(stray[0])}"
        )
    return record(rules, "a psq record", points, "played as freestyle, since psq records no rule")
