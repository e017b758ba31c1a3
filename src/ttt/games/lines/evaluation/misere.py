"""Evaluation for misère: whoever keeps more squares that complete no line stands better."""

from ttt.game.rules import Square, SquareSet, squares_in
from ttt.games.filling.evaluation import State
from ttt.games.lines.evaluation.placement import PlacementEvaluation
from ttt.search.values import WON

_BREADTH = 12


class MisereEvaluation(PlacementEvaluation):
    """An evaluation by how near each side is to having to complete a line."""

    def examine(self, state: State, depth: int) -> int | list[Square]:
        _, mine, theirs, free = state
        lines = self._lines
        if not mine | theirs:
            return 0
        if not (harmless := lines.harmless(mine, free)):
            return -WON - free.bit_count()
        if depth > 0:
            return lines.coolest_first(mine, theirs, squares_in(harmless))[:_BREADTH]
        return self._burden(theirs, free) - self._burden(mine, free)

    def _burden(self, tally: int, free: SquareSet) -> int:
        """Return a side's penalty for squares that it must avoid, and lines two marks short."""
        lines = self._lines
        barred = lines.gaps(lines.missing(tally, 1), free)
        return 200 * barred.bit_count() + 40 * lines.missing(tally, 2).bit_count()
