"""The prover for misère games. It assumes nothing that holds only when a line wins."""

from ttt.game.position import Position
from ttt.game.rules import Rules, squares_in
from ttt.search.exact.prover import Prover
from ttt.search.lines import lines_of
from ttt.search.meter import Meter, Search
from ttt.search.symmetry import Images


class MisereProver(Prover):
    def __init__(self, rules: Rules, meter: Meter) -> None:
        super().__init__(rules, meter)
        self._lines = lines_of(rules)
        self._images = Images(rules)

    def probe(self, position: Position, target: int) -> Search[int]:
        mine, theirs = self._lines.tallies(position)
        free = self._lines.board ^ position.x ^ position.o
        return (yield from self._search(mine, theirs, free, self._images.of(position), target))

    def ordered(self, position: Position) -> list[int]:
        mine, theirs = self._lines.tallies(position)
        return self._lines.coolest_first(mine, theirs, position.legal_squares)

    def _search(self, mine: int, theirs: int, free: int, images: int, target: int) -> Search[int]:
        if self.meter.count():
            yield None
        if not free:
            return 0
        lines, empty = self._lines, free.bit_count()
        safe = lines.harmless(mine, free)
        if not safe:
            return -empty
        # Whoever is asked to lose must have a line that can be filled in the turns that remain.
        if target > 0:
            turns = (empty - target + 1) // 2
            if turns <= 0 or not theirs & (1 << lines.width * turns) - 1:
                return target - 1
        else:
            turns = (empty + target + 1) // 2
            if turns <= 1 or not mine & (1 << lines.width * turns) - 1:
                return target

        key = self._images.key(images, empty)
        if (bound := self.at_least[empty].get(key, -empty)) >= target:
            return bound
        if (bound := self.at_most[empty].get(key, empty)) < target:
            return bound
        for square in lines.coolest_first(mine, theirs, squares_in(safe)):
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
