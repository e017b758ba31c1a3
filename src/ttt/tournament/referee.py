"""Plays rounds of games, one game at a time. Each of a tournament's jobs is such a process."""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ttt.bots.host import Terms
from ttt.bots.process import BotFaultError, BotProcess
from ttt.bots.source import BotFile
from ttt.game.position import Outcome, Position, other
from ttt.game.rules import Rules, Square
from ttt.library.arguments import budget
from ttt.library.match import DRAWN_AFTER
from ttt.meter import finish
from ttt.players.catalogue import decide

# Hundreds are started, and a fork takes a small part of the time. Only on Linux is it safe.
_START = "fork" if sys.platform == "linux" else "spawn"


class Entrant(NamedTuple):
    name: str  # as it was given
    player: str | BotFile


class Setup(NamedTuple):
    """What holds for all the games."""

    game: str
    openings: list[tuple[Square, ...]]  # each serves two games
    seed: int
    terms: Terms
    nodes: int | None  # for a built-in player, in place of the time


class Round(NamedTuple):
    """Games of one pair, for which their bots are started afresh. `a` is X in the even ones."""

    a: Entrant
    b: Entrant
    numbers: range

    def sides(self, number: int) -> tuple[Entrant, Entrant]:
        return (self.b, self.a) if number % 2 else (self.a, self.b)


class Played(NamedTuple):
    x: str
    o: str
    number: int  # among the games of this pair
    history: tuple[Square, ...]
    winner: Outcome | None  # None if both forfeit
    faults: tuple[tuple[str, str], ...] = ()  # who forfeited, and why


class Checked(NamedTuple):
    name: str
    fault: str  # why it does not load, or nothing


class _Seat:
    """An entrant's place at a round. A bot starts when it is needed, and again after a fault."""

    def __init__(self, entrant: Entrant, setup: Setup) -> None:
        self.name, self._player, self._setup = entrant.name, entrant.player, setup
        self._process: BotProcess | None = None
        self._rng = Random()

    def prepare(self, game: str) -> None:
        """Chance depends only on the game, so no result depends on what else is being played."""
        seed = f"{self._setup.seed} {self.name}"
        if isinstance(self._player, str):
            self._rng.seed(f"{seed} {game}")
            return
        self._process = self._process or BotProcess(self._player, self._setup.terms, seed, _START)
        self._process.reseed(f"{seed} {game}")

    def after(self, position: Position) -> Position:
        if self._process:
            return self._process.after(position)
        nodes = self._setup.nodes
        meter = budget(None if nodes else self._setup.terms.seconds, nodes)
        return position.place(finish(decide(position, str(self._player), meter, self._rng)).square)

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None


def check(entrant: Entrant, setup: Setup) -> Iterator[Checked]:
    seat = _Seat(entrant, setup)
    try:
        seat.prepare("")
        yield Checked(entrant.name, "")
    except BotFaultError as fault:
        yield Checked(entrant.name, str(fault))
    finally:
        seat.close()


def play(games: Round, setup: Setup) -> Iterator[Played]:
    seats = {each: _Seat(each, setup) for each in (games.a, games.b)}
    try:
        for number in games.numbers:
            x, o = map(seats.__getitem__, games.sides(number))
            yield _game(x, o, number, setup)
    finally:
        for seat in seats.values():
            seat.close()


def _game(x: _Seat, o: _Seat, number: int, setup: Setup) -> Played:
    position, seats = Position(Rules.parse(setup.game)), {"X": x, "O": o}
    for square in setup.openings[number // 2]:
        position = position.place(square)
    side = position.turn
    try:
        for side in ("X", "O"):
            seats[side].prepare(f"{x.name} {o.name} {number}")
        while not position.outcome and (position.plies_left or position.ply < DRAWN_AFTER):
            position = seats[side := position.turn].after(position)
    except BotFaultError as fault:
        seats[side].close()
        faults = ((seats[side].name, str(fault)),)
        return Played(x.name, o.name, number, position.history, other(side), faults)
    return Played(x.name, o.name, number, position.history, position.outcome or "draw")


def main() -> None:
    """Reads a `Setup` and then tasks, and writes each task's results and then None."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command ends it
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that it ends its bots in turn
    with suppress(EOFError, BrokenPipeError), open(os.dup(0), "rb") as tasks:  # noqa: PTH123
        setup = pickle.load(tasks)
        # A forked bot inherits the board's tables, and copies fewer pages.
        Position.parse(str(Position(setup.game).place(setup.openings[0][0])), setup.game)
        gc.freeze()
        while task := pickle.load(tasks):
            for result in play(task, setup) if isinstance(task, Round) else check(task, setup):
                os.write(1, pickle.dumps(result))
            os.write(1, pickle.dumps(None))
