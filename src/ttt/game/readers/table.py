"""A board in rows: drawn by hand, printed by a program, or saved from a spreadsheet.

The text is split into cells. It is a board if some block of them has the board's size and holds
only squares, and all else is a label, a rule or a blank margin.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from ttt.game.catalogue import GAMES
from ttt.game.errors import NotationError, quote
from ttt.game.notation import SEPARATORS, Record
from ttt.game.rules import COLUMN_LETTERS, Rules

_FRAME = "─━═┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝╋+="
_MARKS = {"x": "x", "o": "o", "0": "o", ".": ".", "-": ".", "_": ".", "": "."}
_NUMBERS = ({"0": ".", "1": "x", "2": "o"}, {"0": ".", "1": "x", "-1": "o"})
_SEPARATORS = re.compile(SEPARATORS)
_BLANK_CELL = r"[,;|\t] *[,;|\t]"
# A cell is a word, or else one character. The last pattern keeps a row's two-digit label whole.
_TOKENS = (r"[^\s,;|]+", r"[^\s,;|]", r"^\d\d?\b|\b\d\d?$|[^\s,;|]")


def read(rules: Rules, text: str) -> Record | None:
    """Return the record of a board in rows, or None if the text is not one.

    The text must be folded but not stripped, since a space may be a square.
    """
    lines = re.split("[/\n]", text.replace('"', ""))
    return _ruled(rules, lines) or _in_markdown(rules, lines) or _spaced(rules, lines)


def _in_markdown(rules: Rules, lines: list[str]) -> Record | None:
    """Read a table whose second line is a rule of single dashes, which looks like an empty row."""
    lines = [line for line in lines if line.strip()]
    if len(lines) > 2 and re.fullmatch(r" *\|?( *- *\|)+( *-)? *", lines[1]):
        return _ruled(rules, [lines[0], *lines[2:]])
    return None


def _ruled(rules: Rules, lines: list[str]) -> Record | None:
    """Try each way to split the lines into rows and cells, and return the first board that fits."""
    for header, body in _bodies(rules, lines):
        for rows, first in _tables(
            rules.width, header, body if len(body) in (1, rules.height) else []
        ):
            if len(rows) == 1 and len(flat := rows[0]) == rules.size:
                rows = [
                    flat[start : start + rules.width] for start in range(0, rules.size, rules.width)
                ]
            if record := _block(rules, rows, first):
                blank = [
                    line
                    for line in lines
                    if line.strip(" |") and not _bare(line) and line not in body
                ]
                return record._replace(
                    assumed=(*record.assumed, "empty rows left out") if blank else record.assumed
                )
    return None


def complain(rules: Rules, text: str) -> None:
    """Refuse, with the cause, a text that does not fit and was plainly meant as a board."""
    *_, (header, body) = _bodies(rules, re.split("[/\n]", text.replace('"', "")))
    whole = "\n".join(body)
    strays = [sign for sign in re.findall(r"[^\s,;|0-9]", whole) if sign not in _marks(rules)]
    signs = r"x|o(?!\d)|[._|-] ?[._|-]|\A(?:(?:[ ,;\t]*-?[012]\.?){3,}+[ ,;\t]*(?:\n|\Z)){2,}\Z"
    if not (re.search(signs, whole) and 4 * len(strays) <= len(_bare(whole)) and len(whole) > 2):
        return
    other = next((name for name in GAMES if read(Rules.parse(name), text)), "")
    if strays and not other:
        # That advice is right only if nothing else is wrong. Otherwise this is some other form.
        if not read(rules, text.translate(dict.fromkeys(map(ord, strays), "."))):
            return
        raise NotationError(f"cannot read {quote(strays[0])} in a diagram: use X, O and a dot")
    hint = (" (it has the size of ", Rules.parse(other), ")") if other else ()
    if len(body) != rules.height:
        raise NotationError(f"the diagram needs {rules.height} rows, not {len(body)}", *hint)
    rows = next(
        table for table, _ in _tables(rules.width, header, body) if max(map(len, table)) > 1
    )
    if uneven := [row for row in rows if len(row) != len(rows[0])]:
        raise NotationError(
            f"row {rows.index(uneven[0]) + 1} of the diagram is not as long as row 1"
        )
    if len(rows[0]) != rules.width:
        raise NotationError(f"each row needs {rules.width} squares, not {len(rows[0])}", *hint)
    cells = enumerate((cell for row in rows for cell in row), 1)
    stray = next(
        (cell for number, cell in cells if cell not in _marks(rules) and cell != str(number)),
        rows[0][0],
    )
    raise NotationError(f"cannot read {quote(stray)} in a diagram: use X, O and a dot")


def _bodies(rules: Rules, lines: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Yield each way to set the rows apart from rules and blank lines, with their header if any."""
    lines = [line for line in lines if line.strip(" ")]
    has_bars = any("|" in line for line in lines)
    filled = [line for line in lines if not _is_rule(rules, line, has_bars)]
    kept = set(filled)
    # A line of underscores may be a row, or a rule between rows that are several lines high.
    unruled = {line for line in kept if not re.fullmatch("[ |]*__[_ |]*", line)}
    ends = [line for line in filled[:1] + filled[1:][-1:] if _counts(_bare(line), rules.width)]
    for headers in ([], ends):
        rest = list(lines)
        for header in headers:
            rest.remove(header)
        rows = [line for line in rest if line in kept]
        bands = [list(band) for is_band, band in groupby(rest, unruled.__contains__) if is_band]
        tall = [line for band in bands for line in [*filter(_bare, band)] or band[:1]]
        for body in (tall if len(tall) == len(bands) else [], [*filter(_bare, rows)], rows):
            yield "".join(headers[:1]), body


