"""The editor, and the worker that runs its code. This module is fetched with them."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from js import document
from pyscript.ffi import create_proxy

from ttt.ui.parts import runs
from ttt.ui.parts.editor import Ask, Edited, PickFile, ReadBot, Reports, SaveBot, ShowCode, Stop
from ttt.ui.parts.effects import ForEditor
from ttt.web.bot_files import BotFiles

_TICK_SECONDS = 0.1  # what a bot prints, and the games that it ends, are drawn this often
_TOO_SLOW = f"The bot took more than {runs.MOVE_SECONDS} seconds. Has it a loop that never ends?"


class Editor:
    def __init__(self, parts: Any, send: Callable[[object], None]) -> None:
        """`parts` is what `fetchEditor` in start.js gives."""
        edited = create_proxy(lambda code: send(Edited(code)))
        self._view = parts.mount(document.getElementById("bot-code"), edited)
        self._worker = _Worker(parts.startWorker, send)
        self._files = BotFiles(send)

    def perform(self, effect: ForEditor) -> None:
        match effect:
            case ShowCode(code, line):
                self._view.show(code, line or 0)
            case Ask(request):
                self._worker.ask(request)
            case Stop():
                self._worker.stop()
            case PickFile(selector):
                document.querySelector(selector).click()
            case ReadBot():
                self._files.read(effect)
            case SaveBot():
                self._files.save(effect)


class _Worker:
    """One is always started, so that a press need not wait. Only ending it can stop a bot."""

    def __init__(self, start: Any, send: Callable[[object], None]) -> None:
        self._start, self._send = start, send
        self._listeners = create_proxy(self._on_message), create_proxy(self._on_crash)
        self._worker = self._start(*self._listeners)
        self._tick: asyncio.TimerHandle | None = None  # while it is busy
        self._waiting: list[runs.Report] = []
        self._running: tuple[float, str | None] | None = None  # since when, and on which moves
        self._line: int | None = None  # the last that the bot was seen at

    def ask(self, request: runs.Request) -> None:
        self.stop()
        self._worker = self._worker or self._start(*self._listeners)
        if not isinstance(request, runs.Move):
            self._worker.postMessage("reset")  # see worker.js
        self._worker.postMessage(runs.encode(request))
        self._tick = asyncio.get_event_loop().call_later(_TICK_SECONDS, self._on_tick)

    def stop(self) -> None:
        if self._tick:
            self._rest()
            self._end()
            self._worker = self._start(*self._listeners)

    def _rest(self) -> list[runs.Report]:
        if self._tick:
            self._tick.cancel()
        waiting, self._waiting, self._tick, self._running = self._waiting, [], None, None
        return waiting

    def _end(self) -> None:
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()
        self._worker = None

    def _on_message(self, event: Any) -> None:
        match report := runs.decode(event.data):
            case runs.Running(moves):
                self._running, self._line = (time.monotonic(), moves), None
            case runs.Reached(line):
                self._line = line
            case runs.Returned():
                self._running = None
            case runs.Printed(text) if self._waiting and isinstance(
                self._waiting[-1], runs.Printed
            ):
                self._waiting[-1] = runs.Printed(self._waiting[-1].text + text)
            case runs.Printed() | runs.Played():
                self._waiting.append(report)
            case _:
                self._finish(report)

    def _on_crash(self, event: Any) -> None:
        """One that cannot even start is not started again until there is a request."""
        event.preventDefault()
        if not self._tick:
            self._end()
            return
        cause = "The bot's Python crashed, as after very deep recursion or when memory runs out."
        self._finish(runs.Failed(cause, self._running and self._running[1], is_fatal=True))

    def _on_tick(self) -> None:
        if self._running and time.monotonic() - self._running[0] > runs.MOVE_SECONDS:
            self._finish(runs.Failed(_TOO_SLOW, self._running[1], "", self._line, is_fatal=True))
            return
        self._tick = asyncio.get_event_loop().call_later(_TICK_SECONDS, self._on_tick)
        waiting, self._waiting = self._waiting, []
        self._tell(waiting)

    def _finish(self, last: runs.Report) -> None:
        waiting = self._rest()
        if isinstance(last, runs.Failed) and last.is_fatal:
            self._end()
            self._worker = self._start(*self._listeners)
        self._tell([*waiting, last])

    def _tell(self, reports: list[runs.Report]) -> None:
        if reports:
            self._send(Reports(tuple(reports)))
