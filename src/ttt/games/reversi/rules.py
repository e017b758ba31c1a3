"""Reversi, as the catalogue names it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ttt.game.rules import OwnForm, Parts, Rules

_SLOW_IMPORTS = tuple(f"ttt.games.reversi.{name}" for name in ("evaluation", "midgame", "endgame"))
_SIDES = {"x": "X", "b": "X", "*": "X", "black": "X", "o": "O", "w": "O", "white": "O"}
# The side to move stands after the board or before it. An OBF file goes on to list scores.
_SIDE = r"(black|white|[xobw*])(?: to (?:move|play))?"
_SCORES = r"\s*(?:;\s*(?:[a-h][1-8]\s*:\s*[+-]?\d+\s*)?)*"
_FORMS = (rf"(?s)(?P<board>.+?)[ \t,;\n]*{_SIDE}{_SCORES}", rf"(?s){_SIDE}[ \t,;:\n]+(?P<board>.+)")


@dataclass(frozen=True, eq=False, repr=False)
class ReversiRules(Rules):
    """The rules of Reversi. X is Black, and opens."""

    name = "reversi"
    width = height = 8
    aim = "Trap discs between two of yours to turn them. Most discs wins."
    counts = "disc"
    has_passes = True

    @property
    def parts(self) -> Parts:
        return Parts(
            "ttt.games.reversi.position:ReversiPosition",
            "ttt.games.reversi.look:ReversiLook",
            "ttt.games.reversi.tactics:ReversiTactics",
            "ttt.games.reversi.searches:ReversiSearches",
            _SLOW_IMPORTS,
        )

    def row_number(self, row: int) -> int:
        """Its players count the rows from the top."""
        return row + 1

    @property
    def signs(self) -> Mapping[str, str]:
        return {"*": "x", "b": "x", "w": "o"}

    def read_own_form(self, text: str) -> OwnForm | None:
        """Read a board with the side to move, such as the usual 64 squares and a letter."""
        from ttt.game.readers import table

        for form in _FORMS:
            found = re.fullmatch(form, text.strip().strip('"'))
            if found and (record := table.read(self, found["board"])):
                (side,) = (part for part in found.groups() if part in _SIDES)
                return OwnForm(record.form, record.marks, record.assumed, _SIDES[side])
        return None


RULES = ReversiRules()
