"""Carries out the effects that need the editor."""

from collections.abc import Callable
from typing import Any, assert_never

from js import document, startup
from pyodide.ffi import create_proxy

from ttt.ui.parts.effects import Edited, ForEditor, PickFile, ReadBots, SaveBot, ShowCode
from ttt.web.editor import files

_views: list[Any] = []  # This holds CodeMirror's view, once it has been mounted.


def perform(effect: ForEditor, send: Callable[[object], None]) -> None:
    match effect:
        case ShowCode(code, line):
            if not _views:
                on_edit = create_proxy(lambda edited: send(Edited(edited)))
                _views.append(startup.mountEditor(document.getElementById("bot-code"), on_edit))
            _views[0].show(code, line or 0)
        case PickFile(selector):
            document.querySelector(selector).click()
        case ReadBots():
            files.read(effect, send)
        case SaveBot():
            files.save(effect, send)
        case _:
            assert_never(effect)
