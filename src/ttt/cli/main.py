"""The `ttt` command: which one runs, and how each failure ends it."""

import io
import json
import os
import sys
from collections.abc import Sequence

import ttt
from ttt.cli import answers, arguments, play, words
from ttt.cli.arguments import BAD_INPUT, INTERRUPTED
from ttt.puzzles.catalogue import daily, puzzles

CLOSED_PIPE = 141
_PUZZLE_FIELDS = (
    *("id", "game", "moves", "solution", "plies"),
    *("effort", "idea", "grade", "is_offered"),
)


def main(given: Sequence[str] | None = None) -> int:
    if not sys.stdout:
        return _refuse("standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):  # A name may hold what the terminal cannot show.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(sys.argv[1:] if given is None else given)
        finally:
            sys.stdout.flush()
    except ttt.GameError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.filename is not None:
            return _refuse(f"cannot read {error.filename!r}: {error.strerror}")
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE if isinstance(error, BrokenPipeError) else _refuse(str(error.strerror))


def _run(given: Sequence[str]) -> int:
    options = arguments.read(given)
    match options.command:
        case "stats":
            print(json.dumps(ttt.stats()) if options.json else words.about_stats(ttt.stats()))
        case "puzzles":
            listed = (at for at in puzzles().values() if at.is_defence == options.defences)
            for puzzle in listed if options.daily is None else [daily(options.daily)]:
                fields = {name: getattr(puzzle, name) for name in _PUZZLE_FIELDS}
                print(json.dumps(fields) if options.json else words.about_puzzle(puzzle))
        case "match":
            from ttt.cli import match  # processes take as long to import as the engine

            return match.run(options)
        case "tournament":
            from ttt.cli import tournament

            return tournament.run(options)
        case "grade":
            from ttt.cli import grade

            return grade.run(options)
        case "lesson":
            from ttt.cli import lesson

            return lesson.run(options)
        case "play":
            play.run(options)
        case _:
            return answers.run(options)
    return 0


def _refuse(message: str) -> int:
    print(f"ttt: {message}", file=sys.stderr)
    return BAD_INPUT
