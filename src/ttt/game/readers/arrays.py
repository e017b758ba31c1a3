"""A board as a list, or a list of lists, as Python, JSON or NumPy prints it."""

import re

# This matches what may come before the rows, such as `board = np.array`.
_BEFORE = r"""[\s{]*(?:["']?[a-z][\w.]*["']?\s*(?:[=:]|(?=\())\s*)*"""
_ROW = r"[\[(]([^\[\]()]*)[\])]"
_CELL = r"""'[^',]*'|"[^",]*"|[^\s,]+"""


def rows(text: str) -> str:
    """Return a line for each row, or nothing if more than names and brackets surround the rows."""
    inside = re.sub(rf"^{_BEFORE}|dtype=[\w'<]+\)$", "", text).rstrip(";} ")
    if not re.fullmatch(r"[\[\](),\s]*", re.sub(_ROW, "", inside)):
        return ""
    found = [
        [cell.strip("'\" ") for cell in re.findall(_CELL, row)] for row in re.findall(_ROW, inside)
    ]
    # If the board has an O, a 0 is an empty square. Otherwise it is left for `table` to judge.
    empty = ("", "none", "null", "empty", "0" if any("o" in row for row in found) else "")
    return "\n".join(" ".join("." if cell in empty else cell for cell in row) for row in found)
