"""A web worker that runs worker.js, as a job sees it."""

from typing import Any

from js import startup
from pyodide.ffi import create_proxy

from ttt.ui.parts.jobs import Worker
from ttt.ui.running.messages import CRASHED, encode


class WebWorker(Worker):
    def __init__(self) -> None:
        super().__init__()
        self._listeners = create_proxy(self._on_message), create_proxy(self._on_crash)
        self._worker = startup.startWorker(*self._listeners)
        self._post = self._worker.postMessage

    def post(self, text: str) -> None:
        self._post(text)

    def end(self) -> None:
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()
        for listener in self._listeners:
            listener.destroy()

    def _on_message(self, text: str) -> None:
        self.inbox.append(text)
        self.wake()

    def _on_crash(self, event: Any) -> None:
        event.preventDefault()
        self._on_message(encode(CRASHED))
