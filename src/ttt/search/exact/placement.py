"""The prover for games without gravity, in which a line wins."""

from ttt.game.position import Position, other
from ttt.game.rules import Rules, squares_in
from ttt.search.exact.prover import Prover
from ttt.search.lines import lines_of
from ttt.search.meter import Meter, Search
from ttt.search.symmetry import Images


class PlacementProver(Prover):
    """Each question has an *attacker*, who must win in time, and a defender, who only resists."""

    def __init__(self, rules: Rules, meter: Meter) -> None:
        super().__init__(rules, meter)
        self._lines = lines_of(rules)
        self._images = Images(rules)
        self._win = 1 << rules.line
        self._weights = self._lines.weights

    def probe(self, position: Position, target: int) -> Search[int]:
        lines = self._lines
        mine, theirs = lines.tallies(position)
        free = lines.board ^ position.x ^ position.o
        if mine & lines.field:
            self.meter.count()
            return free.bit_count()
        return (yield from self._search(mine, theirs, free, self._images.of(position), target))

    def ordered(self, position: Position) -> list[int]:
        lines = self._lines
        mine, theirs = lines.tallies(position)
        heat = lines.unpack(lines.heat(mine, self._weights) + lines.heat(theirs, self._weights))
        urgent = position.completing_squares(other(position.turn))
        return sorted(position.legal_squares, key=lambda at: (at not in urgent, -heat[at]))

    def _search(self, mine: int, theirs: int, free: int, images: int, target: int) -> Search[int]:
        # Invariant: the mover cannot win at once.
        if self.meter.count():
            yield None
        lines = self._lines
        empty = free.bit_count()
        forced = lines.gaps(theirs & lines.field, free)
        if forced & (forced - 1):
            return 1 - empty
        if empty <= 2:
            return 0
        if target <= 3 - empty:
            return 3 - empty
        if target > empty - 2:
            return empty - 2
        if not forced and lines.forks(mine, free)[0]:
            return empty - 2

        key = self._images.key(images, empty)
        if (bound := self.at_least[empty].get(key, -empty)) >= target:
            return bound
        if (bound := self.at_most[empty].get(key, empty)) < target:
            return bound

        squares = [forced.bit_length() - 1] if forced else self._moves(mine, theirs, free, target)
        if squares is None:
            return target - 1 if target > 0 else target
        for square in squares:
            child = self._search(
                theirs & ~lines.through[square],
                lines.advance(mine, square),
                free ^ 1 << square,
                images | self._images.marks[empty & 1][square],
                1 - target,
            )
            if (score := -(yield from child)) >= target:
                self.at_least[empty][key] = score
                return score
        self.at_most[empty][key] = target - 1
        return target - 1

    def _moves(self, mine: int, theirs: int, free: int, target: int) -> list[int] | None:
        """The moves worth trying, best first. None if the attacker is sure to fail."""
        lines, empty = self._lines, free.bit_count()
        attacking = target > 0
        turns = (empty - target if attacking else empty + target - 2) // 2 + 1
        weights = self._weights[:turns]  # lines that miss more marks come too late
        attack, defence = (mine, theirs) if attacking else (theirs, mine)

        # Erdős and Selfridge: a defender who always takes the heaviest square never lets the
        # attacker's lines gain weight, so if they weigh less than a win, they never make one.
        potential = 0
        for missing, weight in enumerate(weights, 1):
            potential += weight * lines.missing(attack, missing).bit_count()
        if potential < self._win and not attacking:
            return None
        heat = lines.heat(attack, weights)
        gain = lines.unpack(heat)
        squares = list(squares_in(lines.defences(mine, theirs, free)))
        if attacking:
            squares = [square for square in squares if potential + gain[square] >= self._win]
            heat *= 2
        else:
            heat *= 4
        # A square on no useful line is no better than a pass, and a pass never helps.
        worth = lines.unpack(heat + lines.heat(defence, weights))
        return sorted(filter(worth.__getitem__, squares), key=worth.__getitem__, reverse=True)
