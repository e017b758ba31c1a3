"""Evaluation without gravity: open lines, and the threats and forks they grow into."""

from ttt.game.rules import Square, squares_in
from ttt.games.filling.evaluation import State
from ttt.games.lines.bitboards.lines import FORKING_SQUARES, lines_of
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules
from ttt.search.values import WON

# These weigh a line that misses 1, 2, 3 or 4 marks. The mover's lines are worth more, since it gets
# to use them first.
_MOVER_WORTH = (0, 150, 42, 7)
_WAITER_WORTH = (0, 100, 32, 6)
_ATTACK_HEAT = (0, 40, 12, 2)
_DEFENCE_HEAT = (0, 30, 9, 1)
_BREADTH = 10


class PlacementEvaluation:
    """An evaluation by the open lines of each side, and the marks that they miss.

    In Gomoku's words, a four misses one mark, and an open three is a fork about to be made.
    """

    def __init__(self, rules: LineRules) -> None:
        self._lines = lines = lines_of(rules)
        self._size = rules.size
        self._terms = [
            (lines.field << lines.count * field, _MOVER_WORTH[field], _WAITER_WORTH[field])
            for field in range(1, min(rules.line, len(_MOVER_WORTH)))
        ]
        self._by_centrality = rules.central_first

    def start(self, position: LinePosition) -> State:
        taken = position.x | position.o
        key = taken << self._size | position.marks(position.turn)
        return key, *self._lines.tallies(position), self._lines.board ^ taken

    def play(self, state: State, square: Square) -> State:
        key, mine, theirs, free = state
        lines, size, bit = self._lines, self._size, 1 << square
        return (
            key ^ key >> size | bit << size,
            theirs & ~lines.through[square],
            lines.advance(mine, square),
            free ^ bit,
        )

    def examine(self, state: State, depth: int) -> int | list[Square]:
        _, mine, theirs, free = state
        lines = self._lines
        if mine & lines.field:
            return WON + free.bit_count()
        if threats := theirs & lines.field:
            forced = lines.gaps(threats, free)
            if forced & (forced - 1):
                return 1 - WON - free.bit_count()
            return [forced.bit_length() - 1]
        if not mine | theirs:
            return 0
        if lines.forks(mine, free)[FORKING_SQUARES]:
            return WON + free.bit_count() - 2
        if depth <= 0:
            score = 0
            for field, mover_worth, waiter_worth in self._terms:
                score += mover_worth * (mine & field).bit_count()
                score -= waiter_worth * (theirs & field).bit_count()
            return score
        if not (defences := lines.defences(mine, theirs, free)):
            return 3 - WON - free.bit_count()
        heat = lines.unpack(lines.heat(mine, _ATTACK_HEAT) + lines.heat(theirs, _DEFENCE_HEAT))
        if defences != free:
            return sorted(squares_in(defences), key=heat.__getitem__, reverse=True)
        squares = []
        for square in sorted(self._by_centrality, key=heat.__getitem__, reverse=True):
            if free >> square & 1:
                squares.append(square)
                if len(squares) == _BREADTH:
                    break
        return squares
