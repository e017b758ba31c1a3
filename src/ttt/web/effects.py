"""Carries out what `update` asks of the browser."""

import asyncio
from collections.abc import Callable
from typing import Any, assert_never

from js import JSON, URL, Array, Blob, FileReader, document
from pyodide.ffi import create_once_callable

from ttt.ui.parts.effects import (
    ClearField,
    Effect,
    FetchEditor,
    FileRead,
    Focus,
    Follow,
    FollowLink,
    ForEditor,
    NewPage,
    ReadFile,
    Reveal,
    Save,
    Share,
    Shared,
    Sound,
)
from ttt.web import sharing

_JUST_ENOUGH = JSON.parse('{"block": "nearest"}')
_AS_IT_IS = JSON.parse('{"type": "application/octet-stream"}')  # or a browser may add ".txt"


def perform(effect: Effect, send: Callable[[Shared | FileRead], None]) -> None:
    """What an effect names may be gone by now, after a later event."""
    match effect:
        case Focus(selector):
            if target := document.querySelector(selector):
                target.focus()
                if target.tagName == "INPUT":
                    target.select()
        case Reveal() if document.activeElement.matches("[type=radio]:focus-visible"):
            pass  # the arrow keys are still moving among the choices
        case Reveal(selector):
            for target in reversed(list(document.querySelectorAll(selector))):
                target.scrollIntoView(_JUST_ENOUGH)
        case ClearField(selector):
            if field := document.querySelector(selector):
                field.value = ""
        case Follow(scroller, selector):
            if target := document.querySelector(selector):
                _follow(document.querySelector(scroller), target)
        case Share():
            sharing.share(effect, send)
        case Save(name, text):
            download(name, text)
        case Sound():
            from ttt.web import sound

            sound.play(effect)
        case ReadFile():
            _read_file(effect, send)
        case NewPage() | FollowLink() | FetchEditor() | ForEditor():
            raise AssertionError("the shell carries out the first two, and the app the others")
        case _:
            assert_never(effect)


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.href = url = URL.createObjectURL(Blob.new(Array.of(text), _AS_IT_IS))
    link.download = name
    link.click()
    asyncio.get_event_loop().call_later(60, URL.revokeObjectURL, url)


def _read_file(asked: ReadFile, send: Callable[[FileRead], None]) -> None:
    from ttt.game.readers import forms

    files = document.querySelector(asked.selector).files
    field = document.querySelector(asked.into)
    if field.value == field.defaultValue:  # the last file's text goes, but not what was typed
        field.value = ""
    if not files.length:
        send(FileRead("The file", "", "is no longer chosen"))
        return
    file, reader = files.item(0), FileReader.new()

    def done(_: Any, is_decoded: bool = False) -> None:
        if reader.error:
            send(FileRead(file.name, "", "could not be read"))
        elif "\0" in reader.result:
            send(FileRead(file.name, "", "is not a text file"))
        elif not is_decoded and (encoding := forms.encoding(reader.result)):
            reader.onloadend = create_once_callable(lambda event: done(event, is_decoded=True))
            reader.readAsText(file, encoding)
        else:
            if reader.result:
                field.value = reader.result
                field.defaultValue = field.value
            send(FileRead(file.name, reader.result))

    if file.size > asked.most_bytes:
        send(FileRead(file.name, "", "is too large to be a game"))
    else:
        reader.onloadend = create_once_callable(done)
        reader.readAsText(file)


def _follow(scroller: Any, target: Any) -> None:
    frame, box = scroller.getBoundingClientRect(), target.getBoundingClientRect()
    # No further than needed, and if it is too tall, its top comes first.
    scroller.scrollTop += min(max(box.bottom - frame.bottom, 0), box.top - frame.top)
    scroller.scrollLeft += min(max(box.right - frame.right, 0), box.left - frame.left)
