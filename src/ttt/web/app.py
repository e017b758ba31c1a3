"""The page's loop: an event updates the model, and the DOM and the running jobs follow it."""

import gc
import traceback
from collections.abc import Callable
from typing import Any

from js import console, startup
from pyscript import document, window
from pyscript.ffi import create_proxy

from ttt.ui import jobs
from ttt.ui.events import Event, Key, Tap
from ttt.ui.model import Model
from ttt.ui.update import update
from ttt.ui.views.page import title, view
from ttt.web import effects
from ttt.web.inputs import Inputs
from ttt.web.patch import Regions
from ttt.web.runner import Runner


class App:
    def __init__(self) -> None:
        self._model = Model()
        self._drawn: Model | None = None
        self._regions = Regions(view(self._model))
        self._runner = Runner(self.send, self._fail)
        self._inputs = Inputs(self.send)
        self._resume = create_proxy(self._guarded(self._carry_on))

    def start(self) -> None:
        for target, name, listener in [
            *self._inputs.listeners(),
            (window, "pageshow", self._on_show),
        ]:
            target.addEventListener(name, create_proxy(self._guarded(listener)))
        self._guarded(self._catch_up)(startup.handOver())
        gc.freeze()  # or every full collection walks the whole interpreter, and stalls a search
        gc.enable()  # the site's standard library keeps it off during start-up

    def _catch_up(self, early: Any) -> None:
        """Take in what happened during the wait."""
        if early.square >= 0:
            self.send(Tap(early.square))
        if early.focused >= 0:
            self.send(Key(early.focused, ""))
        self._inputs.open_address()

    def send(self, event: Event) -> None:
        self._model, asked = update(self._model, event)
        self._draw()
        for effect in asked:
            effects.perform(effect, self.send)

    def _draw(self) -> None:
        model, drawn = self._model, self._drawn
        if model is drawn:
            return
        self._runner.run_only(jobs.wanted(model))
        self._regions.show(view(model))
        if not drawn or title(model) != title(drawn):
            document.title = title(model)
            document.documentElement.setAttribute(
                "data-view", "lab" if model.is_lab_open else "game"
            )
            if model.pairing.game == "gomoku":  # its squares are too small to be the only way in
                document.getElementById("typing").open = True
        if model.is_lab_open and model.lab and drawn and model.lab.has_moved_since(drawn.lab):
            effects.follow_search()
        self._drawn = model

    def _on_show(self, event: Any) -> None:
        """Coming Back can revive the page as it was left, but a visit starts from nothing."""
        if event.persisted:
            self._model = Model(epoch=self._model.epoch + 1)
            document.getElementById("help").close()
            self._draw()
            self._inputs.open_address()

    def _carry_on(self, _: Any) -> None:
        self._drawn = None
        self._draw()

    def _guarded(self, listener: Callable[[Any], None]) -> Callable[[Any], None]:
        def guarded(event: Any) -> None:
            try:
                listener(event)
            except Exception as error:
                self._fail(error)

        return guarded

    def _fail(self, error: Exception) -> None:
        """The model is immutable, so the last good one is still there to carry on from."""
        console.error("".join(traceback.format_exception(error)))
        self._runner.run_only({})
        startup.failInPlay(type(error).__name__, self._resume)
