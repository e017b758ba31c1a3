"""The prover for misère games. It assumes nothing that holds only when a line wins."""

from ttt.game.rules import Square, SquareSet, squares_in
from ttt.games.lines.position import LinePosition
from ttt.games.lines.provers.tallies import TallyProver


class MisereProver(TallyProver):
    """A prover that tries the moves which complete no line, the coolest first."""

    def ordered(self, position: LinePosition) -> list[Square]:
        mine, theirs = self._lines.tallies(position)
        return self._lines.coolest_first(mine, theirs, position.legal_squares)

    def _static_bound(self, mine: int, theirs: int, free: SquareSet, target: int) -> int | None:
        lines, empty = self._lines, free.bit_count()
        if not lines.harmless(mine, free):
            return -empty  # On a full board this is 0, which is a draw.
        # Whoever is asked to lose must have a line that can be filled in the turns that remain.
        # A win worth n leaves n - 1 squares empty, so it comes within empty - n + 1 moves. The
        # mask keeps the lines that miss at most `turns` marks.
        if target > 0:
            # The other side makes every second one of those moves.
            turns = (empty - target + 1) // 2
            if turns <= 0 or not theirs & (1 << lines.count * turns) - 1:
                return target - 1
        else:
            # Only a loss worth 1 - target or more fails. The odd moves are ours, the first safe.
            turns = (empty + target + 1) // 2
            if turns <= 1 or not mine & (1 << lines.count * turns) - 1:
                return target
        return None

    def _moves(self, mine: int, theirs: int, free: SquareSet, target: int) -> list[Square]:
        return self._lines.coolest_first(mine, theirs, squares_in(self._lines.harmless(mine, free)))
