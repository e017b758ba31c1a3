"""The exact solver of any game.

It keeps a lower and an upper bound on the score of every legal move, and narrows them by putting
yes-or-no questions to a `Prover`. So whatever it has proven when time runs out can still be used.

By default it asks about ever later ends: can the mover win in one move, or avoid a loss in one; in
two; and so on. That works even where a game may never end. What it cannot prove stays unknown.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import Generic

from ttt.game.position import Outcome, P, other
from ttt.game.rules import Square
from ttt.meter import Meter, Search, in_turns
from ttt.search.prover import Prover, from_score, score_of_end
from ttt.search.values import HORIZON, Proven

_SLICES_BETWEEN_TRIMS = 64


class Solver(Generic[P]):
    """Solves one unfinished position. `prover.py` says what a score is.

    Each `prove_` method is a search that narrows the bounds. `value` reads them at any time.
    """

    def __init__(self, position: P, meter: Meter, prover: Prover[P]) -> None:
        self.position = position
        self.squares = prover.ordered(position)
        self.expects_to_lose = False  # A caller's hunch may let one question settle the matter.
        self._meter, self._prover, self._slices = meter, prover, 0
        self._win_now = prover.longest - position.ply  # This is the score of a win in one move.
        self._scores = self._possible_scores()
        self._bounds: dict[Square, list[int]] = {}
        symmetries = position.symmetries
        for square in self.squares:
            if square not in self._bounds:
                bounds = self._first_bounds(position.place(square))
                for image in symmetries:  # Equivalent moves share one pair of bounds.
                    self._bounds[image[square]] = bounds

    def value(self, squares: Sequence[Square] | None = None) -> Proven | None:
        """Return what is proven so far about the best of these moves, by default of all."""
        low, high = self._range(squares or self.squares)
        if low == high:
            return self._meaning(low, squares or self.squares)
        if low > 0 or high < 0:
            return Proven(self.position.turn if low > 0 else other(self.position.turn), None)
        return None

    def best_squares(self) -> list[Square]:
        """Return the moves that are proven to get the result, or else those that may be best."""
        low, high = self._range(self.squares)
        if low > 0 or low == high:
            return [square for square in self.squares if self._bounds[square][0] == low]
        if low == 0:  # A sure draw is not given up for a guess.
            return [square for square in self.squares if self._bounds[square][0] == 0]
        return [square for square in self.squares if self._bounds[square][1] >= min(high, 0)]

    def learn(self, square: Square, winner: Outcome) -> None:
        """Take in a move's result, which was proven elsewhere."""
        if winner != other(self.position.turn):
            self._narrow(square, int(winner != "draw"), is_upper=False)
        if winner != self.position.turn:
            self._narrow(square, -int(winner != "draw"), is_upper=True)

    def learn_limit(self, winner: Outcome) -> None:
        """Take in a proof that no move does better than this."""
        if winner != self.position.turn:
            for square in self.squares:
                self._narrow(square, -int(winner != "draw"), is_upper=True)

    def consult_book(self) -> None:
        """Take in what the game's opening book knows. By default there is none."""

    def prove_winner(self, squares: Sequence[Square] | None = None) -> Search[None]:
        """Settle who wins with the best of these moves, by default of all."""
        return self._deepen(squares or self.squares, lambda: bool(self.value(squares)))

    def prove_distance(self, squares: Sequence[Square] | None = None) -> Search[None]:
        """Settle the exact score of the best of these moves, by default of all."""
        among = squares or self.squares
        return self._deepen(among, lambda: len(set(self._range(among))) == 1)

    def seek_winner(self) -> Search[None]:
        """Settle who wins, by whichever of the game's means are worth their time."""
        return self.prove_winner()

    def prove_position(self) -> Search[None]:
        """Settle the winner and then the distance, by every means that the game has."""
        self.consult_book()
        return self.prove_distance()

    def prove_each_move(self) -> Search[None]:
        """Settle every move's winner and distance. They take turns, so easy ones come in first."""
        self.consult_book()
        winners = in_turns(self.prove_winner([square]) for square in self.squares)
        yield from in_turns([winners, *self._other_proofs()])
        yield from in_turns(self.prove_distance([square]) for square in self.squares)

    def glance(self, square: Square, nodes: int) -> Search[None]:
        """Look for a quick refutation of a move, if the game has a cheap way to find one."""
        yield from ()

    def outlasting(self, squares: Sequence[Square], plies: int) -> Search[Square | None]:
        """Find one of these moves that is not lost within so many moves, itself included."""
        return self._reaching(squares, min(plies - self._win_now, 0))

    def winning_within(self, squares: Sequence[Square], plies: int) -> Search[Square | None]:
        """Find one of these moves that wins within so many moves, itself included."""
        return self._reaching(squares, max(self._win_now - plies + 1, 1))

    def _possible_scores(self) -> Sequence[int]:
        """Return every score that the position can have, in rising order."""
        return range(-self._win_now, self._win_now + 1)

    def _first_bounds(self, child: P) -> list[int]:
        """Return the bounds on the score of the move that leads here, before any search."""
        if child.outcome:
            return [score_of_end(child, self.position.turn, self._prover.longest)] * 2
        return [self._round_up(1 - self._win_now), self._round_down(self._win_now - 1)]

    def _meaning(self, score: int, squares: Sequence[Square]) -> Proven:
        """Return what it means that the best of these moves has exactly this score."""
        return from_score(self.position, score, self._prover.longest)

    def _other_proofs(self) -> list[Search[None]]:
        """Return the game's own searches that may prove moves sooner than the prover does."""
        return []

    def _deepen(self, squares: Sequence[Square], is_done: Callable[[], bool]) -> Search[None]:
        """Ask about a win and a loss in one move, in two, and so on, until that is enough."""
        for plies in range(1, HORIZON):
            if is_done():
                return
            yield None
            if (yield from self.winning_within(squares, plies)) is None:
                yield from self.outlasting(squares, plies)

    def _reaching(self, squares: Sequence[Square], target: int) -> Search[Square | None]:
        yield from self._test(squares, target)
        return next((square for square in squares if self._bounds[square][0] >= target), None)

    def _test(self, squares: Sequence[Square], target: int) -> Search[None]:
        """Settle whether any of these moves scores `target`."""
        self._meter.count()
        # A move that came close to the target last time is the likeliest to reach it.
        for square in sorted(squares, key=lambda square: -min(self._bounds[square][0], target)):
            low, high = self._bounds[square]
            if low < target <= high:
                child = self.position.place(square)
                if child.turn == self.position.turn:  # The same side moves again.
                    score = yield from self._probe(child, target)
                else:  # The mover reaches `target` unless the rival reaches `1 - target`.
                    score = -(yield from self._probe(child, 1 - target))
                self._narrow(square, score, is_upper=score < target)
            if self._bounds[square][0] >= target:
                return

    def _probe(self, child: P, target: int) -> Search[int]:
        """Put one question to the prover, and let it trim its table as it goes."""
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

    def _range(self, squares: Sequence[Square]) -> tuple[int, int]:
        """Return the lower and the upper bound on the best of these moves."""
        lows, highs = zip(*map(self._bounds.__getitem__, squares), strict=True)
        return max(lows), max(highs)

    def _narrow(self, square: Square, bound: int, *, is_upper: bool) -> None:
        bounds = self._bounds[square]
        if is_upper:
            bounds[1] = min(bounds[1], self._round_down(bound))
        else:
            bounds[0] = max(bounds[0], self._round_up(bound))

    def _round_down(self, bound: int) -> int:
        """Return the highest possible score that is at most `bound`."""
        return self._scores[bisect_right(self._scores, bound) - 1]

    def _round_up(self, bound: int) -> int:
        """Return the lowest possible score that is at least `bound`."""
        return self._scores[bisect_left(self._scores, bound)]
