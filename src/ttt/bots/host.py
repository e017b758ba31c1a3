"""What runs in a bot's process: it loads the bot, and answers each request with a square.

Each message is a line. A request is the index of the square played since the last answer, or a
`NewPosition` as JSON. An answer is a square's index, or a fault in words that ends the process.
"""

import json
import os
import random
import signal
import sys
import threading
import time
from contextlib import suppress
from multiprocessing import connection, parent_process
from socket import socket
from typing import Literal, NamedTuple, NoReturn

from ttt.bots.source import BotFile
from ttt.game.position import Position
from ttt.library.match import BotError, after_bot, failure_of, moving

if sys.platform != "win32":
    import resource

# A move that took under this share of its time on the processor was asleep, and not held up.
BUSY_SHARE = 0.2
_GRACE_SECONDS = 0.05  # a busy machine can hold up even the shortest move this long
_WATCH_SECONDS = 0.02


class Terms(NamedTuple):
    """How a bot is run. Without a limit, it has none."""

    output: Literal["stdout", "stderr", "nowhere"]
    may_read: bool = False  # standard input
    seconds: float = float("inf")
    load_seconds: float = float("inf")
    memory: int | None = None  # bytes


class NewPosition(NamedTuple):
    game: str
    text: str
    seed: str | float | None  # for `random`, which otherwise goes on as it was


def serve(bot_file: BotFile, terms: Terms, seed: str | float | None, channel: socket) -> None:
    _confine(terms)
    host = _Host(bot_file, terms, channel)
    threading.Thread(target=host.watch, args=(threading.get_ident(),), daemon=True).start()
    if fault := host.play(seed):
        host.end(fault)


def _confine(terms: Terms) -> None:
    if sys.platform != "win32":
        if not terms.may_read:  # in a group of its own, so that all it starts can be ended too
            os.setsid()
        if terms.memory:
            with suppress(ValueError):  # a lower limit is in force, or macOS refuses any
                resource.setrlimit(resource.RLIMIT_DATA, (terms.memory, terms.memory))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command ends it
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    nowhere = os.open(os.devnull, os.O_RDWR)
    if terms.output != "stdout":
        os.dup2(nowhere if terms.output == "nowhere" else 2, 1)
    if terms.output == "nowhere":
        os.dup2(nowhere, 2)
    if not terms.may_read:
        os.dup2(nowhere, 0)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115 - multiprocessing had closed it


class _Host:
    def __init__(self, bot_file: BotFile, terms: Terms, channel: socket) -> None:
        self._file, self._terms, self._channel = bot_file, terms, channel
        self._sending = threading.Lock()
        # While the bot runs: when it began by each clock, and its position, if it has loaded.
        self._task: tuple[float, float, Position | None] | None = None

    def play(self, seed: str | float | None) -> str:
        """Until the requests end, or there is a fault, which it returns."""
        name, requests = self._file.name, self._channel.makefile("rb")
        random.seed(seed)
        self._begin(None)
        try:
            bot = self._file.load()
        except BaseException as error:
            return f"{name} did not load: {failure_of(error)}{self._file.blamed(error)}"
        if not bot:
            return f"{self._file.path} has no function {self._file.function!r}"
        self._answer(b"0\n")
        position = Position()
        for request in requests:
            if request[0] in b"0123456789":
                position = position.place(int(request))
            else:
                game, text, seed = NewPosition(*json.loads(request))
                position = Position.parse(text, game)
                if seed is not None:
                    random.seed(seed)
            self._begin(position)
            try:
                after = after_bot(bot, position, 0, name)
            except BotError as error:
                return f"{error}{self._file.blamed(error.__cause__ or error)}"
            if lateness := self._lateness():
                return lateness
            position = after
            self._answer(b"%d\n" % position.history[-1])
        return ""

    def watch(self, thread: int) -> NoReturn:
        """Ends the process once the bot is late, or the command has gone."""
        parent = parent_process()
        assert parent
        while not connection.wait([parent.sentinel], _WATCH_SECONDS):
            if lateness := self._lateness():
                self.end(lateness + self._file.running(sys._current_frames().get(thread)))
        os._exit(1)

    def end(self, fault: str) -> NoReturn:
        plain = "".join(each if each.isprintable() else "?" for each in fault)
        with suppress(OSError):
            self._answer(f"!{plain}\n".encode())
        os._exit(0)  # whatever threads the bot has left running

    def _begin(self, position: Position | None) -> None:
        self._task = time.perf_counter(), time.process_time(), position

    def _answer(self, answer: bytes) -> None:
        self._task = None
        if self._terms.output != "nowhere":
            with suppress(OSError, ValueError, AttributeError):  # the bot may have closed it
                sys.stdout.flush()
        with self._sending:
            self._channel.sendall(answer)

    def _lateness(self) -> str:
        """Time that a bot spent waiting for the processor is not held against it."""
        if not (task := self._task):
            return ""
        began, had_worked, position = task
        limit = self._terms.seconds if position else self._terms.load_seconds
        if (taken := time.perf_counter() - began) <= limit:
            return ""
        worked = time.process_time() - had_worked
        is_asleep = worked < BUSY_SHARE * taken and taken > limit + _GRACE_SECONDS
        return late(self._file.name, self._terms, position) if worked > limit or is_asleep else ""


def late(name: str, terms: Terms, position: Position | None) -> str:
    seconds = terms.seconds if position else terms.load_seconds
    return failed(name, position, f"it was late, taking more than {seconds:g} s")


def failed(name: str, position: Position | None, cause: str) -> str:
    if not position:
        return f"{name} did not load: {cause}"
    who, where = moving(name, position, 0)
    return f"{who} failed at {where}: {cause}"
