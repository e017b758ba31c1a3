"""Runs a person's code in one of the page's workers, which has a Python of its own."""

import io
import linecache
import sys
import traceback
from collections.abc import Callable
from functools import reduce
from time import perf_counter
from types import FrameType
from typing import assert_never

from ttt.game.errors import shown
from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.referee.faults import FaultError, fault_of, own_places
from ttt.referee.seats import Bot, run_file
from ttt.ui.running import messages

_MOST_CHARACTERS, _MOST_WRITES = 10_000, 400  # A bot may print so much in a game.
_MOST_PLACES = 6


class _Output(io.TextIOBase):
    """A stream that sends what is written at once, since a bot may never return."""

    def __init__(self, send: Callable[[messages.Message], None]) -> None:
        self._send = send
        self._characters = self._writes = 0

    def allow(self, is_heard: bool) -> None:
        self._characters, self._writes = _MOST_CHARACTERS, _MOST_WRITES if is_heard else 0

    def write(self, text: str) -> int:
        if self._characters > 0 and self._writes > 0:
            kept = text[: self._characters].encode(errors="replace").decode()
            self._characters, self._writes = self._characters - len(text), self._writes - 1
            if self._characters <= 0 or not self._writes:
                kept += "\n… and more, which is not shown.\n"
            self._send(messages.Printed(kept))
        return len(text)


class Worker:
    """The other end of the page's `Sandbox`. It holds one bot."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post, self._output = post, _Output(self._send)
        self._file, self._is_heard = "", False
        self._bot: Bot | None = None
        self._position = Position()

    def handle(self, text: str) -> None:
        """Carry out one request. The last message is `Done` or `Faulted`."""
        sys.stdout = sys.stderr = self._output
        sys.stdin, sys.breakpointhook = io.StringIO(), _refuse_to_debug
        try:
            work = self._prepared(messages.decode(text))
            began = perf_counter()
            self._send(messages.Done(work(), perf_counter() - began))
        except FaultError as fault:
            self._send(_faulted(fault))
        except BaseException as error:  # The bot may have broken something that the engine needs.
            self._send(_faulted(fault_of(error, self._name_of)))

    def note_the_line(self, signal: int, frame: FrameType | None) -> None:
        """Report the bot's own innermost line. This handles a signal that worker.js raises."""
        for file, line, _ in own_places(traceback.walk_stack(frame), self._name_of)[:1]:
            self._send(messages.Reached(file, line))

    def _send(self, message: messages.Message) -> None:
        self._post(messages.encode(message))

    def _name_of(self, file: str) -> str:
        return file if file == self._file else ""

    def _prepared(self, request: messages.Request) -> Callable[[], object]:
        """Do the worker's own part of a request, and return the part that is timed."""
        match request:
            case messages.Load(code, file, seed, is_heard):
                self._begin(code, file, is_heard)
                return lambda: self._load(code, seed)
            case messages.Check(code, file, lesson, is_heard):
                from ttt.lessons.catalogue import check  # A bot starts sooner without it.

                self._begin(code, file, is_heard)
                naming = self._name_of
                return lambda: check(lesson, run_file(code, file, naming, lesson), naming)
            case messages.Move(game, squares, seed, may_print_more):
                if may_print_more:
                    self._output.allow(self._is_heard)
                bot, position = self._bot, self._after(game, tuple(squares))
                assert bot
                return lambda: bot.move(position, seed)
            case _:
                assert_never(request)

    def _begin(self, code: str, file: str, is_heard: bool) -> None:
        self._file, self._is_heard = file, is_heard
        self._output.allow(is_heard)
        linecache.cache[file] = len(code), None, code.splitlines(keepends=True), file
        self._send(messages.Begun())

    def _load(self, code: str, seed: str) -> None:
        self._bot = Bot.load(code, self._file, "bot", self._name_of, seed)

    def _after(self, game: str, squares: tuple[Square, ...]) -> Position:
        """Return the position after these squares. Most often, it follows on from the last one."""
        known = self._position
        if known.rules.name != game or known.history != squares[: known.ply]:
            known = Position(game)
        self._position = reduce(type(known).place, squares[known.ply :], known)
        return self._position


def _faulted(fault: FaultError) -> messages.Faulted:
    cause = _cause_in_a_browser(fault.__cause__) or fault.cause
    is_fatal = isinstance(fault.__cause__, MemoryError)
    return messages.Faulted(cause, fault.places[-_MOST_PLACES:], is_fatal)


class _NoDebuggerError(Exception):
    pass


def _refuse_to_debug(*arguments: object, **named: object) -> None:
    raise _NoDebuggerError


def _cause_in_a_browser(error: BaseException | None) -> str:
    """Return the words for an exception that the same code would not raise in a terminal."""
    if isinstance(error, ModuleNotFoundError):
        return (
            f"there is no module {shown(error.name)} here. A bot can import ttt, and the parts of "
            "Python's standard library that need no network or screen"
        )
    if isinstance(error, _NoDebuggerError) or type(error).__name__ == "BdbQuit":
        return "there is no debugger here. Use print() to see what the bot is doing"
    if isinstance(error, EOFError):
        return "it asked for input, and nobody can type to it"
    return ""
