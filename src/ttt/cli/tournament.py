"""`ttt tournament`: its players, its progress, and its three kinds of output."""

import argparse
import csv
import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, nullcontext
from glob import glob
from itertools import islice
from pathlib import Path
from random import Random
from typing import TextIO

from ttt.bots.host import Terms
from ttt.bots.source import player_named
from ttt.cli.arguments import INTERRUPTED
from ttt.cli.progress import show
from ttt.game.catalogue import DEFAULT
from ttt.game.errors import GameError, quote
from ttt.game.notation import count_of, write_moves
from ttt.game.rules import Rules
from ttt.library.match import SEEDED_NODES
from ttt.library.openings import openings
from ttt.meter import DEFAULT_SECONDS
from ttt.tournament.referee import Entrant, Played, Setup
from ttt.tournament.schedule import games_of
from ttt.tournament.standings import Standing, cross_table, standings

LOAD_SECONDS = 20
MEMORY = 2 * 1024**3
_MOST_GAMES = 1_000_000
_FORMULA_SIGNS = tuple("=+-@\t\r")


def run(options: argparse.Namespace) -> int:
    rules, entrants = Rules.parse(options.game or DEFAULT), _entrants(options.players)
    names = [each.name for each in entrants]
    total = options.games * len(names) * (len(names) - 1) // 2
    if total > _MOST_GAMES:
        raise GameError(f"that makes more than {_MOST_GAMES:,} games")
    played: list[Played] = []
    with _csv_file(options.csv) if options.csv is not None else nullcontext() as sheet:
        try:
            setup, jobs = _setup(rules, options), options.jobs or _cores()
            with closing(games_of(entrants, options.games, setup, jobs, show)) as games:
                for game in games:
                    played.append(game)
                    show(f"Played {len(played):,} of {total:,} games")
        except KeyboardInterrupt:
            pass
        finally:
            show("")
        place = {name: number for number, name in enumerate(names)}
        played.sort(key=lambda game: (sorted((place[game.x], place[game.o])), game.number))
        records = [_record(game, rules, options.url) for game in played]
        if sheet:
            _write(sheet, records, played, rules)
    table = standings(names, played)
    if options.json:
        print(json.dumps({"standings": [row._asdict() for row in table], "games": records}))
    else:
        done = f"Stopped after {len(played):,} of " * (len(played) < total)
        print(
            f"{done}{count_of(total, 'game')} of {rules.name}, {options.games:,} for each pair.\n"
        )
        print(*_standings(table), "", *_cross_table(table, played), sep="\n")
        print(*_first_faults(table, played, records), sep="", end="")
    return INTERRUPTED if len(played) < total else 0


def _entrants(given: Sequence[str]) -> list[Entrant]:
    # Windows leaves `bots/*.py` for the program to expand.
    names = [name for each in given for name in ("*" in each and sorted(glob(each))) or [each]]  # noqa: PTH207
    name, times = Counter(names).most_common(1)[0]
    if times > 1:
        raise GameError(f"{quote(name, 100)} is given twice")
    entrants = [Entrant(name, player_named(name)) for name in names]
    if len(entrants) < 2:
        raise GameError("a tournament needs at least two players")
    return entrants


def _setup(rules: Rules, options: argparse.Namespace) -> Setup:
    show("Choosing openings")
    seed = Random().getrandbits(64) if options.seed is None else options.seed
    starts = islice(openings(rules, Random(seed)), (options.games + 1) // 2)
    seconds, nodes = options.time or DEFAULT_SECONDS, options.nodes
    if options.seed is not None:  # the clock would not repeat
        nodes = nodes or max(round(SEEDED_NODES * min(seconds, 3600)), 1)
    terms = Terms(
        "nowhere", seconds=seconds, load_seconds=max(LOAD_SECONDS, seconds), memory=MEMORY
    )
    return Setup(rules.name, [each.history for each in starts], seed, terms, nodes)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _record(game: Played, rules: Rules, url: str) -> dict[str, str | None]:
    moves = write_moves(rules, game.history)
    fragment = f"#game={rules.name}&moves={moves.replace(' ', '')}&opponent=human"
    return {
        "x": game.x,
        "o": game.o,
        "moves": moves,
        "winner": game.winner,
        "forfeit": "; ".join(fault for _, fault in game.faults) or None,
        "link": url.strip().partition("#")[0] + fragment,
    }


def _csv_file(name: str) -> TextIO:
    """Opened before play, to fail early. What it holds stays until there is something to write."""
    if name.lower().endswith(".py"):  # as after `--csv bots/*.py`
        raise GameError(f"--csv would overwrite {name}: give it a name such as games.csv")
    try:
        return Path(name).open("a", encoding="utf-8", errors="replace", newline="")
    except OSError as error:
        raise GameError(f"cannot write {name!r}: {error.strerror}") from None


def _write(
    sheet: TextIO, records: list[dict[str, str | None]], played: list[Played], rules: Rules
) -> None:
    if not records:
        return
    if sheet.seekable() and sheet.tell():
        sheet.truncate(0)
    sheet.write("\ufeff")  # tells Excel that it is UTF-8
    writer = csv.DictWriter(sheet, records[0])
    writer.writeheader()
    for record, game in zip(records, played, strict=True):
        # Run together, digits would be read as one number, and rounded.
        cells = record | {"moves": " ".join(rules.move_names[at] for at in game.history)}
        writer.writerow(
            {
                key: cell and "'" * cell.startswith(_FORMULA_SIGNS) + cell
                for key, cell in cells.items()
            }
        )


def _standings(table: list[Standing]) -> Iterator[str]:
    width = max(len("Player"), *(len(row.name) for row in table))
    yield f"{'':>3}  {'Player':<{width}}    Won  Drawn   Lost  Forfeits   Score"
    for place, (name, *counts, forfeits, score, margin) in enumerate(table, 1):
        figures = "".join(f"{count:>7,}" for count in counts)
        share = f"{score:>8.1%} ± {margin:.1%}" if any(counts) else ""
        yield f"{place:>3}  {name:<{width}}{figures}{forfeits:>10,}{share}"


def _cross_table(table: list[Standing], played: list[Played]) -> Iterator[str]:
    points = cross_table(played)
    cells = {pair: f"{gained:.1f}".removesuffix(".0") for pair, gained in points.items()}
    width, each = max(len(row.name) for row in table), 2 + max([2, *map(len, cells.values())])
    yield "Points against each player, a draw being half of one:"
    yield " " * (5 + width) + "".join(f"{place:>{each}}" for place in range(1, len(table) + 1))
    for place, row in enumerate(table, 1):
        against = (cells.get((row.name, rival.name), "-") for rival in table)
        yield f"{place:>3}  {row.name:<{width}}" + "".join(cell.rjust(each) for cell in against)


def _first_faults(
    table: list[Standing], played: list[Played], records: list[dict[str, str | None]]
) -> Iterator[str]:
    first: dict[str, str] = {}
    for game, record in zip(played, records, strict=True):
        for name, fault in game.faults:
            first.setdefault(name, f"  {fault}\n" + f"    {record['link']}\n" * bool(game.history))
    if first:
        yield "\nEach bot's first fault:\n"
        yield from (first[row.name] for row in table if row.name in first)
