"""`ttt lesson`: a lesson's starting code, or a verdict on each file."""

import argparse
import json
import sys
import textwrap
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from ttt.bots.files import BotFile
from ttt.bots.host import Terms
from ttt.bots.processes import Processes, cores
from ttt.bots.seat import ProcessSeat
from ttt.cli.arguments import INTERRUPTED
from ttt.cli.entrants import MEMORY, expanded
from ttt.cli.progress import show
from ttt.game.errors import GameError
from ttt.game.position import Position
from ttt.lessons.catalogue import CHECK_SECONDS, LESSONS, as_csv, starting_code, verdict_of
from ttt.lessons.verdict import Verdict
from ttt.referee.faults import FaultError
from ttt.textbook.number_tree import nodes, parse


def run(options: argparse.Namespace) -> int:
    lesson = LESSONS[options.name]
    if not options.players:
        print(
            textwrap.fill(lesson.about, 90, initial_indent="# ", subsequent_indent="# "), end="\n\n"
        )
        print(starting_code(options.name), end="")
        return 0
    if options.csv and options.csv.lower().endswith(".py"):  # This happens after `--csv *.py`.
        raise GameError(f"--csv would overwrite {options.csv}: give it a name such as marks.csv")
    paths = {name: Path(name) for given in options.players for name in expanded(given)}
    found = _verdicts(paths, options)
    verdicts = [(name, found[name]) for name in paths if name in found]
    for name, verdict in verdicts:
        if options.json:
            print(json.dumps({"name": name, "passed": verdict.passed, "reason": verdict.reason}))
        else:
            print(f"{name}: {'passed' if verdict.passed else 'not passed'}. {verdict.reason}")
    if len(paths) == len(verdicts) == 1 and not options.json:
        for line in _case(verdicts[0][1]):
            print(line)
    if options.csv:
        try:
            Path(options.csv).write_bytes(as_csv(verdicts).encode(errors="replace"))
        except OSError as error:
            raise GameError(f"cannot write {options.csv!r}: {error.strerror}") from None
    if len(verdicts) < len(paths):
        print(f"ttt: stopped after {len(verdicts)} of {len(paths)} files", file=sys.stderr)
        return INTERRUPTED
    return 0


def _verdicts(paths: dict[str, Path], options: argparse.Namespace) -> dict[str, Verdict]:
    """Return the verdict on every file, or after Ctrl-C on those that had been checked."""
    where = {name: path.resolve() for name, path in paths.items()}
    files = {
        name: BotFile(
            path,
            where[name],
            LESSONS[options.name].function,
            path.read_bytes(),
            frozenset(each.stem for each in where.values() if each.parent == where[name].parent),
        )
        for name, path in paths.items()
    }
    terms = Terms("nowhere", options.time or CHECK_SECONDS, memory=MEMORY, lesson=options.name)
    verdicts: dict[str, Verdict] = {}

    def check(name: str) -> None:
        with closing(ProcessSeat(files[name], terms, "", processes)) as seat:
            try:
                verdicts[name] = seat.verdict()
            except FaultError as fault:
                verdicts[name] = verdict_of(fault)
        show(f"Checked {len(verdicts):,} of {len(files):,} files")

    try:
        with suppress(KeyboardInterrupt), Processes(many=True) as processes:
            processes.in_parallel(check, files, options.jobs or cores())
    finally:
        show("")
    return verdicts


def _case(verdict: Verdict) -> Iterator[str]:
    if verdict.board:
        position = Position.parse(verdict.board.moves, verdict.board.game)
        yield f"\nThat was in {position!r}:\n\n{position.board()}"
    if searched := verdict.searched:
        numbers = nodes(parse(searched.tree).tree)
        read = ", ".join(f"{numbers[path]:g}" for path in searched.read) or "none"
        yield f"\nThe tree, with {searched.turn} to move at the top: {searched.tree}"
        yield f"The leaves that it read: {read}"
