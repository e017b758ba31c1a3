"""The `--player` of `ttt move` and `ttt play`: a built-in one, or a bot."""

import argparse
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import TypeAlias

import ttt
from ttt.cli.progress import with_progress
from ttt.library.arguments import budget

Chooser: TypeAlias = Callable[[ttt.Position], ttt.Choice]


@contextmanager
def chooser(options: argparse.Namespace) -> Iterator[Chooser]:
    """One generator of chance, or one process, serves the whole run."""
    if options.player.lower() in ttt.PLAYERS:
        yield partial(_built_in, options.player.lower(), options, Random(options.seed))
        return
    from ttt.bots.host import Terms  # these take as long to import as the engine
    from ttt.bots.process import started
    from ttt.bots.source import player_named

    terms = Terms("stderr" if getattr(options, "json", False) else "stdout")
    with started(player_named(options.player), terms, options.seed) as bot:
        assert callable(bot)
        yield partial(_asking, bot, options.player)


def _built_in(
    name: str, options: argparse.Namespace, rng: Random, position: ttt.Position
) -> ttt.Choice:
    meter = budget(options.time, options.nodes)
    return with_progress(ttt.choosing(position, name, meter, rng), meter)


def _asking(bot: Callable[[ttt.Position], str], name: str, position: ttt.Position) -> ttt.Choice:
    if position.outcome:
        return ttt.choose(position)
    began, move = time.perf_counter(), bot(position)
    return ttt.Choice(move, f"It is the choice of {name}.", 0, time.perf_counter() - began)
