"""The exact solver. It narrows a lower and an upper bound on the score of every legal move, so
whatever it has proven when time runs out can still be used.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from ttt.game.position import Outcome, Position, other
from ttt.game.rules import Rules, Square
from ttt.game.variant import Variant
from ttt.meter import Meter, Search
from ttt.search.exact.gravity import GravityProver
from ttt.search.exact.misere import MisereProver
from ttt.search.exact.placement import PlacementProver
from ttt.search.exact.prover import Prover
from ttt.search.values import Proven, final_score, from_score

_HEAD_START = 60  # slices for quick wins, before the full search begins
_FULL_SHARE = 8  # and after that, slices of full search to each one for quick wins
_SLICES_BETWEEN_TRIMS = 64


def prover_for(rules: Rules, meter: Meter) -> Prover:
    if isinstance(rules, Variant):
        return rules.searches.prover(rules, meter)
    if rules.misere:
        return MisereProver(rules, meter)
    return (GravityProver if rules.gravity else PlacementProver)(rules, meter)


class Solver:
    """Solves one unfinished position. Scores are for the side to move, as in `prover`.

    Solvers that are given the same prover share its table.
    """

    def __init__(self, position: Position, meter: Meter, prover: Prover | None = None) -> None:
        rules = position.rules
        self.position = position
        self._meter = meter
        self._prover = prover or prover_for(rules, meter)
        self._slices = 0
        self.expects_to_lose = False  # then one question settles it, if it is asked first
        self.squares = self._prover.ordered(position)

        # Every score that can occur: a side only ever ends the game on its own turn.
        self._empty = empty = rules.size - position.ply
        ends = [
            left if (empty - left) % 2 == rules.misere else -left for left in range(1, empty + 1)
        ]
        self._scores = sorted([0, *ends])
        later = [score for score in self._scores if abs(score) < empty]
        self._bounds: dict[int, list[int]] = {}
        mirrors = [*filter(position.is_unchanged_by, rules.symmetries)]
        for square in self.squares:
            if square not in self._bounds:
                child = position.place(square)
                bounds = [final_score(child)] * 2 if child.outcome else [later[0], later[-1]]
                for image in mirrors:  # equivalent moves share one pair of bounds
                    self._bounds[image[square]] = bounds

    def value(self, squares: Sequence[Square] | None = None) -> Proven | None:
        """What is proven so far about the best of these moves, by default of all."""
        low, high = self._range(squares or self.squares)
        if low == high:
            return from_score(self.position, low)
        if low > 0 or high < 0:
            return Proven(self.position.turn if low > 0 else other(self.position.turn), None)
        return None

    def best_squares(self) -> list[Square]:
        """The moves proven to get the result; until there are some, those that may yet be best."""
        low, high = self._range(self.squares)
        if low > 0 or low == high:
            return [square for square in self.squares if self._bounds[square][0] == low]
        if low == 0:  # a sure draw is not given up for a guess
            return [square for square in self.squares if self._bounds[square][0] == 0]
        return [square for square in self.squares if self._bounds[square][1] >= min(high, 0)]

    def learn(self, square: Square, winner: Outcome) -> None:
        """Take in a result that was proven elsewhere."""
        if winner != other(self.position.turn):
            self._narrow(square, int(winner != "draw"), is_upper=False)
        if winner != self.position.turn:
            self._narrow(square, -int(winner != "draw"), is_upper=True)

    def learn_limit(self, winner: Outcome) -> None:
        """Take in a proof that no move does better than this."""
        if winner != self.position.turn:
            for square in self.squares:
                self._narrow(square, -int(winner != "draw"), is_upper=True)

    def outlasting(self, squares: Sequence[Square], plies: int) -> Search[Square | None]:
        """One of these moves that is not lost within so many moves, itself included."""
        return self._reaching(squares, min(plies - self._empty, 0))

    def winning_within(self, squares: Sequence[Square], plies: int) -> Search[Square | None]:
        """One of these moves that wins within so many moves, itself included."""
        return self._reaching(squares, max(self._empty - plies + 1, 1))

    def _reaching(self, squares: Sequence[Square], target: int) -> Search[Square | None]:
        yield from self._test(squares, target)
        return next((square for square in squares if self._bounds[square][0] >= target), None)

    def prove_winner(self, squares: Sequence[Square] | None = None) -> Search[None]:
        """Settle who wins with the best of these moves.

        A search to the end of the game can wander far before it meets a quick win, so one that
        looks only for those runs beside it.
        """
        squares = squares or self.squares
        quick, full = self._quick_wins(squares), self._full_depth(squares)
        slices = -_HEAD_START if self._empty > 16 else 0
        while not self.value(squares):
            slices += 1
            yield next(full if slices > 0 and slices % _FULL_SHARE else quick, None)

    def prove_distance(self, squares: Sequence[Square] | None = None) -> Search[None]:
        """Settle the exact score of the best of these moves."""
        squares = squares or self.squares
        yield from self.prove_winner(squares)
        while True:
            low, high = self._range(squares)
            if low == high:
                return
            targets = [score for score in self._scores if low < score <= high]
            yield from self._test(squares, targets[len(targets) // 2])

    def _test(self, squares: Sequence[Square], target: int) -> Search[None]:
        """Settle whether any of these moves scores `target`."""
        self._meter.count()
        # A move that came close to the target last time is the likeliest to reach it.
        for square in sorted(squares, key=lambda at: -min(self._bounds[at][0], target)):
            bounds = self._bounds[square]
            if bounds[0] < target <= bounds[1]:
                score = -(yield from self._trimming(self.position.place(square), 1 - target))
                self._narrow(square, score, is_upper=score < target)
            if bounds[0] >= target:
                return

    def _trimming(self, child: Position, target: int) -> Search[int]:
        search = self._prover.probe(child, target)
        try:
            while True:
                yield next(search)
                self._slices += 1
                if not self._slices % _SLICES_BETWEEN_TRIMS:
                    self._prover.make_room()
        except StopIteration as stop:
            bound: int = stop.value
            return bound

    def _full_depth(self, squares: Sequence[Square]) -> Search[None]:
        for target in (0, 1) if self.expects_to_lose else (1, 0):
            yield from self._test(squares, target)

    def _quick_wins(self, squares: Sequence[Square]) -> Search[None]:
        for score in sorted(self._scores, key=abs, reverse=True)[:-1]:
            yield from self._test(squares, score if score > 0 else score + 1)
            if self.value(squares):
                return

    def _range(self, squares: Sequence[Square]) -> tuple[int, int]:
        lows, highs = zip(*map(self._bounds.__getitem__, squares), strict=True)
        return max(lows), max(highs)

    def _narrow(self, square: Square, bound: int, *, is_upper: bool) -> None:
        bounds = self._bounds[square]
        if is_upper:
            bounds[1] = min(bounds[1], self._scores[bisect_right(self._scores, bound) - 1])
        else:
            bounds[0] = max(bounds[0], self._scores[bisect_left(self._scores, bound)])
