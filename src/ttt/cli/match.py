"""`ttt match`."""

import argparse
import json
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from random import Random

from ttt.bots.files import players_named
from ttt.bots.host import Terms
from ttt.bots.processes import Processes
from ttt.bots.seat import loaded
from ttt.cli.arguments import INTERRUPTED
from ttt.cli.progress import show
from ttt.game.catalogue import DEFAULT
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.library.match import budget_in_match
from ttt.referee.games import Game
from ttt.referee.margin import verdict
from ttt.referee.match import playing
from ttt.referee.seats import BuiltIn, Seat
from ttt.referee.standings import course_of, standing_in_match


def run(options: argparse.Namespace) -> int:
    """After Ctrl-C, the pairs that were finished are reported."""
    games: list[Game] = []
    with suppress(KeyboardInterrupt):
        games.extend(_play(options))
    del games[len(games) // 2 * 2 :]
    if games and options.json:
        _, wins, draws, losses, _, score, margin = standing_in_match(games)
        counts = {"wins": wins, "draws": draws, "losses": losses, "games": len(games)}
        print(json.dumps(counts | {"score": score, "margin": margin}))
    elif games:
        if len(games) < options.games:
            print(f"Stopped after {len(games):,} of {options.games:,} games.")
        print(_in_words(options.a, options.b, games))
    return INTERRUPTED if len(games) < options.games else 0


def _play(options: argparse.Namespace) -> Iterator[Game]:
    start: Rules | Position = Rules.parse(options.game or DEFAULT)
    if options.start is not None:
        start = Position.parse(options.start, options.game)
    names, seed = (options.a, options.b), Random(options.seed).getrandbits(64)
    budget = budget_in_match(options.time, options.nodes, is_seeded=options.seed is not None)
    # What a bot prints must not get into the JSON.
    terms = Terms("stderr" if options.json else "stdout", options.time or math.inf, may_read=True)
    points: Counter[float] = Counter()
    with Processes() as processes, ExitStack() as running:
        running.callback(show, "")
        seats: list[tuple[str, Seat]] = []
        for name, player in zip(names, players_named(names), strict=True):
            if isinstance(player, str):
                seats.append((name, BuiltIn(player, budget)))
            else:
                bot = loaded(name, player, terms, f"{seed} {len(seats)}", processes)
                seats.append((name, running.enter_context(bot)))
        show(f"Playing game 1 of {options.games:,}")
        for number, game in enumerate(playing(seats[0], seats[1], start, options.games, seed)):
            yield game
            points[game.points("XO"[number % 2])] += 1
            so_far = _tally(points[1], points[0.5], points[0])
            show(f"{number + 1:,} of {options.games:,} games: {so_far}")


def _tally(wins: int, draws: int, losses: int) -> str:
    return f"won {wins:,}, drawn {draws:,}, lost {losses:,}"


def _in_words(a: str, b: str, games: list[Game]) -> str:
    _, wins, draws, losses, _, score, margin = standing_in_match(games)
    lines = [
        f"{a} against {b}: {_tally(wins, draws, losses)}.",
        f"Score: {score:.1%} ± {margin:.1%}, at 95% confidence.",
        {
            "stronger": f"{a} is the stronger.",
            "weaker": f"{b} is the stronger.",
            "unclear": "That is too little evidence to say who is better.",
        }[verdict(score, margin)],
    ]
    different = len(set(map(course_of, games)))
    if 2 * different < len(games):
        lines.append(f"The games repeat, which adds no evidence: only {different:,} differed.")
    return "\n".join(lines)
