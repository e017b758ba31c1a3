"""Ultimate, as the catalogue names it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ttt.game.rules import OwnForm, Parts, SquareSet
from ttt.games.filling.rules import FillingRules
from ttt.games.ultimate.geometry import LINES, squares_of

_SLOW_IMPORTS = tuple(f"ttt.games.ultimate.{name}" for name in ("evaluation", "guided"))


@dataclass(frozen=True, eq=False, repr=False)
class UltimateRules(FillingRules):
    """The rules of Ultimate, whose nine small boards make one grid of 9×9 squares."""

    name = "ultimate"
    width = height = 9
    aim = "Win three boards in a row. Your square picks the board for the reply."
    line = 3  # This is the length of each of `lines`.

    @property
    def parts(self) -> Parts:
        return Parts(
            "ttt.games.ultimate.position:UltimatePosition",
            "ttt.games.ultimate.look:UltimateLook",
            "ttt.games.ultimate.tactics:UltimateTactics",
            "ttt.games.ultimate.searches:UltimateSearches",
            _SLOW_IMPORTS,
        )

    @cached_property
    def lines(self) -> tuple[SquareSet, ...]:
        """The lines of the small boards."""
        return tuple(squares_of(line, board) for board in range(9) for line in LINES)

    @property
    def signs(self) -> Mapping[str, str]:
        """The one further sign of a diagram: a star, where the next move may go."""
        return {"*": "*"}

    def read_own_form(self, text: str) -> OwnForm | None:
        """Read a position as OpenSpiel prints it."""
        from ttt.games.ultimate import openspiel

        return openspiel.read(self, text)


RULES = UltimateRules()
