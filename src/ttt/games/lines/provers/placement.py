"""The prover for games without gravity, in which a line wins."""

from ttt.game.position import other
from ttt.game.rules import Square, SquareSet, squares_in
from ttt.games.lines.bitboards.lines import FORKING_SQUARES
from ttt.games.lines.position import LinePosition
from ttt.games.lines.provers.tallies import TallyProver


class PlacementProver(TallyProver):
    """A prover that prunes by forks, and by the Erdős-Selfridge potential of the open lines.

    Each question has an *attacker*, who must win in time, and a defender, who only resists.
    """

    def ordered(self, position: LinePosition) -> list[Square]:
        lines = self._lines
        mine, theirs = lines.tallies(position)
        heat = lines.unpack(lines.heat(mine, lines.weights) + lines.heat(theirs, lines.weights))
        urgent = position.completing_squares(other(position.turn))
        return sorted(
            position.legal_squares, key=lambda square: (square not in urgent, -heat[square])
        )

    def _static_bound(self, mine: int, theirs: int, free: SquareSet, target: int) -> int | None:
        lines, empty = self._lines, free.bit_count()
        if mine & lines.field:
            return empty
        forced = lines.gaps(theirs & lines.field, free)
        if forced & (forced - 1):
            return 1 - empty
        if empty <= 2:
            return 0
        if target <= 3 - empty:
            return 3 - empty
        if target > empty - 2 or (not forced and lines.forks(mine, free)[FORKING_SQUARES]):
            return empty - 2
        return None

    def _moves(self, mine: int, theirs: int, free: SquareSet, target: int) -> list[Square] | None:
        lines, empty = self._lines, free.bit_count()
        if threats := theirs & lines.field:
            return [lines.gaps(threats, free).bit_length() - 1]
        whole_line = 2 * lines.weights[0]
        attacking = target > 0
        turns = (empty - target if attacking else empty + target - 2) // 2 + 1
        weights = lines.weights[:turns]  # Lines that miss more marks come too late.
        attack, defence = (mine, theirs) if attacking else (theirs, mine)

        # As Erdős and Selfridge showed, a defender who always takes the heaviest square never lets
        # the attacker's lines gain weight. If they weigh less than a win, they never make one.
        potential = 0
        for missing, weight in enumerate(weights, 1):
            potential += weight * lines.missing(attack, missing).bit_count()
        if potential < whole_line and not attacking:
            return None
        heat = lines.heat(attack, weights)
        gain = lines.unpack(heat)
        squares = list(squares_in(lines.defences(mine, theirs, free)))
        if attacking:
            squares = [square for square in squares if potential + gain[square] >= whole_line]
        heat *= 2 if attacking else 4
        # A square on no useful line is no better than a pass, and a pass never helps.
        worth = lines.unpack(heat + lines.heat(defence, weights))
        return sorted(filter(worth.__getitem__, squares), key=worth.__getitem__, reverse=True)
