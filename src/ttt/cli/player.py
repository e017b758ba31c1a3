"""The `--player` of `ttt move` and `ttt play`: a built-in one, or a bot."""

import argparse
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import ttt
from ttt.cli.progress import with_progress
from ttt.library.arguments import budget
from ttt.library.choose import choosing
from ttt.players.experience import Experienced
from ttt.referee.faults import BotError, FaultError
from ttt.referee.seats import Seat


class Chooser:
    """The player of a whole run, which one generator of chance serves. A bot has a seat."""

    def __init__(self, options: argparse.Namespace, rng: Random, seat: Seat | None = None) -> None:
        self._options, self._rng, self._seat = options, rng, seat
        self.player = Experienced(options.player.lower())

    def __call__(self, position: ttt.Position) -> ttt.Choice:
        name, began = self._options.player, time.perf_counter()
        if position.outcome:
            return ttt.choose(position)
        if not self._seat:
            meter = budget(self._options.time, self._options.nodes)
            name, level, machine = self.player
            search = choosing(position, name, meter, self._rng, level.number, machine)
            return with_progress(search, meter)
        try:
            square = self._seat.move(position, str(self._rng.random()))
        except FaultError as fault:
            raise BotError(fault.in_words(name, position)) from None
        move = position.rules.move_names[square]
        return ttt.Choice(move, f"It is the choice of {name}.", 0, time.perf_counter() - began)


@contextmanager
def chooser(options: argparse.Namespace) -> Iterator[Chooser]:
    rng = Random(options.seed)
    if options.player.lower() in ttt.PLAYERS:
        yield Chooser(options, rng)
        return
    from ttt.bots.files import players_named  # These take as long to import as the engine.
    from ttt.bots.host import Terms
    from ttt.bots.processes import Processes
    from ttt.bots.seat import loaded

    (bot,) = players_named([options.player])
    is_json = getattr(options, "json", False)
    terms = Terms("stderr" if is_json else "stdout", options.time or math.inf)
    with (
        Processes() as processes,
        loaded(options.player, bot, terms, str(rng.random()), processes) as seat,
    ):
        yield Chooser(options, rng, seat)
