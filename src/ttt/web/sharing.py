"""What leaves the page: by the clipboard, by the share sheet, or as a download.

Safari offers the first two only while a click is being handled.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from js import JSON, URL, Array, Blob, Object, document, navigator, window
from pyodide.ffi import JsException

from ttt.ui.parts.effects import Share, Shared
from ttt.ui.parts.screen import full_link

_waiting: set[asyncio.Future[None]] = set()
_AS_IT_IS = JSON.parse('{"type": "application/octet-stream"}')  # or a browser may add ".txt"


def share(asked: Share, send: Callable[[Shared], None]) -> None:
    url = full_link(str(document.baseURI), asked.fragment)  # in the one-file copy, maybe the site's
    text = f"{asked.words} {url}".strip()
    data = Object.new()
    if url.startswith("#"):  # as an address, the browser would put the file's own before it
        data.text = text
    else:
        data.url = url
        if asked.words:
            data.text = asked.words
    # A desktop's sheet often has nothing on it, and on Windows reports success as it opens.
    is_by_touch = window.matchMedia("(pointer: coarse)").matches
    has_sheet = asked.by_sheet and is_by_touch and hasattr(navigator, "share")
    first_try = navigator.share(data) if has_sheet else _write(text)

    async def report() -> None:
        failure = await _failure(first_try)
        # The second of these is a second press, while the sheet is still open.
        if has_sheet and failure in ("", "AbortError", "InvalidStateError"):
            send(Shared(asked, text, "cancelled" if failure else "shared"))
            return
        if has_sheet:
            failure = await _failure(_write(text))
        send(Shared(asked, text, "refused" if failure else "copied"))

    task = asyncio.ensure_future(report())
    _waiting.add(task)
    task.add_done_callback(_waiting.discard)


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.href = url = URL.createObjectURL(Blob.new(Array.of(text), _AS_IT_IS))
    link.download = name
    link.click()
    asyncio.get_event_loop().call_later(60, URL.revokeObjectURL, url)


def _write(text: str) -> Any:
    clipboard = getattr(navigator, "clipboard", None)
    return clipboard and clipboard.writeText(text)


async def _failure(promise: Awaitable[object] | None) -> str:
    """The name of the error, or nothing if all went well."""
    if not promise:
        return "NotSupportedError"
    try:
        await promise
    except JsException as error:
        return str(error.name)
    return ""
