"""The players by name. The page, the command and the tests all read this list."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import NamedTuple, TypeAlias

from ttt.game.errors import GameError, shown
from ttt.game.position import Position
from ttt.game.rules import CLASSIC, Rules
from ttt.meter import Meter, Search
from ttt.players import adaptive
from ttt.players.decision import Decision, Odds, Policy
from ttt.players.simple import any_move, easy, medium

Think: TypeAlias = Callable[[Position, Meter, Random], Search[Odds]]


class Card(NamedTuple):
    """How the page introduces an opponent, on the boards for which `applies` holds."""

    label: str
    about: str
    applies: Callable[[Rules], bool] = lambda rules: True
    is_listed: bool = True  # otherwise only a link chooses it


class Player(NamedTuple):
    """A player that searches has no `policy`. It is the `Think` function of its own name, in the
    module of that name, and is imported on first use so that the page starts without it.
    `adaptive` borrows the ways of the others.
    """

    cards: list[Card]  # the first that applies is used; without any, the page does not offer it
    policy: Policy | None = None

    def card(self, rules: Rules) -> Card:
        return next(card for card in self.cards if card.applies(rules))


def _is_surveyed(rules: Rules) -> bool:
    return rules.can_be_surveyed


PLAYERS = {
    "easy": Player([Card("Easy", "Good for a first game.")], easy),
    "medium": Player(
        [
            Card("Medium", "Follows five simple rules.", lambda rules: rules == CLASSIC),
            Card("Medium", "Keeps its marks apart.", lambda rules: rules.misere),
            Card("Medium", "Careful, but never plans.", lambda rules: not rules.has_blocks),
            Card("Medium", "Blocks, but never plans."),
        ],
        medium,
    ),
    "hard": Player([Card("Hard", "Plans, but can slip.")]),
    "best": Player(
        [
            Card("Perfect", "Never makes a mistake.", _is_surveyed),
            Card("Strongest", "Thinks for up to a second."),
        ]
    ),
    "mcts": Player(
        [
            Card("Monte Carlo", "Tries random games.", _is_surveyed, is_listed=False),
            Card("Monte Carlo", "Tries random games."),
        ]
    ),
    "random": Player([], any_move),
    adaptive.NAME: Player([Card("Matches you", "Gets harder if you win, easier if you lose.")]),
}
OPPONENTS = {name: player for name, player in PLAYERS.items() if player.cards}


def check_player(name: str) -> None:
    if not isinstance(name, str) or name not in PLAYERS:
        raise GameError(f"unknown player {shown(name)}: choose {', '.join(PLAYERS)}")


def odds(
    position: Position, name: str, meter: Meter, rng: Random, level: int = adaptive.LOWEST
) -> Search[Odds]:
    """What a player might do in an unfinished game. Only `adaptive` has a level."""
    check_player(name)
    way = adaptive.way_at(level, rng) if name == adaptive.NAME else PLAYERS[name].policy or name
    if callable(way):
        return way(position)
    think: Think = getattr(import_module(f"ttt.players.{way}"), way)
    return (yield from think(position, meter, rng))


def decide(
    position: Position, name: str, meter: Meter, rng: Random, level: int = adaptive.LOWEST
) -> Search[Decision]:
    chances = yield from odds(position, name, meter, rng, level)
    return rng.choices(list(chances), list(chances.values()))[0]
