"""What runs in a player's process.

It loads the player and answers None. It then answers each `Request` with a square. In place of
either it may answer with a `FaultError`, and after a `LateError` the process is gone. Given a
lesson, it answers only once, with its verdict on the file.
"""

import math
import multiprocessing
import os
import random
import secrets
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from types import FrameType
from typing import Literal, NamedTuple, NoReturn, TypeAlias, TypeVar

from ttt.bots.files import BotFile, Player
from ttt.bots.stopwatch import Reading, Stopwatch
from ttt.game.position import Position, positions_from
from ttt.game.rules import Square
from ttt.lessons.verdict import Verdict
from ttt.meter import Meter
from ttt.referee.faults import FaultError, LateError, own_places
from ttt.referee.seats import BuiltIn, Seat

if sys.platform != "win32":
    import resource

T = TypeVar("T")

_WATCH_SECONDS = 0.02
LONGEST_TIMER = 1e6  # The system's timers take no more seconds than this.


class Terms(NamedTuple):
    """How a player is run."""

    output: Literal["stdout", "stderr", "nowhere"]
    seconds: float = math.inf  # This is the time for one move.
    may_read: bool = False  # The bot may read standard input.
    memory: int | None = None  # This is a limit in bytes.
    nodes: int | None = None  # A built-in player gets these in place of the time.
    least_load_seconds: float = 20
    lesson: str | None = None

    @property
    def load_seconds(self) -> float:
        return max(self.least_load_seconds, self.seconds)


# A request is a game, a position of it, and the seed for the move. A position is given as text, or
# by the squares that have been played since the last request. Plain tuples are quickest to send.
Request: TypeAlias = tuple[str, str | tuple[Square, ...], str]


def serve(player: Player, terms: Terms, seed: str, pipe: Connection) -> None:
    """Answer requests until the command closes the pipe. The seed serves while the bot loads."""
    _set_apart(terms)
    _redirect(terms)
    host = _Host(player, terms, pipe)
    threading.Thread(target=host.watch, args=(threading.get_ident(),), daemon=True).start()
    with suppress(EOFError, ConnectionError):
        host.serve(seed)
    if not (parent := multiprocessing.parent_process()) or not parent.is_alive():
        _end_everything()


def _set_apart(terms: Terms) -> None:
    """Undo what the command did to start this process, and set the bot's limits."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Only the command ends it.
    os.environ.pop("PYTHONSAFEPATH", None)
    multiprocessing.set_start_method(None, force=True)  # A bot's own pool gets the usual one.
    vars(secrets)["randbits"] = random.getrandbits  # NumPy seeds its generators from this.
    if sys.platform != "win32":
        os.setsid()  # It leads a group of its own, so that all that it starts can be ended with it.
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
        if terms.memory:
            with suppress(ValueError):  # A lower limit is in force, or macOS refuses any.
                resource.setrlimit(resource.RLIMIT_DATA, (terms.memory, terms.memory))


def _redirect(terms: Terms) -> None:
    """Give the bot streams on which no character can fail."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    if terms.output != "stdout":
        os.dup2(nowhere if terms.output == "nowhere" else 2, 1)
    if terms.output == "nowhere":
        os.dup2(nowhere, 2)
    if not terms.may_read:
        os.dup2(nowhere, 0)
    stream = partial(open, encoding=sys.stdout.encoding, errors="backslashreplace", closefd=False)
    sys.stdin, sys.stdout, sys.stderr = stream(0), stream(1, "w", 1), stream(2, "w", 1)


def _end_everything() -> NoReturn:
    """End this process with its threads, and all the processes that it has started."""
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


class _Host:
    def __init__(self, player: Player, terms: Terms, pipe: Connection) -> None:
        self._player, self._terms, self._pipe = player, terms, pipe
        self._stopwatch, self._answering = Stopwatch(), threading.Lock()
        self._stopwatch.include_this_thread()
        self._task: tuple[float, Reading] | None = None  # This is its limit, and when it began.

    def serve(self, seed: str) -> None:
        try:
            if self._terms.lesson and isinstance(self._player, BotFile):
                checking = partial(self._player.check, self._terms.lesson)
                self._answer(self._timed(checking, self._terms.seconds))
                return
            seat = self._seat(seed)
        except FaultError as fault:
            self._answer(fault)
            return
        self._answer(None)
        position = Position()
        while True:
            game, given, seed = self._pipe.recv()
            if isinstance(given, str):
                position = Position.parse(given, game)
            else:
                position = positions_from(position, given)[-1]
            move = partial(seat.move, position, seed)
            try:
                self._answer(self._timed(move, self._terms.seconds))
            except FaultError as fault:
                self._answer(fault)

    def watch(self, thread: int) -> NoReturn:
        """End the process once the bot in that thread is late, or the command has gone."""
        self._stopwatch.include_this_thread()
        parent = multiprocessing.parent_process()
        while parent and parent.is_alive():
            parent.join(_WATCH_SECONDS)
            with self._answering:
                if self._task and self._stopwatch.is_over(*self._task):
                    frames = reversed(list(traceback.walk_stack(sys._current_frames()[thread])))
                    self._end_late(self._task[0], frames)
        _end_everything()

    def _seat(self, seed: str) -> Seat:
        if isinstance(self._player, BotFile):
            return self._timed(partial(self._player.load, seed), self._terms.load_seconds)
        seconds, nodes = self._terms.seconds, self._terms.nodes
        budget = partial(Meter, nodes=nodes) if nodes else partial(Meter, seconds)
        return BuiltIn(self._player, partial(budget, clock=time.process_time))

    def _timed(self, work: Callable[[], T], seconds: float) -> T:
        """Do some of a bot's work within a limit. A built-in player keeps to its own budget."""
        if not isinstance(self._player, BotFile) or math.isinf(seconds):
            return work()
        # One long operation keeps the watching thread out, so the system ends the process then.
        _limit_work(2 * seconds + 0.5)
        self._task = task = seconds, self._stopwatch.read()
        try:
            return work()
        finally:
            with self._answering:
                self._task = None
                _limit_work(0)
                if self._stopwatch.is_over(*task):
                    self._end_late(seconds, ())

    def _end_late(self, seconds: float, frames: Iterable[tuple[FrameType, int]]) -> NoReturn:
        assert isinstance(self._player, BotFile)
        with suppress(OSError):
            self._pipe.send(LateError.after(seconds, own_places(frames, self._player.name_of)))
        _end_everything()

    def _answer(self, answer: FaultError | Verdict | int | None) -> None:
        if self._terms.output != "nowhere":
            with suppress(OSError, ValueError, AttributeError):  # The bot may have closed them.
                sys.stdout.flush()
                sys.stderr.flush()
        self._pipe.send(answer)


def _limit_work(seconds: float) -> None:
    """Have the system end this process after so much more work, or never if it is 0."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, min(seconds, LONGEST_TIMER))
