"""The clipboard and the share sheet. Safari offers them only while a click is being handled."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from js import Object, navigator
from pyodide.ffi import JsException

from ttt.ui.parts.effects import Copied, Share, Shared
from ttt.web.history import page_url

_waiting: set[asyncio.Future[None]] = set()


def copy_link(fragment: str, send: Callable[[Copied], None]) -> None:
    url = f"{page_url()}#{fragment}"
    writing = _write(url)

    async def report() -> None:
        send(Copied(url, not await _failure(writing)))

    _later(report())


def share(asked: Share, send: Callable[[Shared], None]) -> None:
    url = f"{page_url()}#{asked.fragment}"
    text = f"{asked.words} {url}".strip()
    data = Object.new()
    data.url = url
    if asked.words:
        data.text = asked.words
    has_sheet = hasattr(navigator, "share")
    first_try = navigator.share(data) if has_sheet else _write(text)

    async def report() -> None:
        failure = await _failure(first_try)
        # The second of these is a second press, while the sheet is still open.
        if has_sheet and failure in ("", "AbortError", "InvalidStateError"):
            send(Shared(asked.fragment, text, "cancelled" if failure else "shared"))
            return
        if has_sheet:
            failure = await _failure(_write(text))
        send(Shared(asked.fragment, text, "refused" if failure else "copied"))

    _later(report())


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


def _later(work: Coroutine[None, None, None]) -> None:
    task = asyncio.ensure_future(work)
    _waiting.add(task)
    task.add_done_callback(_waiting.discard)
