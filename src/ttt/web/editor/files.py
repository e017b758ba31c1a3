"""Reads the files of bots that were chosen or dropped, and saves one."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

from js import JSON, Event, document, window
from pyodide.ffi import JsException, create_proxy

from ttt.ui.parts.effects import ON_SHOW, BotsRead, ReadBots, SaveBot, Saved
from ttt.web.sharing import download

_Send: TypeAlias = Callable[[object], None]

_PYTHON_FILES = '{"types": [{"description": "Python", "accept": {"text/x-python": [".py"]}}]}'
_waiting: set[asyncio.Future[None]] = set()
_saves = [0.0]  # These are the times in the names of the saves so far.


def accept_drops() -> None:
    """Let files that are dropped on a screen count as chosen in its input for several files."""

    def on_drag(event: Any) -> None:
        field = document.querySelector(f"{ON_SHOW} [type=file][multiple]:not([hidden] *)")
        if field and "Files" in event.dataTransfer.types:
            event.preventDefault()
            if event.type == "drop":
                event.stopPropagation()  # CodeMirror would paste them into the code.
                field.files = event.dataTransfer.files
                field.dispatchEvent(Event.new("change", JSON.parse('{"bubbles": true}')))

    for name in ("dragover", "drop"):
        document.addEventListener(name, create_proxy(on_drag), True)


def read(asked: ReadBots, send: _Send) -> None:
    field = document.querySelector(asked.selector)
    count = field.files.length
    files = [field.files.item(index) for index in range(count)] if count <= asked.most_files else []
    field.value = ""  # The screen lists them itself.

    async def reading() -> None:
        found = [(str(file.name), await _start_of(file, asked.most_bytes)) for file in files]
        send(BotsRead(tuple(found), count, asked.selector))

    if count:
        _start(reading())


def save(asked: SaveBot, send: _Send) -> None:
    """Only the file picker confirms a write. A download may be refused without a word."""
    _saves.append(max(time.time(), _saves[-1] + 1))  # No two share a second.
    name = asked.name(_saves[-1])
    if asked.may_ask_where and hasattr(window, "showSaveFilePicker"):
        options = JSON.parse(_PYTHON_FILES)
        options.suggestedName = name
        _start(_writing(window.showSaveFilePicker(options), name, asked, send))
    else:
        _download(name, asked, send)


def _download(name: str, asked: SaveBot, send: _Send) -> None:
    download(name, asked.text)
    send(Saved(name, asked.code, "downloaded"))


async def _writing(picking: Any, name: str, asked: SaveBot, send: _Send) -> None:
    try:
        handle = await picking
        stream = await handle.createWritable()
        await stream.write(asked.text)
        await stream.close()
    except JsException as error:
        if error.name == "SecurityError":  # Inside a frame there is no picker.
            _download(name, asked, send)
        else:
            send(Saved(name, asked.code, "abandoned"))
    else:
        send(Saved(handle.name, asked.code, "written"))


async def _start_of(file: Any, most_bytes: int) -> bytes | None:
    try:
        return bytes((await file.slice(0, most_bytes).arrayBuffer()).to_bytes())
    except JsException:
        return None


def _start(work: Coroutine[None, None, None]) -> None:
    task = asyncio.ensure_future(work)
    _waiting.add(task)
    task.add_done_callback(_waiting.discard)
