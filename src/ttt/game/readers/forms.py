"""This finds out which form a text has, and hands it to the reader of that form.

Only what stands round a link or a record, and the captions of a game, may be skipped.
"""

import re

from ttt.game.catalogue import DEFAULT, RECORD_READERS, load
from ttt.game.errors import NotationError, quote
from ttt.game.notation import MAX_RECORD, Record, fold, limit, tidy
from ttt.game.readers import arrays, captions, links, moves, table
from ttt.game.rules import Rules


def read(text: str, named: Rules | None) -> Record:
    """Read a text in any form. If it names no game, it is of the game `named`, or the default."""
    return naming_its_game(text, named) or _position(_unfenced(text), named or Rules.parse(DEFAULT))


def naming_its_game(text: str, named: Rules | None) -> Record | None:
    """Read a record, a link, or a game under a title that names it. Return None for all else."""
    text = _unfenced(text)
    for reader in map(load, RECORD_READERS):
        record: Record | None = reader(text, named)
        if record:
            return record
    if not (link := links.find(limit(text))):
        return _titled(captions.split(text))
    record = _position(link.moves, Rules.parse(link.game))
    return record._replace(form="a link", assumed=link.assumed, link=link.fragment)


def encoding(text: str) -> str:
    """Return the encoding that an SGF record names, if its bytes turned out not to be UTF-8."""
    named = re.search(r"CA\s*\[\s*([\w-]{1,20})\s*\]", text) if "\ufffd" in text else None
    return named[1] if named else ""


def _unfenced(text: str) -> str:
    """Return the text without Markdown's code fences and backticks, or a byte order mark."""
    return re.sub(r"```[a-z]*\r?\n|`|\ufeff", "", limit(text, MAX_RECORD))


def _position(text: str, rules: Rules) -> Record:
    """Read moves or a board of this game, or raise an error that says why the text is neither."""
    # On one line, 1-3-5-7-9 would also fit a board that is numbered like a keypad.
    record = moves.read(rules, tidy(text)) if re.fullmatch(r"[^/\n]*[3-9]\S*\s*", text) else None
    if record := record or _board(text, rules):
        return record
    captioned = captions.split(text)
    if record := _captioned_board(captioned, rules):
        return captioned.noting(record)
    table.complain(rules, _rows(captioned.boards[0] if captioned.is_only_words else text))
    if record := moves.read(rules, tidy(text), complains=True):
        return record
    words = (
        word for word in re.finditer(r"[^\s,;|]+", text) if re.search("(?i)[a-np-wyz]{2}", word[0])
    )
    left_over = text[next((word.start() for word in words), 0) :].strip()
    raise NotationError(
        f"{quote(left_over)} is not a form that can be read: "
        "give moves, a board, a link, or a Gomoku record in SGF or psq"
    )


def _titled(captioned: captions.Captioned) -> Record | None:
    """Read a board or moves whose captions name the game, or return None."""
    if not captioned.game:
        return None
    rules, text = Rules.parse(captioned.game), tidy(captioned.boards[0])
    record = _captioned_board(captioned, rules) or (text and moves.read(rules, text))
    return captioned.noting(record) if record else None


def _captioned_board(captioned: captions.Captioned, rules: Rules) -> Record | None:
    """Return the board, unless the blank lines beside its captions leave its place in doubt."""
    fits = [_board(board, rules) for board in captioned.boards if captioned.captions]
    found = [record for record in fits if record]
    return found[0] if len({record.marks for record in found}) == 1 else None


def _board(text: str, rules: Rules) -> Record | None:
    """Read a board in the game's own form or in rows, or return None."""
    if own := rules.read_own_form(fold(text)):
        turns = ((own.turn, own.turn),) if own.turn else ()
        return Record(rules, own.name, marks=own.marks, assumed=own.assumed, turns_named=turns)
    return table.read(rules, _rows(text))


def _rows(text: str) -> str:
    """Return the folded text, with a line for each row if it is an array."""
    return arrays.rows(tidy(text)) or fold(text)
