"""The search that the provers for placement and misère games share, over tallies of open lines."""

from abc import ABC, abstractmethod

from ttt.game.rules import Square, SquareSet
from ttt.games.filling.prover import TableProver
from ttt.games.lines.bitboards.lines import lines_of
from ttt.games.lines.bitboards.symmetry import images_of
from ttt.games.lines.position import LinePosition
from ttt.games.lines.rules import LineRules
from ttt.meter import Meter, Search


class TallyProver(TableProver[LinePosition], ABC):
    """A null-window alpha-beta search whose subclasses supply its bounds and its moves."""

    def __init__(self, rules: LineRules, meter: Meter) -> None:
        super().__init__(rules, meter)
        self._lines = lines_of(rules)
        self._images = images_of(rules)

    @abstractmethod
    def _static_bound(self, mine: int, theirs: int, free: SquareSet, target: int) -> int | None:
        """Return a bound that settles the question without a search, or None if there is none."""

    @abstractmethod
    def _moves(self, mine: int, theirs: int, free: SquareSet, target: int) -> list[Square] | None:
        """Return the moves worth trying, best first, or None if the target is sure to be met."""

    def probe(self, position: LinePosition, target: int) -> Search[int]:
        mine, theirs = self._lines.tallies(position)
        free = self._lines.board ^ position.x ^ position.o
        return self._search(mine, theirs, free, self._images.of(position), target)

    def _search(
        self, mine: int, theirs: int, free: SquareSet, images: int, target: int
    ) -> Search[int]:
        """Return a bound on the score, as `probe` does, by way of the transposition table."""
        if self.meter.count():
            yield None
        if (bound := self._static_bound(mine, theirs, free, target)) is not None:
            return bound
        lines, empty = self._lines, free.bit_count()
        key = self._images.key(images, empty)
        if (bound := self.at_least[empty].get(key, -empty)) >= target:
            return bound
        if (bound := self.at_most[empty].get(key, empty)) < target:
            return bound
        squares = self._moves(mine, theirs, free, target)
        if squares is None:
            return target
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
