"""The players by name. The page, the command and the tests all read this list."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ttt.game.errors import GameError, shown
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.meter import Meter, Search
from ttt.players import adaptive
from ttt.players.decision import Decision, Odds, Policy
from ttt.players.tactics import any_move, tactics_of

if TYPE_CHECKING:  # It is loaded on first use.
    from ttt.textbook.learning import Machine

Think: TypeAlias = Callable[[Position, Meter, Random], Search[Odds]]
LEARNER = "learner"


class Card(NamedTuple):
    """How the page introduces an opponent."""

    label: str
    about: str
    is_listed: bool = True  # If it is not listed, only a link chooses it.


class Player(NamedTuple):
    """A player that does not search has a `policy`.

    One that does is the `Think` function of its own name, in the module of that name. It is
    imported on first use, so that the page starts without it. `adaptive` is neither: for each move
    it plays as one of the others does, or as a beginner does. `learner` goes by a machine.
    """

    card: Callable[[Rules], Card]
    policy: Policy | None = None
    changes: bool = False  # It changes from game to game, so no one figure can stand for it.
    plays: Callable[[Rules], bool] = lambda rules: True


def _card_of_best(rules: Rules) -> Card:
    if rules.can_be_surveyed:
        return Card("Perfect", "Never makes a mistake.")
    return Card("Strongest", "Thinks for up to a second.")


PLAYERS = {
    "easy": Player(
        lambda rules: Card("Easy", "Good for a first game."),
        lambda position: tactics_of(position.rules).easy(position),
    ),
    "medium": Player(
        lambda rules: Card("Medium", tactics_of(rules).about_medium),
        lambda position: tactics_of(position.rules).medium(position),
    ),
    "hard": Player(lambda rules: Card("Hard", "Plans, but can slip.")),
    "best": Player(_card_of_best),
    "mcts": Player(
        lambda rules: Card("Monte Carlo", "Tries random games.", not rules.can_be_surveyed)
    ),
    "random": Player(lambda rules: Card("Random", "Plays any move."), any_move),
    adaptive.NAME: Player(
        lambda rules: Card("Matches you", "Gets harder if you win, easier if you lose."),
        changes=True,
    ),
    LEARNER: Player(
        lambda rules: Card(
            "Learner", "Learns as you play, and forgets on a reload.", rules.can_be_surveyed
        ),
        changes=True,
        plays=lambda rules: rules.can_be_surveyed,
    ),
}
# People play against all but `random`, which is only for their bots to beat.
OPPONENTS = {name: player for name, player in PLAYERS.items() if name != "random"}


def check_player(name: str) -> None:
    if not isinstance(name, str) or name not in PLAYERS:
        raise GameError(f"unknown player {shown(name)}: choose {', '.join(PLAYERS)}")


def check_game(name: str, rules: Rules) -> None:
    if name in PLAYERS and not PLAYERS[name].plays(rules):
        raise GameError(f"{name} needs a board of nine squares, and cannot play ", rules)


def odds(
    position: Position,
    name: str,
    meter: Meter,
    rng: Random,
    level: int = adaptive.LOWEST,
    machine: "Machine | None" = None,
) -> Search[Odds]:
    """Return what a player might do in an unfinished game.

    Only `adaptive` has a level, and only `learner` a machine. Without one, it knows nothing.
    """
    check_player(name)
    check_game(name, position.rules)
    if name == LEARNER:
        from ttt.players import learner

        return learner.odds(machine, position)
    way = adaptive.way_at(level, rng) if name == adaptive.NAME else name
    policy = PLAYERS[way].policy if way in PLAYERS else getattr(tactics_of(position.rules), way)
    if policy:
        return policy(position)
    think: Think = getattr(import_module(f"ttt.players.{way}"), way)
    return (yield from think(position, meter, rng))


def decide(
    position: Position,
    name: str,
    meter: Meter,
    rng: Random,
    level: int = adaptive.LOWEST,
    machine: "Machine | None" = None,
) -> Search[Decision]:
    """Return one of a player's decisions, drawn by its odds."""
    chances = yield from odds(position, name, meter, rng, level, machine)
    return rng.choices(list(chances), list(chances.values()))[0]
