"""The players by name."""

from random import Random

from ttt.game.errors import GameError, quote
from ttt.game.position import Position
from ttt.players.decision import Decision, Odds
from ttt.players.simple import easy, medium
from ttt.search.meter import Meter, Search

PLAYERS = ("easy", "medium", "hard", "best", "mcts")


def check_player(player: str) -> None:
    if player not in PLAYERS:
        raise GameError(f"unknown player {quote(player)}: choose {', '.join(PLAYERS)}")


def odds(position: Position, player: str, meter: Meter, rng: Random) -> Search[Odds]:
    """What a player might do in an unfinished game."""
    check_player(player)
    # The searches are imported on first use, so that the page starts without them.
    match player:
        case "easy":
            return easy(position)
        case "medium":
            return medium(position)
        case "hard":
            from ttt.players.hard import hard

            return (yield from hard(position, meter, rng))
        case "best":
            from ttt.players.best import best

            return (yield from best(position, meter))
        case _:
            from ttt.players.mcts import mcts

            return (yield from mcts(position, meter, rng))


def decide(position: Position, player: str, meter: Meter, rng: Random) -> Search[Decision]:
    chances = yield from odds(position, player, meter, rng)
    return rng.choices(list(chances), list(chances.values()))[0]
