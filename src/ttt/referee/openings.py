"""Short random openings, so that players without chance in them do not repeat one game."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle
from random import Random

from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.meter import Meter, finish, within
from ttt.search.searches import searches_of

_PATIENCE = 200  # After so many tries in vain, the game is taken to have no more openings.
_NODES = 300  # This is enough for a board of nine squares, and a tournament needs thousands.


def openings(rules: Rules, rng: Random) -> Iterator[Position]:
    """Yield openings without end: different ones while there are any, and none proven to be won.

    In a game where all that are tried are won, those serve, since each is played from both sides.
    """
    tried: dict[Position, None] = {}
    found: list[Position] = []
    misses = 0
    while misses < _PATIENCE:
        opening, misses = _random_opening(rules, rng), misses + 1
        if opening not in tried and _is_undecided(opening):
            found.append(opening)
            misses = 0
            yield opening
        tried[opening] = None
    yield from cycle(found or tried)


def _random_opening(rules: Rules, rng: Random) -> Position:
    """Play four random moves on a large board, or two on a small one, short of ending the game."""
    position, near = Position(rules), set(rules.opening_squares)
    for _ in range(4 if rules.is_large else 2):
        squares = [square for square in position.legal_squares if square in near]
        rng.shuffle(squares)
        going_on = (after for after in map(position.place, squares) if not after.outcome)
        position = next(going_on, position)
    return position


@lru_cache(maxsize=4096)
def _is_undecided(position: Position) -> bool:
    searches, meter = searches_of(position.rules), Meter(nodes=_NODES)
    if winner := searches.known_winner(position):
        return winner == "draw"
    solver = searches.solver(position, meter)
    finish(within(solver.seek_winner(), meter))
    value = solver.value()
    return not value or value.winner == "draw"
