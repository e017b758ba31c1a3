"""Opens and saves a bot's file. This module is fetched with the editor."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

from js import JSON, document, window
from pyodide.ffi import JsException

from ttt.ui.parts.editor import Opened, ReadBot, SaveBot, Saved
from ttt.web.effects import download

_PYTHON_FILES = '{"types": [{"description": "Python", "accept": {"text/x-python": [".py"]}}]}'


class BotFiles:
    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send
        self._last_save = 0.0
        self._waiting: set[asyncio.Future[None]] = set()

    def read(self, asked: ReadBot) -> None:
        files = document.querySelector(asked.selector).files
        if files.length:
            self._start(self._reading(files.item(0), asked.most_bytes))

    def save(self, asked: SaveBot) -> None:
        """Only the file picker confirms a write. A download may be refused without a word."""
        self._last_save = max(time.time(), self._last_save + 1)  # so that no two share a second
        name = asked.name(self._last_save)
        if asked.may_ask_where and hasattr(window, "showSaveFilePicker"):
            options = JSON.parse(_PYTHON_FILES)
            options.suggestedName = name
            self._start(self._writing(window.showSaveFilePicker(options), name, asked))
        else:
            self._download(name, asked)

    def _download(self, name: str, asked: SaveBot) -> None:
        download(name, asked.text)
        self._send(Saved(name, asked.code, "downloaded"))

    async def _writing(self, picking: Any, name: str, asked: SaveBot) -> None:
        try:
            handle = await picking
            stream = await handle.createWritable()
            await stream.write(asked.text)
            await stream.close()
        except JsException as error:
            if error.name == "SecurityError":  # as inside a frame, where there is no picker
                self._download(name, asked)
            else:
                self._send(Saved(name, asked.code, "abandoned"))
        else:
            self._send(Saved(handle.name, asked.code, "written"))

    async def _reading(self, file: Any, most_bytes: int) -> None:
        try:
            data = (await file.slice(0, most_bytes).arrayBuffer()).to_bytes()
        except JsException:
            data = None
        self._send(Opened(file.name, data))

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.ensure_future(work)
        self._waiting.add(task)
        task.add_done_callback(self._waiting.discard)
