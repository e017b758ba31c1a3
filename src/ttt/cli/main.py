"""The `ttt` command: its arguments, and the loop over positions."""

import argparse
import dataclasses
import io
import json
import math
import os
import sys
from collections.abc import Iterator, Sequence
from random import Random
from typing import NoReturn

import ttt
from ttt.cli import words
from ttt.cli.progress import with_progress
from ttt.cli.words import Answer
from ttt.coach import REVIEW_SECONDS, reviewing
from ttt.game.catalogue import GAMES
from ttt.game.notation import MAX_TEXT, is_blank
from ttt.library import budget
from ttt.players.catalogue import PLAYERS
from ttt.search.meter import DEFAULT_SECONDS, Search

BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = 141


class Parser(argparse.ArgumentParser):
    """Reports bad input in one line."""

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {' '.join(message.split())}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    # A diagram may begin with a dash, which argparse takes for an option unless it holds a space.
    given = sys.argv[1:] if arguments is None else arguments
    options = parser.parse_args([f" {word}" if _is_dashed(word) else word for word in given])
    try:
        status = _run(options)
        sys.stdout.flush()
    except ttt.GameError as error:
        print(f"ttt: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain about the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    return status


def _run(options: argparse.Namespace) -> int:
    if options.command == "stats":
        stats = ttt.stats()
        print(json.dumps(stats) if options.json else words.about_stats(stats))
        return 0
    rules, rng = ttt.Rules.parse(options.game), Random(options.seed)
    if options.position != ["-"]:
        _answer(ttt.Position.parse(" ".join(options.position), rules), options, rng)
        return 0
    status = 0
    for number, line in enumerate(_input_lines(), 1):
        if is_blank(line):
            continue
        try:
            _answer(ttt.Position.parse(line, rules), options, rng)
        except ttt.GameError as error:
            status = BAD_INPUT
            if options.json:
                print(json.dumps({"error": str(error)}), flush=True)
            else:
                print(f"ttt: line {number}: {error}", file=sys.stderr)
    return status


def _answer(position: ttt.Position, options: argparse.Namespace, rng: Random) -> None:
    meter = budget(options.time, options.nodes, _usual_seconds(options.command))
    result = with_progress(_search(position, options, meter, rng), meter)
    if options.json:
        fields = dataclasses.asdict(result)
        if not fields.get("move_is_guess", True):
            del fields["move_is_guess"]
        print(json.dumps(fields), flush=True)
    else:
        print(words.about(position, result), flush=True)


def _usual_seconds(command: str) -> float:
    return REVIEW_SECONDS if command == "review" else DEFAULT_SECONDS


def _search(
    position: ttt.Position, options: argparse.Namespace, meter: ttt.Meter, rng: Random
) -> Search[Answer]:
    if options.command == "solve":
        return ttt.solving(position, meter)
    if options.command == "analyze":
        return ttt.analyzing(position, meter)
    if options.command == "review":
        return reviewing(position, meter)
    return ttt.choosing(position, options.player, meter, rng)


def _input_lines() -> Iterator[str]:
    """Standard input, line by line as it arrives, in the encodings that Windows also saves."""
    stream = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    encoding = "utf-16" if stream.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8"
    with io.TextIOWrapper(stream, encoding, errors="replace") as text:
        while line := text.readline(MAX_TEXT + 2):
            yield line.rstrip("\n")
            while line and not line.endswith("\n"):  # the rest of a line that is too long
                line = text.readline(MAX_TEXT)


def _is_dashed(word: str) -> bool:
    return len(word) > 2 and word[0] == "-" and set(word.lower()) <= set("xo.-_/\n")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"needs seconds above 0, such as 0.5, not {text!r}")
    return seconds


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"needs a whole number above 0, not {text!r}")
    return int(text)


def _parser() -> Parser:
    parser = Parser(prog="ttt", description="Solve and play tic-tac-toe and its larger cousins.")
    parser.add_argument("--version", action="version", version=f"ttt {ttt.__version__}")
    parser.set_defaults(seed=None)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in (
        ("solve", "say who wins with best play, how soon, and by which move"),
        ("analyze", "give the value of every legal move"),
        ("move", "ask a computer player for its move"),
        ("review", "find the moves of a game that changed its result"),
        ("stats", "count the games and positions of classic tic-tac-toe"),
    ):
        add = commands.add_parser(name, help=purpose, description=purpose).add_argument
        add("--json", action="store_true", help="print one JSON object a line")
        if name == "stats":
            continue
        add("--game", default="classic", metavar="G", help=f"{', '.join(GAMES)}, or WxHkK[g][m]")
        each = "the whole game" if name == "review" else "each position"
        usual = f"default: {_usual_seconds(name):g}"
        add("--time", type=_seconds, metavar="S", help=f"seconds for {each} ({usual})")
        add("--nodes", type=_count, metavar="N", help="a budget that repeats exactly, unlike time")
        add(
            "position",
            nargs="*",
            metavar="POSITION",
            help="moves (159), a diagram (X../.O./..X), or - to read one a line (default: start)",
        )
        if name == "move":
            add(
                "--player",
                type=str.lower,
                choices=PLAYERS,
                default="medium",
                help="default: medium",
            )
            add("--seed", type=int, metavar="N", help="makes the random choices repeat")
    return parser
