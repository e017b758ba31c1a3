"""The page's loop: an event updates the shell, and the DOM, the history and the jobs follow it."""

import gc
import math
import time
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from js import console, document, startup
from pyscript import window
from pyscript.ffi import create_proxy

from ttt.markup import Element
from ttt.ui.shell import first_game, screens
from ttt.ui.shell.actions import Arrived, Event, NewDay, OpenLink, ToPage, Way
from ttt.ui.shell.model import Shell, start
from ttt.ui.shell.update import update
from ttt.ui.shell.view import jobs, title, view
from ttt.web import effects, frame
from ttt.web.history import History, fragment
from ttt.web.inputs import Inputs
from ttt.web.patch import Regions
from ttt.web.scheduler import Scheduler


class App:
    def __init__(self, early: Any) -> None:
        """`early` is what happened during the wait. Its game is on show already."""
        self._shell = start(early.first)
        for kind, square in early.steps.to_py():
            self._shell = first_game.after(self._shell, kind, square)
        self._drawn: Shell | None = None
        self._regions = Regions(view(self._shell))
        self._scheduler = Scheduler(self._on_report, self._fail)
        self._inputs = Inputs(lambda: self._shell, self.send)
        self._history: History | None = None  # None while catching up with it
        self._resume = create_proxy(self._guarded(self._carry_on))

    def start(self, early: Any) -> None:
        for target, name, listener in [
            *self._inputs.listeners(),
            (window, "popstate", self._on_history),
            (window, "pageshow", self._on_show),
        ]:
            target.addEventListener(name, create_proxy(self._guarded(listener)))
        self._guarded(self._catch_up)(early)
        gc.freeze()  # or every full collection walks the whole interpreter, and stalls a search
        gc.enable()  # the site's standard library keeps it off during start-up

    def _catch_up(self, early: Any) -> None:
        """Do what was asked for during the wait, and then retrace the history's entries."""
        asked = list(map(self._inputs.meaning, early.controls))  # before a redraw resets any
        self._launch(early.fragment)
        for event in asked:
            self.send(event)
        for way in early.trail:
            is_pasted = isinstance(way, str)
            self.send(OpenLink(way, Way.PASTED) if is_pasted else self._inputs.meaning(way))
        self._join_history()

    def _launch(self, link: str) -> None:
        self._inputs.report_width()
        if link:
            self.send(OpenLink(link, Way.AT_LAUNCH))

    def _join_history(self) -> None:
        self._history = History()
        self.send(Arrived(self._history.index))

    def send(self, event: Event | None, *, is_report: bool = False) -> None:
        self._scheduler.draw()
        began, drawn = time.perf_counter(), self._drawn
        if (today := _today()) != self._shell.today:
            self._shell, _ = update(self._shell, NewDay(today))
        shell, asked = update(self._shell, event) if event else (self._shell, [])
        if shell is not drawn:
            regions, wanted = view(shell), jobs(shell)
            self._shell = self._drawn = shell  # only once it can be shown
            self._scheduler.run_only({**wanted, "screens": screens.load_gently})
            showing = self._showing(regions, shell, drawn)
            self._scheduler.drawing.append(showing)
        if self._history:
            self._history.follow(shell)
        sender = self._sender(shell)
        self._scheduler.drawing.append(map(partial(effects.perform, send=sender), asked))
        is_opening = drawn and (drawn.page.key, title(drawn)) != (shell.page.key, title(shell))
        self._scheduler.draw(began if (is_opening or is_report) and self._history else math.inf)

    def _on_report(self, _: object, event: object) -> None:
        self.send(ToPage(self._shell.visit.key, event), is_report=True)

    def _sender(self, shell: Shell) -> Callable[[object], None]:
        key = shell.visit.key
        return lambda event: self.send(ToPage(key, event))

    def _showing(self, regions: list[Element], shell: Shell, drawn: Shell | None) -> Iterator[None]:
        show = yield from self._regions.prepare(regions)
        focused = document.activeElement
        show()
        if not focused.isConnected:
            frame.rescue_focus()
        frame.show(shell, drawn)

    def _on_history(self, _: Any) -> None:
        if self._history:
            self.send(self._history.moved())

    def _on_show(self, event: Any) -> None:
        """Coming Back can revive the page as it was left, but a visit starts from nothing."""
        if event.persisted:
            self._scheduler.stop()
            self._shell, self._drawn, self._history = start(History().index), None, None
            self._launch(fragment())
            self._join_history()

    def _carry_on(self, _: Any) -> None:
        self._drawn = None
        self.send(None)

    def _guarded(self, listener: Callable[[Any], None]) -> Callable[[Any], None]:
        def guarded(event: Any) -> None:
            try:
                if self._scheduler.drawing:
                    self._scheduler.draw()
                    if not getattr(event.target, "isConnected", True):  # the board that was there
                        return
                listener(event)
            except Exception as error:
                self._fail(error)

        return guarded

    def _fail(self, error: Exception) -> None:
        """The shell is immutable, so the last good one is still there to carry on from."""
        console.error("".join(traceback.format_exception(error)))
        self._scheduler.stop()
        startup.failInPlay(type(error).__name__, self._resume)


def _today() -> int:
    return int(time.time() + time.localtime().tm_gmtoff) // 86_400
