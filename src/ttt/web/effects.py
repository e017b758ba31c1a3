"""Carries out what `update` asks of the browser."""

import asyncio
from collections.abc import Callable
from typing import Any

from js import JSON, document, history, location, navigator
from pyodide.ffi import JsException

from ttt.ui.events import ClearAddress, ClearField, Copied, CopyLink, Effect, Event, Focus, Reveal

_JUST_ENOUGH = JSON.parse('{"block": "nearest"}')
_copying: set[asyncio.Future[None]] = set()


def perform(effect: Effect, send: Callable[[Event], None]) -> None:
    match effect:
        case Focus(selector):
            target = document.querySelector(selector)
            target.focus()
            if target.tagName == "INPUT":
                target.select()
        case Reveal(selector):
            document.querySelector(selector).scrollIntoView(_JUST_ENOUGH)
        case ClearField(selector):
            document.querySelector(selector).value = ""
        case ClearAddress():
            history.replaceState(history.state, "", _page_url())
        case CopyLink(fragment):
            url = f"{_page_url()}#{fragment}"
            # Asked for at once: Safari allows it only while the click is being handled.
            clipboard = getattr(navigator, "clipboard", None)
            task = asyncio.ensure_future(_report(clipboard and clipboard.writeText(url), url, send))
            _copying.add(task)
            task.add_done_callback(_copying.discard)


def follow_search() -> None:
    """Scroll the lab's tree, but never the page, to keep its selected node in the middle."""
    tree = document.getElementById("lab-tree")
    node = document.getElementById(tree.getAttribute("aria-activedescendant"))
    frame, box = tree.getBoundingClientRect(), node.getBoundingClientRect()
    if box.top < frame.top + box.height or box.bottom > frame.bottom - box.height:
        tree.scrollTop += (box.top + box.bottom - frame.top - frame.bottom) / 2


async def _report(writing: Any, url: str, send: Callable[[Event], None]) -> None:
    was_allowed = bool(writing)
    try:
        if writing:
            await writing
    except JsException:
        was_allowed = False
    send(Copied(url, was_allowed))


def _page_url() -> str:
    return str(location.href).partition("#")[0]
