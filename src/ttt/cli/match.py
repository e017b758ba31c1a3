"""`ttt match`."""

import argparse
import json
import sys
from contextlib import ExitStack
from random import Random

from ttt import BotError, MatchResult, Position
from ttt.bots.host import Terms
from ttt.bots.process import BotFaultError, BotProcess, started
from ttt.bots.source import BotFile, player_named
from ttt.cli import words
from ttt.cli.progress import show
from ttt.game.catalogue import DEFAULT
from ttt.library.match import playing

_UNTIMED = "match times only the named players, and waits for a bot: ttt tournament times bots too"


def run(options: argparse.Namespace) -> None:
    start, ends = Position(options.game or DEFAULT), list[Position]()
    players = player_named(options.a), player_named(options.b)
    if options.time and any(isinstance(each, BotFile) for each in players):
        print(f"ttt: {_UNTIMED}", file=sys.stderr, flush=True)
    # What a bot prints must not get into the JSON.
    terms = Terms("stderr" if options.json else "stdout", may_read=True)
    with ExitStack() as running:
        running.callback(show, "")
        a, b = (running.enter_context(started(each, terms, options.seed)) for each in players)
        seeds = Random(options.seed)  # the first is the one that `ttt.match` gives to `random`
        for each in (a, b):
            if isinstance(each, BotProcess):
                each.reseed(seeds.random())
        try:
            show(f"Playing game 1 of {options.games:,}")
            for end in playing(
                a, b, [start], options.games, options.seed, options.time, options.nodes
            ):
                ends.append(end)
                if len(ends) % (1 + len(ends) // 100) == 0:  # less often, as the tally takes longer
                    so_far = words.tally(MatchResult(tuple(ends)))
                    show(f"{len(ends):,} of {options.games:,} games: {so_far}")
        except BotError as error:
            raise error.__cause__ if isinstance(error.__cause__, BotFaultError) else error from None
    result = MatchResult(tuple(ends))
    if options.json:
        fields = {name: getattr(result, name) for name in ("wins", "draws", "losses")}
        print(
            json.dumps(
                fields | {"games": len(ends), "score": result.score, "margin": result.margin}
            )
        )
    else:
        print(words.about_match(options.a, options.b, result))
