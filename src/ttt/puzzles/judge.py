"""Exact answers about wins within so many moves. `plies` always counts from the position given."""

from typing import NamedTuple

from ttt.game.position import Outcome, Position
from ttt.game.rules import Rules, Square
from ttt.meter import Meter, Search
from ttt.search.searches import searches_of
from ttt.search.solver import Solver
from ttt.search.values import Proven

_REFUTING_NODES = 4_000


class Refutation(NamedTuple):
    square: Square
    winner: Outcome | None  # of best play after it, where that is proven


class Judge:
    """Its questions share one table."""

    def __init__(self, rules: Rules, meter: Meter) -> None:
        self._meter, self._searches = meter, searches_of(rules)
        self.prover = self._searches.prover(meter)

    def solver(self, position: Position) -> Solver[Position]:
        return self._searches.solver(position, self._meter, self.prover)

    def winning_square(self, position: Position, plies: int) -> Search[Square | None]:
        yield None
        solver = self.solver(position)
        return (yield from solver.winning_within(solver.squares, plies))

    def quickest_win(self, position: Position, plies: int) -> Search[Square]:
        """There must be a win within `plies`."""
        for within in range(1, plies + 1):
            if (square := (yield from self.winning_square(position, within))) is not None:
                return square
        raise AssertionError(f"{position!r} has no win")

    def longest_defence(self, position: Position, plies: int) -> Search[Square | None]:
        """None if the side to move is not lost within `plies`."""
        yield None
        solver = self.solver(position)
        if position.rules.counts:  # The best defence loses by the least, however soon.
            yield from solver.prove_distance()
            is_lost = (yield from solver.outlasting(solver.squares, plies)) is None
            return solver.best_squares()[0] if is_lost else None
        # Where nothing helps, a person would still block.
        blocks = position.blocking_squares
        squares = sorted(solver.squares, key=lambda square: square not in blocks)
        longest: Square | None = squares[0]
        for within in range(1, plies + 1):
            if (longer := (yield from solver.outlasting(squares, within))) is None:
                return longest
            longest = longer
        return None

    def refutation(self, position: Position, plies: int) -> Search[Refutation]:
        """The strongest reply that is not lost within `plies`. There must be one."""
        yield None
        (square, *_), value = yield from self._searches.best_squares(
            position, Meter(nodes=_REFUTING_NODES)
        )
        solver = self.solver(position)
        if (yield from solver.outlasting([square], plies)) is not None:
            return Refutation(square, value.winner if isinstance(value, Proven) else None)
        escape = yield from solver.outlasting(solver.squares, plies)
        assert escape is not None
        return Refutation(escape, None)

    def winner(self, position: Position) -> Search[Outcome | None]:
        """Return the winner of best play, if a short search proves it."""
        _, value = yield from self._searches.best_squares(position, Meter(nodes=_REFUTING_NODES))
        return value.winner if isinstance(value, Proven) else None

    def line(self, position: Position, plies: int) -> Search[list[Square]]:
        """A win that takes exactly `plies`, against the longest defence."""
        winner = position.turn
        squares: list[Square] = []
        while not position.outcome:
            find = self.winning_square if position.turn == winner else self.longest_defence
            square = yield from find(position, plies - len(squares))
            assert square is not None
            squares.append(square)
            position = position.place(square)
        return squares
