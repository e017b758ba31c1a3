"""The command's end of a bot's process."""

import json
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from ttt.bots.host import BUSY_SHARE, NewPosition, Terms, failed, late, serve
from ttt.bots.source import BotFile
from ttt.game.errors import GameError
from ttt.game.position import Position
from ttt.game.rules import Square

_EXIT_SECONDS = 30
_LONGEST_WAIT = 1e6  # seconds; a socket takes no more


class BotFaultError(GameError):
    """What a bot did wrong, where in its code, and in which position. Its process has ended."""


class BotProcess:
    """Loads a bot, and asks it for moves. The seed is for `random` while it loads.

    `start` is a method of `multiprocessing`.
    """

    def __init__(
        self, bot_file: BotFile, terms: Terms, seed: str | float | None, start: str = "spawn"
    ) -> None:
        self._name, self._terms = bot_file.name, terms
        self._known: Position | None = None  # as the bot left it
        self._seed: str | float | None = None
        self._channel, theirs = socket.socketpair()
        context: Any = multiprocessing.get_context(start)
        self._process = context.Process(target=serve, args=(bot_file, terms, seed, theirs))
        with theirs:
            self._process.start()
        self._answers = self._channel.makefile("rb")
        try:
            self._allow(terms.load_seconds)
            self._ask(b"", None)
            self._allow(terms.seconds)
        except BaseException:
            self.close()
            raise

    def reseed(self, seed: str | float | None) -> None:
        """Before its next move."""
        self._seed, self._known = seed, None

    def after(self, position: Position) -> Position:
        """The position that its move leads to."""
        if self._known and _follows(position, self._known):
            request = b"%d\n" % position.history[-1]
        else:
            whole = NewPosition(position.rules.name, str(position), self._seed)
            request, self._seed = f"{json.dumps(whole)}\n".encode(), None
        self._known = position.place(self._ask(request, position))
        return self._known

    def __call__(self, position: Position) -> str:
        """As a bot of the library's."""
        return position.rules.move_names[self.after(position).history[-1]]

    def finish(self) -> None:
        """Let it end as a program does, closing its files."""
        with suppress(OSError):
            self._channel.shutdown(socket.SHUT_WR)
        self._process.join(_EXIT_SECONDS)

    def close(self) -> None:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # it may lead no group
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()
        self._answers.close()
        self._channel.close()

    def _allow(self, seconds: float) -> None:
        """A bot's own process says when it is late, unless one long operation has stopped that."""
        wait = seconds / BUSY_SHARE + 1
        self._channel.settimeout(wait if wait < _LONGEST_WAIT else None)

    def _ask(self, request: bytes, position: Position | None) -> Square:
        try:
            if request:
                self._channel.sendall(request)
            answer = self._answers.readline()
        except TimeoutError:
            raise BotFaultError(late(self._name, self._terms, position)) from None
        except OSError:
            answer = b""
        if answer[:1].isdigit():
            return int(answer)
        if answer:
            raise BotFaultError(answer[1:].decode(errors="replace").strip())
        self._process.join(1)
        raise BotFaultError(failed(self._name, position, _ending(self._process.exitcode)))


def _follows(position: Position, known: Position) -> bool:
    """Return whether one move leads from the known position to this one."""
    return (
        bool(position.history)
        and position.history[:-1] == known.history
        and position.undo() == known
    )


def _ending(status: int | None) -> str:
    if status is None or status >= 0:
        return f"its process exited, with status {status}"
    return f"its process was ended by signal {-status}, as after a crash or when memory runs out"


@contextmanager
def started(player: str | BotFile, terms: Terms, seed: int | None) -> Iterator[str | BotProcess]:
    """A player that is ready to move."""
    if isinstance(player, str):
        yield player
    else:
        with closing(BotProcess(player, terms, seed)) as process:
            yield process
            process.finish()
