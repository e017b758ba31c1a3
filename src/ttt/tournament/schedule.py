"""Which games there are, and the referees that play them at the same time."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from itertools import combinations
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from ttt.game.errors import GameError
from ttt.tournament.referee import Entrant, Played, Round, Setup

_ROUND = 10  # games. Starting two bots costs as much as ten trivial games
_PROGRAM = (
    "import sys; sys.path.append(sys.argv[1]); import ttt.tournament.referee as at; at.main()"
)


def games_of(
    entrants: Sequence[Entrant], games: int, setup: Setup, jobs: int, tell: Callable[[str], None]
) -> Generator[Played, None, None]:
    """Each game as it ends. Closing this ends every process."""
    # Rounds do not depend on `jobs` or on who else plays, since a bot's globals last for a round.
    size = _ROUND if games >= _ROUND else 2
    rounds = [
        Round(a, b, range(first, min(first + size, games)))
        for first in range(0, games, size)
        for a, b in _spread(entrants)
    ]
    with closing(_Referees(min(jobs, max(len(rounds), len(entrants))), setup)) as referees:
        unloadable: dict[str, str] = {}
        for number, (name, fault) in enumerate(referees.results(entrants), 1):
            tell(f"Loaded {number:,} of {len(entrants):,} players")
            unloadable |= {name: fault} if fault else {}
        playable = []
        for each in rounds:
            if each.a.name in unloadable or each.b.name in unloadable:
                yield from _forfeited(each, unloadable)
            else:
                playable.append(each)
        yield from referees.results(playable)


def _spread(entrants: Sequence[Entrant]) -> Iterator[tuple[Entrant, Entrant]]:
    """Every pair, in an order that keeps the standings fair if the tournament is cut short."""
    places = sorted(combinations(range(len(entrants)), 2), key=lambda at: sum(at) % len(entrants))
    return ((entrants[a], entrants[b]) for a, b in places)


def _forfeited(games: Round, unloadable: dict[str, str]) -> Iterator[Played]:
    for number in games.numbers:
        x, o = (each.name for each in games.sides(number))
        faults = tuple((name, unloadable[name]) for name in (x, o) if name in unloadable)
        yield Played(
            x, o, number, (), None if faults[1:] else "O" if x in unloadable else "X", faults
        )


class _Referees:
    def __init__(self, count: int, setup: Setup) -> None:
        self._count, self._setup = count, setup
        self._processes: list[subprocess.Popen[bytes]] = []
        self._reports: SimpleQueue[tuple[subprocess.Popen[bytes], Any]] = SimpleQueue()

    def results(self, tasks: Sequence[Entrant | Round]) -> Iterator[Any]:
        while len(self._processes) < self._count:
            self._start()
        waiting = iter(tasks)
        busy = sum(self._send(process, next(waiting, None)) for process in self._processes)
        while busy:
            try:
                process, report = self._reports.get(timeout=0.2)  # or Windows would miss Ctrl-C
            except Empty:
                continue
            if isinstance(report, EOFError):
                raise GameError("a process that referees the games was ended from outside")
            if report:
                yield report
            else:
                busy -= not self._send(process, next(waiting, None))

    def close(self) -> None:
        for process in self._processes:
            process.terminate()
        for process in self._processes:
            process.wait()

    def _start(self) -> None:
        # -P, or a student's random.py in this folder would be taken for the real one.
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM, str(Path(__file__).parents[2])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONHASHSEED": "0"},  # so that sets of moves keep their order
            start_new_session=True,  # out of reach of Ctrl-C
        )
        self._processes.append(process)
        Thread(target=self._listen, args=(process,), daemon=True).start()
        self._send(process, self._setup)

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._reports.put((process, pickle.load(process.stdout)))
        self._reports.put((process, EOFError()))

    def _send(self, process: subprocess.Popen[bytes], message: object) -> bool:
        """Whether there was anything to send."""
        assert process.stdin
        if message:
            with suppress(OSError):  # its listener reports that it has gone
                process.stdin.write(pickle.dumps(message))
                process.stdin.flush()
        return bool(message)
