"""Ultimate, as the catalogue names it."""

from functools import cached_property

from ttt.game.notation import Record
from ttt.game.rules import SquareSet
from ttt.game.variant import Look, Searches, Tactics, Variant
from ttt.ultimate.geometry import LINES, squares_of
from ttt.ultimate.position import UltimatePosition


class Ultimate(Variant):
    name = "ultimate"
    position_type = UltimatePosition
    modules = tuple(f"ttt.ultimate.{name}" for name in ("evaluation", "guided", "searches"))

    @cached_property
    def lines(self) -> tuple[SquareSet, ...]:
        """Those of the small boards."""
        return tuple(squares_of(line, board) for board in range(9) for line in LINES)

    def from_diagram(self, x: SquareSet, o: SquareSet, starred: SquareSet) -> UltimatePosition:
        return UltimatePosition(self, x, o, allowed=starred)

    def read_own_form(self, text: str) -> Record | None:
        from ttt.ultimate import openspiel

        return openspiel.read(self, text)

    @property
    def look(self) -> Look:
        from ttt.ultimate import look

        return look

    @property
    def tactics(self) -> Tactics:
        from ttt.ultimate import tactics

        return tactics

    @property
    def searches(self) -> Searches:
        from ttt.ultimate import searches

        return searches


RULES = Ultimate(9, 9, 3)
