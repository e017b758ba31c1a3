"""The DOM's edge: turns its events into the interface's own."""

import math
from collections.abc import Callable
from typing import Any

from js import document, window

from ttt.ui.parts.board import Tap
from ttt.ui.parts.board_input import KeyPress
from ttt.ui.shell import controls
from ttt.ui.shell.actions import Event, OpenLink, Press, Resized, ToPage, Way
from ttt.ui.shell.model import Shell
from ttt.web.frame import is_help_open

_DOUBLE_TAP_MS, _SLIP_PX = 700, 12
_FIELDS = "input:not([type=file]), select, textarea"


class Inputs:
    def __init__(self, shell: Callable[[], Shell], send: Callable[[Event | None], None]) -> None:
        self._shell, self._send = shell, send
        self._last_pointer = ""
        self._last_click: tuple[Any, float, float, float] = None, 0, 0, 0
        self._wide = window.matchMedia("(min-width: 700px)")

    def listeners(self) -> list[tuple[Any, str, Callable[[Any], None]]]:
        return [
            (document, "pointerdown", self._on_pointer),
            (document, "click", self._on_click),
            (document, "keydown", self._on_key),
            (document, "change", self._on_change),
            (document, "input", self._on_input),
            (document, "submit", self._on_submit),
            (document.getElementById("help"), "close", self._on_close),
            (self._wide, "change", self.report_width),
        ]

    def report_width(self, _: Any = None) -> None:
        self._send(Resized(bool(self._wide.matches)))

    def meaning(self, control: Any) -> Event | None:
        """Of a button, a field, a form, or a link within the page."""
        if not control.hasAttribute("data-action"):
            return OpenLink(control.getAttribute("href")[1:], Way.CLICKED)
        values = [control.dataset.value] if control.hasAttribute("data-value") else []
        if control.matches("form, [data-sends-form]"):
            fields = control.closest("form").querySelectorAll(_FIELDS)
            values += map(_value, fields)
        elif control.matches(_FIELDS):
            values = [_value(control)]
        screen = control.closest("[data-screen]")
        name = screen.getAttribute("data-screen") if screen else None
        return controls.used(self._shell(), name, control.getAttribute("data-action"), *values)

    def _on_pointer(self, event: Any) -> None:
        # Safari reports every click as a mouse's, so the kind is taken from here.
        self._last_pointer = event.pointerType

    def _on_click(self, event: Any) -> None:
        target = event.target.closest("[data-square], :is(a, button, g)[data-action], a[href^='#']")
        if not target or self._is_stray(event, target):
            return
        if square := target.getAttribute("data-square"):
            by_touch = event.detail > 0 and self._last_pointer == "touch"
            self._send(ToPage(self._shell().visit.key, Tap(int(square), by_touch)))
        elif target.tagName != "A":
            self._send(self.meaning(target))
        elif not (event.ctrlKey or event.metaKey or event.shiftKey or event.altKey):
            event.preventDefault()
            self._send(self.meaning(target))

    def _is_stray(self, event: Any, target: Any) -> bool:
        """Whether a second tap has hit a button that discards play, as the page moved under it."""
        if not event.detail:  # by keyboard
            return False
        (last, then, *spot), now = self._last_click, event.timeStamp
        self._last_click = target, now, event.clientX, event.clientY
        is_double = now - then < _DOUBLE_TAP_MS and math.dist(spot, self._last_click[2:]) < _SLIP_PX
        return is_double and target != last and target.hasAttribute("data-discards")

    def _on_close(self, _: Any) -> None:
        """Escape, or a phone's Back gesture, closes the dialog without asking."""
        if self._shell().visit.topic and not is_help_open():
            self._send(Press.CLOSE_HELP)

    def _on_key(self, event: Any) -> None:
        target, key = event.target, getattr(event, "key", "")  # autofill sends none
        # With an arrow, Alt is the browser's Back and Forward.
        if event.altKey or target.matches("select, textarea, input:not([type=checkbox])"):
            return
        if key and not event.shiftKey and event.code.startswith("Digit"):
            key = event.code[-1]  # on AZERTY, that row needs Shift to give its digits
        square = target.getAttribute("data-square")
        ctrl = bool(event.ctrlKey or event.metaKey)
        is_on_button = bool(target.matches("button, summary, input"))
        press = KeyPress(key, ctrl, int(square) if square else None, target.id, is_on_button)
        if meant := controls.pressed(self._shell(), press):
            event.preventDefault()
            self._send(meant)

    def _on_change(self, event: Any) -> None:
        if event.target.hasAttribute("data-action"):
            self._send(self.meaning(event.target))

    def _on_input(self, event: Any) -> None:
        if event.target.type == "number":
            self._on_change(event)

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        self._send(self.meaning(event.target))


def _value(field: Any) -> str:
    return "" if field.type == "checkbox" and not field.checked else str(field.value)
