"""The player `adaptive`: one scale of strength, on which it moves between games.

Some levels are one way of playing. One in between takes the higher way on a share of its moves
and the lower on the rest, so it now and then overlooks a line, or looks less far.
"""

from bisect import bisect
from random import Random
from typing import NamedTuple

from ttt.game.position import Position, blocks_of, wins_of
from ttt.game.rules import Square
from ttt.players.claims import Claim, Kind
from ttt.players.decision import Odds, Policy, evenly
from ttt.players.simple import easy, medium, winning

NAME = "adaptive"
LOWEST, HIGHEST = 1, 30
_FIRST_GAMES = 8  # in which it moves fast
_NEAR = 2  # rows or columns


def _overlooking(position: Position) -> Odds:
    """Sees no line at all. In misère it forgets that one loses."""
    if position.rules.misere:
        squares = position.completing_squares(position.turn)
    else:
        unseen = {*wins_of(position), *blocks_of(position)}
        squares = [square for square in _nearby(position) if square not in unseen]
    return evenly(squares or position.legal_squares, Claim(Kind.QUICK_PICK))


def _seeing_its_wins(position: Position) -> Odds:
    if position.rules.misere:
        return easy(position)
    return winning(position) or evenly(_nearby(position), Claim(Kind.QUICK_PICK))


def _nearby(position: Position) -> list[Square]:
    """On a wide open board, even a beginner plays where the action is."""
    rules, legal = position.rules, position.legal_squares
    if rules.gravity or not (rules.is_large and rules.has_blocks):
        return legal
    row, column = divmod((position.history or rules.central_first[:1])[-1], rules.width)
    places = ((square, *divmod(square, rules.width)) for square in legal)
    return [at for at, y, x in places if max(abs(y - row), abs(x - column)) <= _NEAR] or legal


# A name is that of a player who searches.
_WAYS: dict[int, Policy | str] = {
    LOWEST: _overlooking,
    8: _seeing_its_wins,
    12: easy,
    17: medium,
    23: "hard",
    HIGHEST: "best",
}


def way_at(level: int, rng: Random) -> Policy | str:
    """For one move."""
    levels = list(_WAYS)
    above = min(bisect(levels, level), len(levels) - 1)
    lower, higher = levels[above - 1 : above + 1]
    return _WAYS[higher if rng.random() * (higher - lower) < level - lower else lower]


class Level(NamedTuple):
    number: int = LOWEST
    games: int = 0
    run: int = 0  # of its losses, or below 0 of its wins

    def after(self, outcome: str | None, side: str) -> "Level":
        """After a game in which it had this side. A run of like results takes longer steps."""
        if outcome not in ("X", "O"):
            return self._replace(games=self.games + 1)
        way = -1 if outcome == side else 1
        run = self.run + way if self.run * way > 0 else way
        step = abs(run) + 1 if self.games < _FIRST_GAMES else 1 + (abs(run) > 2)
        return Level(min(max(self.number + way * step, LOWEST), HIGHEST), self.games + 1, run)
