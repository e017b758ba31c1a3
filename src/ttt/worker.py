"""Runs a person's bot in the page's worker, which has a Python of its own."""

import io
import linecache
import random
import sys
import traceback
from collections.abc import Callable
from types import FrameType, ModuleType
from typing import assert_never

from ttt.game.errors import GameError, Unreadable, shown
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.library.match import Bot, BotError, MatchResult, after_bot, failure_of, playing
from ttt.library.openings import openings
from ttt.ui.parts import runs

_FILE = "mybot.py"
_MOST_CHARACTERS, _MOST_WRITES = 10_000, 400  # that it prints in a game, or for one move of Play it
_MOST_FRAMES = 6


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


class Worker:
    def __init__(self, post: Callable[[str], None]) -> None:
        self._post, self._output = post, _Output(self._send)
        self._bot: Bot | None = None
        self._given: Position | None = None  # to the bot, last
        self._gave: object = None

    def handle(self, text: str) -> None:
        """Carry out one request. The last report is `Done` or `Failed`."""
        sys.stdout = sys.stderr = self._output
        sys.stdin, self._given = io.StringIO(), None
        sys.breakpointhook = _refuse_to_debug
        self._output.renew()
        try:
            self._send(self._answer(runs.decode(text)))
        except BaseException as error:
            self._bot = None
            self._send(self._failure(error))

    def note_the_line(self, signal: int, frame: FrameType | None) -> None:
        """Report the bot's own innermost line. This handles a signal that worker.js raises."""
        for caller, line in traceback.walk_stack(frame):
            if caller.f_code.co_filename == _FILE and line:
                self._send(runs.Reached(line))
                return

    def _send(self, message: runs.Message) -> None:
        self._post(runs.encode(message))

    def _answer(self, request: runs.Request) -> runs.Done | runs.Failed:
        if not (self._bot and isinstance(request, runs.Move)) and not self._load(request.code):
            return runs.Failed("There is no function named bot. Begin one with: def bot(position):")
        match request:
            case runs.Load():
                return runs.Done()
            case runs.Move(_, game, moves):
                return runs.Done(after_bot(self._ask, Position.parse(moves, game), 0).last_square)
            case runs.Match(_, game, opponent, games):
                self._match(Rules.parse(game), opponent, games)
                return runs.Done()
            case _:
                assert_never(request)

    def _load(self, code: str) -> bool:
        self._bot, module = None, ModuleType("__bot__")
        sys.modules["__main__"] = sys.modules[module.__name__] = module  # as the command does
        linecache.cache[_FILE] = len(code), None, code.splitlines(keepends=True), _FILE
        random.seed()  # worker.js has put back the state that it had at the start
        self._send(runs.Running(None))
        exec(compile(code, _FILE, "exec"), vars(module))
        self._send(runs.Returned())
        self._bot = getattr(module, "bot", None)
        return callable(self._bot)

    def _ask(self, position: Position) -> object:
        assert self._bot
        self._given = position
        self._send(runs.Running(str(position)))
        self._gave = self._bot(position)
        self._send(runs.Returned())
        return self._gave

    def _match(self, rules: Rules, opponent: str, games: int) -> None:
        ends: list[Position] = []
        starts, seconds = openings(rules, random.Random()), runs.OPPONENT_SECONDS
        for end in playing(self._ask, opponent, starts, games, None, seconds, None):
            own = "XO"[len(ends) % 2]
            result = (
                "won" if end.outcome == own else "lost" if end.outcome in ("X", "O") else "drawn"
            )
            ends.append(end)
            so_far = MatchResult(tuple(ends))
            self._send(runs.Played(str(end), result, so_far.score, so_far.margin))
            self._output.renew()

    def _failure(self, error: BaseException) -> runs.Failed:
        moves = str(self._given) if self._given else None
        if isinstance(error, BotError) and self._given:
            if not error.__cause__:
                return runs.Failed(self._refusal(self._given), moves)
            error = error.__cause__
        places = [
            (frame.f_code.co_name, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == _FILE
        ]
        if isinstance(error, SyntaxError) and error.filename == _FILE and error.lineno:
            places.append(("<module>", error.lineno))
        frames = "".join(
            f"Line {line}{f', in {name}' * (name != '<module>')}:\n"
            f"    {linecache.getline(_FILE, line).strip()[:200]}\n"
            for name, line in places[-_MOST_FRAMES:]
        )
        if isinstance(error, TypeError) and not places and moves:
            return runs.Failed("A bot takes one thing. Begin it with: def bot(position):", moves)
        line = places[-1][1] if places else None
        return runs.Failed(_cause(error), moves, frames, line, isinstance(error, MemoryError))

    def _refusal(self, position: Position) -> str:
        move = self._gave
        if move is None:
            return "The bot returned no move. Every way through it needs a return."
        try:
            position.play(move)  # type: ignore[arg-type]
        except GameError as error:
            why = "".join(str(part) for part in error.args if not isinstance(part, Unreadable))
            cause = "return its .move" if hasattr(move, "move") else why
        return f"The bot returned {shown(move)}, which is not a legal move: {cause}."


class _NoDebuggerError(Exception):
    pass


def _refuse_to_debug(*arguments: object, **named: object) -> None:
    raise _NoDebuggerError


def _cause(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return (
            f"There is no module {shown(error.name)} here. A bot can import ttt, and the parts of "
            "Python's standard library that need no network or screen."
        )
    if isinstance(error, _NoDebuggerError) or type(error).__name__ == "BdbQuit":
        return "There is no debugger here. Use print() to see what the bot is doing."
    if isinstance(error, MemoryError):
        return "The bot ran out of memory."
    if isinstance(error, EOFError):
        return "The bot asked for input, and nobody can type to it."
    if isinstance(error, NameError | AttributeError):  # with Python's guess at what was meant
        return next(
            traceback.TracebackException.from_exception(error).format_exception_only()
        ).strip()[:300]
    return "The bot exited." if isinstance(error, SystemExit) else failure_of(error)
