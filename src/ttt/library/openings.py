"""Short random openings, so that players without chance in them do not repeat one game."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.meter import Meter, finish, within
from ttt.search import forcing
from ttt.search.exact.proofs import consult_book, prove_winner
from ttt.search.exact.solver import Solver

_MOST = 50  # a longer match plays them again
_PATIENCE = 100  # tries in vain
_CENTRAL = 49  # squares; a stone in a far corner is a move thrown away
_SMALL_BOARD_NODES, _NODES = 30_000, 2_000


def openings(rules: Rules, rng: Random) -> Iterator[Position]:
    """Without end: different ones while there are any, and none that is proven to be won.

    In a game where all that are tried are won, those serve, since each is played from both sides.
    """
    tried: dict[Position, None] = {}
    found: list[Position] = []
    misses = 0
    while len(found) < _MOST and misses < _PATIENCE:
        opening, misses = _random_opening(rules, rng), misses + 1
        if opening not in tried and _is_undecided(opening):
            found.append(opening)
            misses = 0
            yield opening
        tried[opening] = None
    yield from cycle(found or tried)


def _random_opening(rules: Rules, rng: Random) -> Position:
    position = Position(rules)
    near = rules.central_first[: _CENTRAL if forcing.is_useful(rules) else None]
    for _ in range(4 if rules.is_large else 2):
        position = position.place(rng.choice([at for at in position.legal_squares if at in near]))
    return position


def _is_undecided(position: Position) -> bool:
    meter = Meter(nodes=_NODES if position.rules.is_large else _SMALL_BOARD_NODES)
    solver = Solver(position, meter)
    consult_book(solver)
    finish(within(prove_winner(solver, meter), meter))
    value = solver.value()
    return not value or value.winner == "draw"
