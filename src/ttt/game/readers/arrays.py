"""A board as a list, or a list of lists, as Python, JSON or NumPy prints it."""

import re

_BEFORE = r"""[\s{]*(?:["']?[a-z][\w.]*["']?\s*(?:[=:]|(?=\())\s*)*"""  # board = np.array(
_ROW = r"[\[(]([^\[\]()]*)[\])]"
_CELL = r"""'[^',]*'|"[^",]*"|[^\s,]+"""


def rows(text: str) -> str:
    """A line for each row. Nothing, if more than names and brackets stands round the rows."""
    inside = re.sub(rf"^{_BEFORE}|dtype=[\w'<]+\)$", "", text).rstrip(";} ")
    if not re.fullmatch(r"[\[\](),\s]*", re.sub(_ROW, "", inside)):
        return ""
    found = [
        [cell.strip("'\" ") for cell in re.findall(_CELL, row)] for row in re.findall(_ROW, inside)
    ]
    empty = ("", "none", "null", "empty", "0" * any("o" in row for row in found))
    return "\n".join(" ".join("." if cell in empty else cell for cell in row) for row in found)
