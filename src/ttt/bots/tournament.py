"""Plays a tournament's rounds at the same time, with each player in a process of its own."""

from collections.abc import Callable, Mapping
from contextlib import closing
from threading import Lock

from ttt.bots.files import Player
from ttt.bots.host import Terms
from ttt.bots.processes import Processes
from ttt.bots.seat import ProcessSeat
from ttt.game.rules import Rules
from ttt.referee.faults import FaultError
from ttt.referee.games import Game, play, unplayed
from ttt.referee.schedule import Entrant, Round, loading_seed, rounds


def hold(
    players: Mapping[Entrant, Player],
    rules: Rules,
    games: int,
    seed: int,
    terms: Terms,
    jobs: int,
    record: Callable[[Game], None],
) -> None:
    """Let each two players play so many games, and call `record` with each game as it ends.

    A signal ends every process and raises `KeyboardInterrupt`.
    """
    unloadable: dict[Entrant, FaultError] = {}
    recording = Lock()

    def seat_of(entrant: Entrant) -> closing[ProcessSeat]:
        return closing(ProcessSeat(players[entrant], terms, loading_seed(entrant, seed), processes))

    def try_to_load(entrant: Entrant) -> None:
        with seat_of(entrant) as seat:
            try:
                seat.load()
            except FaultError as fault:
                unloadable[entrant] = fault

    def play_round(fixtures: Round) -> None:
        a, b = fixtures[0].x, fixtures[0].o
        with seat_of(a) as first, seat_of(b) as second:
            seats = {a: first, b: second}
            for fixture in fixtures:
                game = unplayed(fixture, unloadable) or play(fixture, seats)
                with recording:
                    record(game)
                for forfeit in game.forfeits:  # A bot starts afresh after a fault.
                    seats[fixture.entrant(forfeit.side)].close()

    with Processes(many=True) as processes:
        processes.in_parallel(try_to_load, players, jobs)
        processes.in_parallel(play_round, rounds(list(players), rules, games, seed), jobs)
