"""The DOM's edge: turns its events into the interface's own."""

import math
from collections.abc import Callable
from typing import Any

from js import document, window

from ttt.ui.parts.board_input import KeyPress, Tap
from ttt.ui.shell.model import Shell
from ttt.ui.shell.update import Event, OpenLink, Press, Resized, ToScreen, Way, pressed, used
from ttt.web.frame import is_help_open

_DOUBLE_TAP_MS, _SLIP_PX = 700, 12
_FIELDS = "input:not([type=file]), select, textarea"


class Inputs:
    def __init__(self, shell: Callable[[], Shell], send: Callable[[Event | None], None]) -> None:
        self._shell, self._send = shell, send
        self._last_pointer = ""
        self._was_clicked = False  # what has the focus, rather than reached with Tab
        self._last_click: tuple[object, float, float, float] = None, -math.inf, 0, 0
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
            (self._wide, "change", lambda _: self._send(self.width())),
        ]

    def width(self) -> Resized:
        return Resized(bool(self._wide.matches))

    def meaning(self, action: str, *values: str, screen: str | None = None) -> Event | None:
        """An action that begins with `#` is a link within the page."""
        if action.startswith("#"):
            return OpenLink(action[1:], Way.CLICKED)
        return used(self._shell(), screen, action, *values)

    def _use(self, control: Any) -> None:
        """A button, a field, a form or a link."""
        values = [control.dataset.value] if control.hasAttribute("data-value") else []
        if control.matches("form, [data-sends-form]"):
            values += map(_value, control.closest("form").querySelectorAll(_FIELDS))
        elif control.matches(_FIELDS):
            values = [_value(control)]
        screen = control.closest("[data-screen]")
        name = screen.getAttribute("data-screen") if screen else None
        action = control.getAttribute("data-action") or control.getAttribute("href")
        self._send(self.meaning(action, *values, screen=name))

    def _on_pointer(self, event: Any) -> None:
        # Safari reports every click as a mouse's, so the kind is taken from here.
        self._last_pointer, self._was_clicked = event.pointerType, True
        document.documentElement.removeAttribute("data-keys")

    def _on_click(self, event: Any) -> None:
        if self._is_stray(event):
            event.preventDefault()
            return
        if event.target.matches("[type=file]"):
            event.target.value = ""  # so that choosing the same file again is a change
        target = event.target.closest("[data-square], :is(a, button, g)[data-action], a[href^='#']")
        if not target:
            return
        if square := target.getAttribute("data-square"):
            by_touch = event.detail > 0 and self._last_pointer == "touch"
            self._send(ToScreen(self._shell().name, Tap(int(square), by_touch)))
        elif target.tagName != "A":
            self._use(target)
        elif not (event.ctrlKey or event.metaKey or event.shiftKey or event.altKey):
            event.preventDefault()
            self._use(target)

    def _is_stray(self, event: Any) -> bool:
        """Whether this is the second half of a double tap, on what has taken the first's place."""
        control = event.detail and event.target.closest("a, button, g[data-action], summary, label")
        if not control:  # or by keyboard
            return False
        is_square = control.hasAttribute("data-square")  # a neighbour may well be meant
        action = control.getAttribute("data-action") or control.textContent
        name = is_square or (action, str(control.getAttribute("data-key")))
        (last, then, *spot), now = self._last_click, event.timeStamp
        here = event.clientX, event.clientY
        is_near = now - then < _DOUBLE_TAP_MS and math.dist(spot, here) < _SLIP_PX
        # Browsers count a mouse's clicks, but not all of them count taps.
        if name != last and (event.detail > 1 if self._last_pointer == "mouse" else is_near):
            return True
        self._last_click = name, now, *here
        return False

    def _on_close(self, _: Any) -> None:
        """Escape, or a phone's Back gesture, closes the dialog without asking."""
        if self._shell().topic and not is_help_open():
            self._send(Press.CLOSE_HELP)

    def _on_key(self, event: Any) -> None:
        target, key = event.target, getattr(event, "key", "")  # autofill sends none
        document.documentElement.setAttribute("data-keys", "")
        self._was_clicked &= key != "Tab"
        fields = "textarea, input:not([type=checkbox])" + ", select" * (not self._was_clicked)
        ctrl = bool(event.ctrlKey or event.metaKey)
        if event.altKey:  # with an arrow, it is Back and Forward
            return
        if target.matches(fields) and not ctrl:
            return
        if key and not event.shiftKey and event.code.startswith("Digit"):
            key = event.code[-1]  # on AZERTY, that row needs Shift to give its digits
        square = target.getAttribute("data-square")
        is_on_button = not self._was_clicked and bool(target.matches("button, summary, input"))
        press = KeyPress(key, ctrl, int(square) if square else None, target.id, is_on_button)
        if meant := pressed(self._shell(), press):
            event.preventDefault()
            self._send(meant)

    def _on_change(self, event: Any) -> None:
        if event.target.hasAttribute("data-action"):
            self._use(event.target)

    def _on_input(self, event: Any) -> None:
        if event.target.matches("[type=number]"):
            self._on_change(event)

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        self._use(event.target)


def _value(field: Any) -> str:
    return "" if field.type == "checkbox" and not field.checked else str(field.value)
