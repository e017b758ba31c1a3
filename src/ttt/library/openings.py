"""Short random openings, so that players without chance in them do not repeat one game."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.meter import Meter, finish, within
from ttt.search.searches import searches_of

_MOST = 50  # a longer match plays them again
_PATIENCE = 100  # tries in vain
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
    for _ in range(4 if rules.is_large else 2):
        near = (square for square in position.legal_squares if square in rules.opening_squares)
        going_on = [square for square in near if not position.place(square).outcome]
        position = position.place(rng.choice(going_on)) if going_on else position
    return position


def _is_undecided(position: Position) -> bool:
    meter = Meter(nodes=_NODES if position.rules.is_large else _SMALL_BOARD_NODES)
    solver = searches_of(position.rules).solver(position, meter)
    solver.consult_book()
    finish(within(solver.seek_winner(), meter))
    value = solver.value()
    return not value or value.winner == "draw"