def _tables(width: int, header: str, lines: list[str]) -> Iterator[tuple[list[list[str]], int]]:
    """Yield each way to split lines into cells, with the first column where the board may begin."""
    text = "\n".join(lines)
    if delimiter := next((sign for sign in "|;,\t" if sign in text), None):
        labels, *cells = csv.reader([header, *lines], delimiter=delimiter)
        rows = [[cell.strip(" _\t") for cell in row] for row in cells]
        first = next((column for column, label in enumerate(labels) if label.strip()), 0)
        has_border = len(rows[0]) > width + 1 and all(re.match(r" *\|", line) for line in lines)
        has_border |= len(rows[0]) > width and all(line.startswith("|") for line in lines)
        yield rows, first if len(labels) == len(rows[0]) else (1 if has_border else 0)
    if not any(re.search(_BLANK_CELL, line.strip(" ,;|\t")) for line in lines):
        for token in _TOKENS:
            yield [re.findall(token, _SEPARATORS.sub(" ", line).strip()) for line in lines], 0


def _block(rules: Rules, rows: list[list[str]], first: int) -> Record | None:
    """Return the board in these rows, if the columns on both sides of it are blank or labels."""
    if len(rows) != rules.height or len(set(map(len, rows))) != 1:
        return None
    columns = list(zip(*rows, strict=True))
    is_margin = [not any(column) or _is_labels(column) for column in columns]
    starts = range(first, len(columns) - rules.width + 1)
    # Numbers can pass for labels at either end, and labels are more often on the left.
    for start in sorted(starts, key=lambda left: not (left and _is_labels(columns[left - 1]))):
        end = start + rules.width
        if all(is_margin[:start] + is_margin[end:]):
            cells = [re.sub(r"(?<=\d)\.0*$", "", cell) for row in rows for cell in row[start:end]]
            if record := _squares(rules, cells):
                return record
    return None


def _squares(rules: Rules, cells: list[str]) -> Record | None:
    """Return the board that has these cells in reading order, or None if any is not a square."""
    if numbers := next((coding for coding in _NUMBERS if set(cells) <= coding.keys()), None):
        return Record(
            rules, "a board", marks="".join(map(numbers.__getitem__, cells)), assumed=("1 is X",)
        )
    marks, written = _marks(rules), cells
    if rules.is_keypad and "" not in cells:
        cells = ["." if cell == str(number) else cell for number, cell in enumerate(cells, 1)]
    if not set(cells) <= marks.keys():
        return None
    # Beside other signs for empty squares, 1 2 3 may be the header of a board that lacks a row.
    is_mixed = cells != written and "." in map(marks.get, written)
    assumed = ("numbers are empty squares",) if is_mixed else ()
    return Record(rules, "a board", marks="".join(map(marks.__getitem__, cells)), assumed=assumed)


def _marks(rules: Rules) -> dict[str, str]:
    """Return each sign that a diagram of this game may hold, with the mark that it stands for."""
    return {**_MARKS, **rules.signs}


def _spaced(rules: Rules, lines: list[str]) -> Record | None:
    """Read a board whose empty squares are only spaces, if its rows fit in just one way."""
    while len(lines) > rules.height and "" in (lines[0], lines[-1]):
        lines = lines[1:] if lines[-1] else lines[:-1]
    if len(lines) != rules.height or not re.fullmatch("[xo0 ]+", "".join(lines)):
        return None
    fits = {
        "".join(line.rstrip()[::step].ljust(rules.width) for line in lines)
        for step in ((1,) if {*map(len, lines)} == {rules.width} else (1, 2))
        if all(len(line.rstrip()) <= step * rules.width for line in lines)
        and (step == 1 or not any(line[1::2].strip() for line in lines))
    }
    record = _squares(rules, [cell.strip() for cell in fits.pop()]) if len(fits) == 1 else None
    return record._replace(assumed=("spaces are empty squares",)) if record else None


def _is_rule(rules: Rules, line: str, has_bars: bool) -> bool:
    """Return whether a line is drawn between or round the rows, and is not a row itself.

    A line of dashes may be a row if it has one for each square.
    """
    if not re.fullmatch(f"[ |:_{_FRAME}-]+", line):
        return False
    if re.search(f"[{_FRAME}]", line):
        return True
    if "|" in line:
        return "--" in line or ":" in line
    return len(_bare(line)) != rules.width or (has_bars and " " not in line.strip())


def _counts(text: str, length: int) -> bool:
    """Return whether the text is the labels of so many columns or rows, run together."""
    numbers = [str(number) for number in range(length + 1)]
    return text in map("".join, (COLUMN_LETTERS[:length], numbers[1:], numbers[:-1]))


def _is_labels(column: Sequence[str]) -> bool:
    """Return whether a column holds the labels of the rows, counted up or down."""
    return all(column) and any(_counts("".join(column[::way]), len(column)) for way in (1, -1))


def _bare(line: str) -> str:
    """Return a line without its separators."""
    return _SEPARATORS.sub("", line)
