"""`solve`, `analyze`, `move` and `review`: one answer for each position."""

import argparse
import dataclasses
import json
import sys
from random import Random

import ttt
from ttt.cli import reading, words
from ttt.cli.arguments import BAD_INPUT, usual_seconds
from ttt.cli.progress import with_progress
from ttt.game.notation import is_blank
from ttt.game.position import read
from ttt.library.arguments import budget
from ttt.library.review import reviewing
from ttt.meter import Search


def run(options: argparse.Namespace) -> int:
    rng = Random(options.seed)
    if options.position != ["-"]:
        _answer(reading.text(options), options, rng)
        return 0
    if options.game is not None:
        ttt.Rules.parse(options.game)  # refused once, and not for each line
    status = 0
    for number, line in enumerate(reading.lines(), 1):
        if is_blank(line):
            continue
        try:
            _answer(line, options, rng)
        except ttt.GameError as error:
            status, message = BAD_INPUT, str(error)
            if isinstance(error, ttt.NotationError):
                message += " (- reads one position a line: for one on several lines, use --file -)"
            if options.json:
                print(json.dumps({"error": message}), flush=True)
            else:
                print(f"ttt: line {number}: {message}", file=sys.stderr)
    return status


def _answer(text: str, options: argparse.Namespace, rng: Random) -> None:
    position, record = read(text, options.game)
    meter = budget(options.time, options.nodes, usual_seconds(options.command))
    result = with_progress(_search(position, options, meter, rng), meter)
    if options.json:
        fields = dataclasses.asdict(result)
        if not fields.get("move_is_guess", True):
            del fields["move_is_guess"]
        print(json.dumps(fields), flush=True)
    else:
        print(
            record.in_words(position.rules.name),
            words.about(position, result),
            sep="\n\n",
            flush=True,
        )


def _search(
    position: ttt.Position, options: argparse.Namespace, meter: ttt.Meter, rng: Random
) -> Search[words.Answer]:
    if options.command == "solve":
        return ttt.solving(position, meter)
    if options.command == "analyze":
        return ttt.analyzing(position, meter)
    if options.command == "review":
        return reviewing(position, meter)
    return ttt.choosing(position, options.player, meter, rng)
