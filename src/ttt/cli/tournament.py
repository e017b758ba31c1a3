"""`ttt tournament`: its progress, and its standings in words."""

import argparse
import json
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress

from ttt.bots.files import entrant_of
from ttt.bots.host import Terms
from ttt.bots.processes import cores
from ttt.bots.tournament import hold
from ttt.cli.arguments import INTERRUPTED
from ttt.cli.entrants import MEMORY, entrants
from ttt.cli.progress import show
from ttt.cli.sheet import Sheet
from ttt.game.catalogue import DEFAULT
from ttt.game.errors import GameError
from ttt.game.notation import count_of
from ttt.game.rules import Rules
from ttt.meter import DEFAULT_SECONDS
from ttt.referee.games import Game
from ttt.referee.records import in_order, record_of
from ttt.referee.schedule import luck
from ttt.referee.seats import nodes_for
from ttt.referee.standings import (
    Standing,
    cross_table,
    first_faults,
    lead_in_words,
    places,
    standings,
)

_MOST_GAMES = 1_000_000
_SCREEN = 80  # A cross table that needs more columns than this is left out.


def run(options: argparse.Namespace) -> int:
    rules = Rules.parse(options.game or DEFAULT)
    players = {entrant_of(*each): each[1] for each in entrants(options.players).items()}
    total = options.games * len(players) * (len(players) - 1) // 2
    if not total:
        raise GameError("a tournament needs at least two players")
    if total > _MOST_GAMES:
        raise GameError(f"that makes more than {_MOST_GAMES:,} games")
    games: list[Game] = []
    sheet = None if options.csv is None else Sheet(options.csv, options.url)

    def record(game: Game) -> None:
        games.append(game)
        if sheet:
            sheet.add(game)
        show(f"Played {len(games):,} of {total:,} games")

    with ExitStack() as ending, suppress(KeyboardInterrupt):
        ending.callback(show, "")
        if sheet:
            ending.enter_context(closing(sheet))
        show("Loading the players")
        seed, jobs = luck(options.seed), options.jobs or cores()
        hold(players, rules, options.games, seed, _terms(options), jobs, record)
    games = in_order(games)
    if sheet:
        sheet.put_in_order(games)
    table = standings(list(players), games)
    if options.json:
        records = [record_of(game, options.url)._asdict() for game in games]
        print(json.dumps({"standings": [row._asdict() for row in table], "games": records}))
    else:
        stopped = f"Stopped after {len(games):,} of " if len(games) < total else ""
        title = (
            f"{count_of(total, 'game')} of {rules.name}, {options.games:,} for each two players."
        )
        parts = (
            [stopped + title],
            list(_standings(table)),
            lead_in_words(table),
            _cross_table(table, games),
            _first_faults(table, games, options.url),
        )
        print("\n\n".join("\n".join(lines) for lines in parts if lines))
    return INTERRUPTED if len(games) < total else 0


def _terms(options: argparse.Namespace) -> Terms:
    seconds, nodes = options.time or DEFAULT_SECONDS, options.nodes
    if options.seed is not None:  # The clock would not repeat.
        nodes = nodes or nodes_for(seconds)
    return Terms("nowhere", seconds, memory=MEMORY, nodes=nodes)


def _standings(table: list[Standing]) -> Iterator[str]:
    width = max(len("Player"), *(len(row.name) for row in table))
    yield f"{'':>3}  {'Player':<{width}}    Won  Drawn   Lost  Forfeits   Score"
    for place, (name, *counts, forfeits, score, margin) in zip(places(table), table, strict=True):
        figures = "".join(f"{count:>7,}" for count in counts)
        share = f"{score:>8.1%} ± {margin:.1%}" if any(counts) else ""
        yield f"{place:>3}  {name:<{width}}{figures}{forfeits:>10,}{share}"


def _cross_table(table: list[Standing], games: list[Game]) -> list[str]:
    points = cross_table(games)
    cells = {pair: f"{gained:.1f}".removesuffix(".0") for pair, gained in points.items()}
    width, each = max(len(row.name) for row in table), 2 + max([2, *map(len, cells.values())])
    if 5 + width + each * len(table) > _SCREEN:
        return ["The points against each player are too many to show: --csv writes every game."]
    numbers = range(1, len(table) + 1)
    lines = [
        "Points against each player, a draw being half of one:",
        " " * (5 + width) + "".join(f"{number:>{each}}" for number in numbers),
    ]
    for number, row in zip(numbers, table, strict=True):
        against = (cells.get((row.name, rival.name), "-").rjust(each) for rival in table)
        lines.append(f"{number:>3}  {row.name:<{width}}" + "".join(against))
    return lines


def _first_faults(table: list[Standing], games: list[Game], site: str) -> list[str]:
    faults = [
        line
        for game, forfeit in first_faults(table, games)
        for line in (f"  {forfeit.words}", f"    {record_of(game, site).link}")
    ]
    return ["Each bot's first fault:", *faults] if faults else []
