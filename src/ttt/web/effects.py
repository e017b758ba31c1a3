"""Carries out what `update` asks of the browser."""

import sys
from collections.abc import Callable
from typing import Any, assert_never

from js import JSON, FileReader, document, startup, window
from pyodide.ffi import create_once_callable, create_proxy

from ttt.ui.parts.effects import (
    ClearField,
    Effect,
    Fetched,
    FetchEditor,
    Fetching,
    FileRead,
    Focus,
    Follow,
    ForEditor,
    ForShell,
    Print,
    ReadFile,
    Reveal,
    Save,
    Share,
    Sound,
)
from ttt.web import sharing

_JUST_ENOUGH = JSON.parse('{"block": "nearest"}')
_LATER = "/editor.zip"


def perform(effect: Effect, send: Callable[[object], None]) -> None:
    """What an effect names may be gone by now, after a later event."""
    assert not isinstance(effect, ForShell)
    if isinstance(effect, ForEditor):
        from ttt.web.editor import effects

        effects.perform(effect, send)
        return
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
            sharing.download(name, text)
        case Print():
            window.print()
        case Sound():
            from ttt.web import sound

            sound.play(effect)
        case ReadFile():
            _read_file(effect, send)
        case FetchEditor():
            _fetch_the_editor(send)
        case _:
            assert_never(effect)


def _fetch_the_editor(send: Callable[[object], None]) -> None:
    """Fetch the screens that run people's code, with their modules, which no player needs."""

    def arrived(is_whole: bool) -> None:
        if is_whole and _LATER not in sys.path:
            sys.path.append(_LATER)
            for name, module in list(sys.modules.items()):
                if isinstance(folders := getattr(module, "__dict__", {}).get("__path__"), list):
                    folders.append(f"{_LATER}/{name.replace('.', '/')}")
            from ttt.web.editor import files

            files.accept_drops()
        send(Fetched("whole" if is_whole else "failed"))

    if hasattr(startup, "fetchEditor"):
        progress = create_proxy(lambda percent: send(Fetching(percent)))
        startup.fetchEditor(progress, create_once_callable(arrived))
    else:
        send(Fetched("absent"))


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
