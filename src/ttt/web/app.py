"""The page's loop: an event updates the shell, and the DOM, the history and the jobs follow it."""

import gc
import math
import time
import traceback
from collections.abc import Callable, Iterator
from itertools import starmap
from typing import Any

from js import console, document, startup
from pyscript import window
from pyscript.ffi import create_proxy

from ttt.markup import Element
from ttt.ui.parts.effects import Effect
from ttt.ui.parts.jobs import Worker
from ttt.ui.parts.screen import full_link
from ttt.ui.shell import first_game
from ttt.ui.shell.model import Shell, start
from ttt.ui.shell.routes import HOME, preload
from ttt.ui.shell.update import (
    Event,
    NewDay,
    OpenLink,
    Reported,
    Revived,
    ToScreen,
    Way,
    jobs,
    update,
    used,
)
from ttt.ui.shell.view import title, view
from ttt.web import effects
from ttt.web.frame import PageFrame, keeping_the_focus
from ttt.web.history import History, entry, fragment
from ttt.web.inputs import Inputs
from ttt.web.patch import Regions
from ttt.web.scheduler import Scheduler

_MINUTE_MS = 60_000


class App:
    def __init__(self, early: Any) -> None:
        """`early` is what happened during the wait: see pending.js. Its game is on show."""
        steps = early["steps"]
        site = full_link(str(document.baseURI), "")
        first = start(entry() - bool(early["route"]))._replace(site=site)
        self._shell = first_game.after(first, steps)
        self._regions = Regions(first_game.recorded_view(self._shell, steps))
        self._drawn: Shell | None = None
        self._effects: list[tuple[str, Effect]] = []  # by screen, for once the shell is drawn
        self._frame, self._history = PageFrame(), History()
        self._scheduler = Scheduler(self._on_report, self._fail, _start_worker)
        self._inputs = Inputs(lambda: self._shell, self.send)
        self._ask_first, self._is_guarding = create_proxy(_ask_first), False
        self._resume = create_proxy(self._guarded(self._carry_on))

    def start(self, early: Any) -> None:
        for target, name, listener in [
            *self._inputs.listeners(),
            (window, "popstate", lambda _: self.send(self._history.moved())),
            (window, "pageshow", self._on_show),
            (document, "visibilitychange", self._check_the_date),
        ]:
            target.addEventListener(name, create_proxy(self._guarded(listener)))
        window.setInterval(create_proxy(self._guarded(self._check_the_date)), _MINUTE_MS, None)
        self._guarded(self._catch_up)(early)
        gc.freeze()  # or every full collection walks the whole interpreter, and stalls a search
        gc.enable()  # the site's standard library keeps it off during start-up

    def send(self, event: Event | None, *, is_answer: bool = False) -> None:
        """Update the shell. What a job or an effect has answered is drawn over several tasks."""
        self._scheduler.draw()
        began, drawn = time.perf_counter(), self._drawn
        self._update(event)
        shell = self._shell
        if shell is not drawn:
            try:
                regions, wanted = view(shell), jobs(shell)
            except Exception:
                self._shell = drawn or shell  # the last one that could be shown
                raise
            self._drawn = shell
            self._scheduler.run_only({**wanted, "preload": preload})
            self._scheduler.drawing.append(self._showing(regions, shell, drawn))
        self._history.follow(shell)
        self._guard_leaving(shell.has_unsaved)
        asked, self._effects = self._effects, []
        self._scheduler.drawing.append(starmap(self._perform, asked))
        is_opening = drawn and (drawn.page, title(drawn)) != (shell.page, title(shell))
        self._scheduler.draw(began if is_opening or is_answer else math.inf)

    def _update(self, event: Event | None) -> None:
        if (today := _today()) != self._shell.today:
            self._shell, _ = update(self._shell, NewDay(today))
        if event:
            self._shell, asked = update(self._shell, event)
            self._effects += ((self._shell.name, effect) for effect in asked)

    def _perform(self, screen: str, effect: Effect) -> None:
        def send(answer: object) -> None:
            self.send(ToScreen(screen, answer), is_answer=True)

        effects.perform(effect, self._guarded(send))

    def _guard_leaving(self, has_unsaved: bool) -> None:
        """Have the browser ask before the person leaves, but only while there is work to lose.

        Some browsers keep no page for Back that has this listener.
        """
        if has_unsaved != self._is_guarding:
            change = window.addEventListener if has_unsaved else window.removeEventListener
            change("beforeunload", self._ask_first)
            self._is_guarding = has_unsaved

    def _catch_up(self, early: Any) -> None:
        """Do what was asked for during the wait, and only then draw."""
        self._update(self._inputs.width())
        for request in early["requests"]:
            self._update(used(self._shell, HOME, *request))
        if fragment():
            self._update(OpenLink(fragment(), Way.AT_LAUNCH))
        self.send(self._inputs.meaning(*early["route"]) if early["route"] else None)

    def _showing(self, regions: list[Element], shell: Shell, drawn: Shell | None) -> Iterator[None]:
        show = yield from self._regions.prepare(regions)
        with keeping_the_focus():
            show()
            self._frame.show(shell, drawn)

    def _on_report(self, job: object, event: object) -> None:
        self.send(Reported(job, event), is_answer=True)

    def _on_show(self, event: Any) -> None:
        if event.persisted:
            self._scheduler.stop()
            self._drawn, self._history = None, History()
            self.send(Revived(entry(), fragment()))

    def _check_the_date(self, _: Any) -> None:
        if _today() != self._shell.today:
            self.send(None)

    def _carry_on(self, _: Any) -> None:
        self._drawn = None
        self.send(None)

    def _guarded(self, listener: Callable[[Any], None]) -> Callable[[Any], None]:
        def guarded(event: Any) -> None:
            try:
                if self._scheduler.drawing:
                    self._scheduler.draw()
                    target = getattr(event, "target", None)
                    if not getattr(target, "isConnected", True):  # the board that was there
                        return
                listener(event)
            except Exception as error:
                self._fail(error)

        return guarded

    def _fail(self, error: Exception) -> None:
        """The shell is immutable, so the last good one is still there to carry on from."""
        console.error("".join(traceback.format_exception(error)))
        self._scheduler.stop()
        self._effects.clear()
        startup.failInPlay(type(error).__name__, self._resume)


def _start_worker() -> Worker:
    from ttt.web.editor.worker import WebWorker  # It is fetched with the editor.

    return WebWorker()


def _ask_first(event: Any) -> None:
    event.preventDefault()
    event.returnValue = "unsaved"  # for Chrome before 119


def _today() -> int:
    return int(time.time() + time.localtime().tm_gmtoff) // 86_400
