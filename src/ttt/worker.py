"""Runs a person's bot in the page's worker, which has a Python of its own."""

import io
import linecache
import random
import sys
import traceback
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import assert_never

from ttt.game.errors import shown
from ttt.game.notation import capital
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.meter import Meter
from ttt.referee.faults import FaultError, fault_of, own_places
from ttt.referee.games import Game
from ttt.referee.match import playing
from ttt.referee.seats import Bot, BuiltIn, Seat
from ttt.referee.standings import standing_in_match
from ttt.textbook.state import Move, State
from ttt.ui.parts import runs

_FILE = "mybot.py"
_MOST_CHARACTERS, _MOST_WRITES = 10_000, 400  # that it prints in a game, or for one move of Play it
_MOST_FRAMES = 6
_RESULTS = {1: "won", 0.5: "drawn", 0: "lost"}


class _Output(io.TextIOBase):
    """Sent at once, since a bot may never return."""

    def __init__(self, send: Callable[[runs.Message], None]) -> None:
        self._send = send
        self.renew()

    def renew(self) -> None:
        self._characters, self._writes = _MOST_CHARACTERS, _MOST_WRITES

    def write(self, text: str) -> int:
        if self._characters > 0 < self._writes:
            kept = text[: self._characters].encode(errors="replace").decode()
            self._characters, self._writes = self._characters - len(text), self._writes - 1
            is_full = self._characters <= 0 or not self._writes
            self._send(runs.Printed(kept + "\n… and more, which is not shown.\n" * is_full))
        return len(text)


class _Reporting(Seat):
    """The person's bot, which tells the page when it runs so that the page can time it."""

    def __init__(self, code: str, send: Callable[[runs.Message], None]) -> None:
        self._send = send
        linecache.cache[_FILE] = len(code), None, code.splitlines(keepends=True), _FILE
        send(runs.Running(None))
        self._bot = Bot.load(code, _FILE, "bot", _name_of, _fresh_seed())
        send(runs.Returned())

    def move(self, state: State, seed: str) -> Move:
        self._send(runs.Running(str(state)))
        try:
            move = self._bot.move(state, seed)
        except FaultError as fault:
            raise _FailedError(_failure(fault, str(state))) from None
        self._send(runs.Returned())
        return move


class _FailedError(Exception):
    """This carries a `Failed` report out of whatever the bot was doing."""


class Worker:
    def __init__(self, post: Callable[[str], None]) -> None:
        self._post, self._output = post, _Output(self._send)
        self._bot: Seat | None = None

    def handle(self, text: str) -> None:
        """Carry out one request. The last report is `Done` or `Failed`."""
        sys.stdout = sys.stderr = self._output
        sys.stdin, sys.breakpointhook = io.StringIO(), _refuse_to_debug
        self._output.renew()
        try:
            self._send(self._answer(runs.decode(text)))
            return
        except _FailedError as error:
            self._send(error.args[0])
        except FaultError as fault:
            self._send(_failure(fault))
        except BaseException as error:  # The bot may have broken something that the engine needs.
            self._send(_failure(fault_of(error, _name_of)))
        self._bot = None

    def note_the_line(self, signal: int, frame: FrameType | None) -> None:
        """Report the bot's own innermost line. This handles a signal that worker.js raises."""
        for place in own_places(traceback.walk_stack(frame), _name_of)[:1]:
            self._send(runs.Reached(place.line))

    def _send(self, message: runs.Message) -> None:
        self._post(runs.encode(message))

    def _answer(self, request: runs.Request) -> runs.Done:
        if not (self._bot and isinstance(request, runs.Move)):
            self._bot = _Reporting(request.code, self._send)
        match request:
            case runs.Load():
                return runs.Done()
            case runs.Move(_, game, moves):
                return runs.Done(self._bot.move(Position.parse(moves, game), _fresh_seed()))
            case runs.Match():
                self._match(self._bot, request)
                return runs.Done()
            case _:
                assert_never(request)

    def _match(self, bot: Seat, request: runs.Match) -> None:
        rival = BuiltIn(request.opponent, partial(Meter, runs.OPPONENT_SECONDS))
        seats = ("Your bot", bot), (request.opponent, rival)
        rules, seed = Rules.parse(request.game), random.Random().getrandbits(64)
        games: list[Game] = []
        for game in playing(*seats, rules, request.games, seed):
            result = _RESULTS[game.points("XO"[len(games) % 2])]
            games.append(game)
            *_, score, margin = standing_in_match(games)
            self._send(runs.Played(str(game.end), result, score, margin))
            self._output.renew()


def _fresh_seed() -> str:
    """The `random` module will not do, since worker.js puts it back as it was at the start."""
    return str(random.Random().random())


def _name_of(file: str) -> str:
    return file if file == _FILE else ""


def _failure(fault: FaultError, moves: str | None = None) -> runs.Failed:
    """Return a fault as the page shows it, with the last few of the person's own lines."""
    frames = ""
    for _, line, function in fault.places[-_MOST_FRAMES:]:
        within = "" if function == "<module>" else f", in {function}"
        frames += f"Line {line}{within}:\n    {linecache.getline(_FILE, line).strip()[:200]}\n"
    innermost = fault.places[-1].line if fault.places else None
    cause = _cause_in_a_browser(fault.__cause__) or capital(fault.cause)
    return runs.Failed(cause, moves, frames, innermost, isinstance(fault.__cause__, MemoryError))


class _NoDebuggerError(Exception):
    pass


def _refuse_to_debug(*arguments: object, **named: object) -> None:
    raise _NoDebuggerError


def _cause_in_a_browser(error: BaseException | None) -> str:
    """Return the words for an exception that the same code would not raise in a terminal."""
    if isinstance(error, ModuleNotFoundError):
        return (
            f"There is no module {shown(error.name)} here. A bot can import ttt, and the parts of "
            "Python's standard library that need no network or screen."
        )
    if isinstance(error, _NoDebuggerError) or type(error).__name__ == "BdbQuit":
        return "There is no debugger here. Use print() to see what the bot is doing."
    if isinstance(error, EOFError):
        return "The bot asked for input, and nobody can type to it."
    return ""
