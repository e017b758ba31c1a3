"""`solve`, `analyze`, `move` and `review`: one answer for each position."""

import argparse
import dataclasses
import json
import sys
from collections.abc import Callable
from functools import partial

import ttt
from ttt.cli import reading, words
from ttt.cli.arguments import BAD_INPUT, usual_seconds
from ttt.cli.player import chooser
from ttt.cli.progress import with_progress
from ttt.game.notation import is_blank
from ttt.game.position import read
from ttt.library.arguments import budget
from ttt.library.review import reviewing
from ttt.meter import Search

Work = Callable[[ttt.Position], words.Answer]


def run(options: argparse.Namespace) -> int:
    if options.command != "move":
        return _answer_all(options, partial(_searched, options))
    with chooser(options) as choose:
        return _answer_all(options, choose)


def _answer_all(options: argparse.Namespace, work: Work) -> int:
    if options.position != ["-"]:
        _answer(reading.text(options), options, work)
        return 0
    if options.game is not None:
        ttt.Rules.parse(options.game)  # refused once, and not for each line
    status = 0
    for number, line in enumerate(reading.lines(), 1):
        if is_blank(line):
            continue
        try:
            _answer(line, options, work)
        except ttt.GameError as error:
            status, message = BAD_INPUT, str(error)
            if isinstance(error, ttt.NotationError):
                message += " (- reads one position a line: for one on several lines, use --file -)"
            if options.json:
                print(json.dumps({"error": message}), flush=True)
            else:
                print(f"ttt: line {number}: {message}", file=sys.stderr)
    return status


def _answer(text: str, options: argparse.Namespace, work: Work) -> None:
    position, record = read(text, options.game)
    result = work(position)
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


def _searched(options: argparse.Namespace, position: ttt.Position) -> words.Answer:
    meter = budget(options.time, options.nodes, usual_seconds(options.command))
    searches: dict[str, Callable[[ttt.Position, ttt.Meter], Search[words.Answer]]] = {
        "solve": ttt.solving,
        "analyze": ttt.analyzing,
        "review": reviewing,
    }
    return with_progress(searches[options.command](position, meter), meter)
