"""A match between two seats, which a bot's first fault ends."""

from collections.abc import Iterator
from itertools import islice

from ttt.game.rules import Rules
from ttt.referee.faults import BotError
from ttt.referee.games import Game, play
from ttt.referee.schedule import Entrant, fixtures
from ttt.referee.seats import Seat
from ttt.textbook.state import State


def playing(
    a: tuple[str, Seat],
    b: tuple[str, Seat],
    start: Rules | State,
    games: int,
    seed: int,
    max_plies: int | None = None,
) -> Iterator[Game]:
    """Yield each game as it ends. A player is a name and a seat, and `a` is X in the first game.

    A fault raises a `BotError`, whose cause is the exception that the bot raised, if it raised one.
    """
    # The keys do not come from the players, so a bot that has been changed meets the same openings.
    first, second = Entrant(a[0], "a"), Entrant(b[0], "b")
    seats = {first: a[1], second: b[1]}
    for fixture in islice(fixtures(first, second, start, seed), games):
        game = play(fixture, seats, max_plies)
        for forfeit in game.forfeits:
            raise BotError(forfeit.words) from forfeit.fault.__cause__
        yield game
