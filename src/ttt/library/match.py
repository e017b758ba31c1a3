"""`match`: two players against each other, in any game."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from ttt.game.catalogue import DEFAULT
from ttt.game.chance import generator, modules_kept
from ttt.game.errors import GameError, require_count
from ttt.game.rules import Rules, rules_of
from ttt.library.arguments import budget
from ttt.meter import Meter
from ttt.referee.match import playing
from ttt.referee.seats import NODES_A_SECOND, Function, name_of, seat_of
from ttt.referee.standings import standing_in_match
from ttt.textbook.state import State

USUAL_GAMES = 100


@dataclass(frozen=True, repr=False)
class MatchResult:
    """The results of the first player, who is X in the first game, O in the second, and so on."""

    games: tuple[Any, ...]  # Each game is given by its last state.
    margin: float = 1.0  # This is the margin of error of `score`, at 95%.

    @property
    def wins(self) -> int:
        return sum(end.outcome == "XO"[number % 2] for number, end in enumerate(self.games))

    @property
    def losses(self) -> int:
        return sum(end.outcome == "OX"[number % 2] for number, end in enumerate(self.games))

    @property
    def draws(self) -> int:
        return len(self.games) - self.wins - self.losses

    @property
    def score(self) -> float:
        """The share of the points, a draw being half of one."""
        return (self.wins + self.draws / 2) / len(self.games)

    def __repr__(self) -> str:
        return f"MatchResult(wins={self.wins}, draws={self.draws}, losses={self.losses})"


def match(
    a: str | Function,
    b: str | Function,
    *,
    game: str | Rules = DEFAULT,
    games: int = USUAL_GAMES,
    seed: int | Random | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
    start: State | None = None,
    max_plies: int | None = None,
) -> MatchResult:
    """Play two players, each a name or a function from a state to a move, changing sides.

    Each pair of games begins from a random opening, or else from `start`. A game that reaches
    `max_plies` is drawn. The budget is for each move of a named player. The seed also serves the
    `random` and `numpy.random` modules while a function moves.
    """
    if start is not None and game != DEFAULT and rules_of(game) != getattr(start, "rules", None):
        raise GameError(f"start is not a position of {rules_of(game).name}: give one or the other")
    games = require_count(games, "games")
    max_plies = None if max_plies is None else require_count(max_plies, "max_plies")
    meters = budget_in_match(seconds, nodes, is_seeded=seed is not None)
    first, second = ((name_of(player), seat_of(player, meters)) for player in (a, b))
    origin, luck = rules_of(game) if start is None else start, generator(seed).getrandbits(64)
    with modules_kept():
        played = list(playing(first, second, origin, games, luck, max_plies))
    return MatchResult(tuple(each.end for each in played), standing_in_match(played).margin)


def budget_in_match(seconds: float | None, nodes: int | None, *, is_seeded: bool) -> partial[Meter]:
    """Return what makes the meter for a named player's move. A time limit would not repeat."""
    budget(seconds, nodes)  # A bad budget is refused even if no player uses it.
    if is_seeded and seconds is None:
        nodes = nodes or NODES_A_SECOND
    return partial(budget, seconds, nodes)
