"""Turns DOM events into the interface's own."""

from collections.abc import Callable
from typing import Any

from js import document, history, location, window

from ttt.ui.events import Control, Event, Key, OpenLink, Tap
from ttt.ui.keys import NAVIGATION

_LAB_ENTRY = "lab"
_TREE_KEYS = (*NAVIGATION, "Enter", " ")


class Inputs:
    def __init__(self, send: Callable[[Event], None]) -> None:
        self._send = send
        self._last_pointer = ""
        self._wide = window.matchMedia("(min-width: 700px)")

    def listeners(self) -> list[tuple[Any, str, Callable[[Any], None]]]:
        return [
            (document, "pointerdown", self._on_pointer),
            (document, "click", self._on_click),
            (document, "keydown", self._on_key),
            (document, "change", self._on_change),
            (document, "input", self._on_input),
            (document, "submit", self._on_submit),
            (window, "hashchange", self.open_address),
            (window, "popstate", self._on_history),
            (self._wide, "change", self._report_width),
        ]

    def open_address(self, _: Any = None) -> None:
        if fragment := str(location.hash)[1:]:
            self._open(OpenLink(fragment))

    def _open(self, event: Event) -> None:
        document.getElementById("help").close()
        self._send(event)
        self._report_width()

    def _report_width(self, _: Any = None) -> None:
        if document.documentElement.getAttribute("data-view") == "lab":
            self._send(Control("lab-width", "wide" if self._wide.matches else "narrow"))

    def _on_history(self, _: Any) -> None:
        if not location.hash:
            self._open(Control("lab-open" if history.state == _LAB_ENTRY else "lab-close"))

    def _on_pointer(self, event: Any) -> None:
        # Safari reports every click as a mouse's, so the kind is taken from here.
        self._last_pointer = event.pointerType

    def _on_click(self, event: Any) -> None:
        target = event.target.closest("button, a, g[data-action]")
        if not target:
            return
        if target.tagName == "A":
            if not (event.ctrlKey or event.metaKey or event.shiftKey or event.altKey):
                self._follow(target, event)
        elif square := target.getAttribute("data-square"):
            self._send(Tap(int(square), event.detail > 0 and self._last_pointer == "touch"))
        elif action := target.getAttribute("data-action"):
            self._send(Control(action, target.getAttribute("data-value") or ""))
            if action == "lab-close" and history.state == _LAB_ENTRY:
                history.back()

    def _follow(self, link: Any, event: Any) -> None:
        """Open links within the page, so that they work offline and keep the game."""
        href = link.getAttribute("href")
        if topic := link.getAttribute("data-topic"):
            dialog = document.getElementById("help")
            if not dialog.open:
                dialog.showModal()
            heading = document.getElementById(f"help-{topic}")
            heading.focus()
            heading.scrollIntoView()
        elif action := link.getAttribute("data-action"):
            self._open(Control(action))
            history.pushState(_LAB_ENTRY, "")  # the lab looks like a page, so Back should leave it
        elif href.startswith("#"):
            self._open(OpenLink(href[1:]))
        else:
            return
        event.preventDefault()

    def _on_key(self, event: Any) -> None:
        target, key = event.target, getattr(event, "key", "")  # autofill sends none
        if event.altKey:  # with an arrow, the browser's Back and Forward
            return
        if square := target.getAttribute("data-square"):
            if key in NAVIGATION:
                event.preventDefault()
            self._send(Key(int(square), key, bool(event.ctrlKey or event.metaKey)))
        elif target.id == "lab-tree" and key in _TREE_KEYS:
            event.preventDefault()
            self._send(Control("lab-tree-key", key))

    def _on_change(self, event: Any) -> None:
        target = event.target
        if action := target.getAttribute("data-action"):
            is_off = target.type == "checkbox" and not target.checked
            self._send(Control(action, "" if is_off else target.value))

    def _on_input(self, event: Any) -> None:
        if event.target.type == "number":
            self._on_change(event)

    def _on_submit(self, event: Any) -> None:
        if action := event.target.getAttribute("data-action"):
            event.preventDefault()
            self._send(Control(action, event.target.querySelector("input").value))
