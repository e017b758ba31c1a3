"""The command's end of a player's process."""

import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, cast

from ttt.bots.files import Player
from ttt.bots.host import LONGEST_TIMER, Request, Terms, serve
from ttt.bots.processes import Processes
from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.lessons.verdict import Verdict
from ttt.referee.faults import BotError, FaultError, LateError, LoadError
from ttt.referee.seats import Seat
from ttt.textbook.state import State

_EXIT_SECONDS = 30
# A process says itself when it is late. One that says nothing for so many times its limit is stuck.
_PATIENCE = 50


class ProcessSeat(Seat):
    """A player in a process of its own, which starts when it is needed and again once it has gone.

    The seed serves while a bot loads.
    """

    def __init__(self, player: Player, terms: Terms, seed: str, processes: Processes) -> None:
        self._player, self._terms, self._seed, self._processes = player, terms, seed, processes
        self._link: tuple[BaseProcess, Connection] | None = None
        self._asked: Position | None = None  # The process was last given this position.

    def load(self) -> None:
        """Start the process unless it is running. Raise a `LoadError` if the bot does not load."""
        if self._link:
            return
        self._start()
        try:
            self._ask(None, self._terms.load_seconds)
        except FaultError as fault:
            self.close()
            raise LoadError(fault.cause, fault.places) from None

    def verdict(self) -> Verdict:
        """Start a process whose terms name a lesson, and return its one answer."""
        self._start()
        return cast(Verdict, self._ask(None, self._terms.seconds))

    def move(self, state: State, seed: str) -> Square:
        self.load()
        position, asked = cast(Position, state), self._asked
        given = (asked and _moves_since(asked, position)) or str(position)
        self._asked = position
        return cast(Square, self._ask((position.rules.name, given, seed), self._terms.seconds))

    def finish(self) -> None:
        """Let the bot end as a program does, closing its files."""
        if self._link:
            process, pipe = self._link
            pipe.close()
            wait([process.sentinel], _EXIT_SECONDS)

    def close(self) -> None:
        """End the process."""
        if self._link:
            (process, pipe), self._link = self._link, None
            self._processes.end(process)
            pipe.close()

    def _start(self) -> None:
        ours, theirs = Pipe()
        with theirs:
            process = self._processes.start(serve, self._player, self._terms, self._seed, theirs)
        self._link, self._asked = (process, ours), None

    def _ask(self, request: Request | None, seconds: float) -> object:
        assert self._link
        process, pipe = self._link
        answer: Any
        try:
            if request:
                pipe.send(request)
            patience = _PATIENCE * seconds + 10
            ready = wait([pipe, process.sentinel], patience if patience < LONGEST_TIMER else None)
            if not ready:
                answer = LateError.after(seconds)
            elif pipe in ready or pipe.poll():
                answer = pipe.recv()
            else:  # It has gone, and a process that it started still holds the pipe.
                raise EOFError
        except (EOFError, OSError):
            wait([process.sentinel], 1)
            answer = _fault_of_ending(self._processes.exit_status(process), seconds)
            self.close()
        if not isinstance(answer, FaultError):
            return answer
        if self._processes.is_stopped:  # That was no fault of the bot's.
            raise KeyboardInterrupt
        if isinstance(answer, LateError):
            self.close()
        raise answer


def _moves_since(earlier: Position, later: Position) -> tuple[Square, ...]:
    """Return the moves between two positions, or none unless both are of one whole game."""
    is_whole = len(later.history) == later.ply and len(earlier.history) == earlier.ply
    is_alike = later.history[: earlier.ply] == earlier.history and later.rules == earlier.rules
    return later.history[earlier.ply :] if is_whole and is_alike else ()


def _fault_of_ending(status: int | None, seconds: float) -> FaultError:
    if status is None or status >= 0:
        return FaultError(f"its process exited, with status {status}")
    if -status == getattr(signal, "SIGPROF", None):
        return LateError.after(seconds)
    return FaultError(
        f"its process was ended by signal {-status}, as after a crash or when memory runs out"
    )


@contextmanager
def loaded(
    name: str, player: Player, terms: Terms, seed: str, processes: Processes
) -> Iterator[ProcessSeat]:
    """Return a seat for a whole command, or raise a `BotError` if its bot does not load."""
    with closing(ProcessSeat(player, terms, seed, processes)) as seat:
        try:
            seat.load()
        except FaultError as fault:
            raise BotError(fault.in_words(name)) from None
        yield seat
        seat.finish()
