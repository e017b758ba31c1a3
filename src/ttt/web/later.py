"""Fetches the editor for bots and its modules, which no player need download."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from js import startup
from pyscript.ffi import create_proxy

from ttt.ui.parts.effects import Fetched, FetchEditor, Fetching, ForEditor

if TYPE_CHECKING:
    from ttt.web.editor import Editor

_PACKAGES = ("ttt", "ttt.ui.bot", "ttt.ui.parts", "ttt.web", "importlib", "encodings")  # that grow


class Later:
    def __init__(self, guarded: Callable[[Callable[[Any], None]], Any]) -> None:
        self._guarded = guarded
        self._editor: Editor | None = None

    def perform(self, effect: FetchEditor | ForEditor, send: Callable[[object], None]) -> None:
        def arrived(parts: Any) -> None:
            if parts and not self._editor:
                sys.path.append("/editor.zip")  # for the rest of the standard library
                for name in _PACKAGES:
                    sys.modules[name].__path__.append(f"/editor.zip/{name.replace('.', '/')}")
                from ttt.web.editor import Editor

                self._editor = Editor(parts, self._guarded(send))
            send(Fetched("whole" if parts else "failed"))

        if isinstance(effect, ForEditor):
            assert self._editor
            self._editor.perform(effect)
        elif not hasattr(startup, "fetchEditor"):
            send(Fetched("absent"))
        else:
            listeners = lambda percent: send(Fetching(percent)), arrived
            startup.fetchEditor(*(create_proxy(self._guarded(each)) for each in listeners))
