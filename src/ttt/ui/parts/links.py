"""The syntax of links, `key=value&key=value`. What the keys mean is up to each screen."""

import re
from collections.abc import Collection, Iterator
from typing import TypeAlias

from ttt.game.errors import GameError, quote
from ttt.game.notation import MAX_TEXT
from ttt.game.position import Position

Fields: TypeAlias = dict[str, str]

_TRACKING = r"utm_\w*|mc_\w+|_\w+|\w+clid|igsh(id)?|mibextid|si|ref(_\w+)?|feature|xtor"
_PUNCTUATION = ".,;:!?)]}\"'’”»*…。 "
_MOST_PUNCTUATION = 8


def write(**fields: str | Position) -> str:
    # Nothing here needs escaping, and no dot at the end gets lost as punctuation.
    texts = {key: str(value).replace(" ", "").replace(".", "_") for key, value in fields.items()}
    return "&".join(f"{key}={text}" for key, text in texts.items())


def readings(fragment: str) -> Iterator[Fields]:
    """The link as it stands, and then with less and less of a sentence's punctuation at its end.

    Dots end a diagram too, so only the screen can tell which reading is meant.
    """
    from urllib.parse import unquote_plus  # not needed to start the page

    if len(fragment) > MAX_TEXT:
        raise GameError(f"it is too long: over {MAX_TEXT:,} characters")
    # No key or value holds & or =, so escapes can go first, even if an app has doubled them.
    text = unquote_plus(unquote_plus(fragment)).lower().lstrip("#")
    text = re.sub(rf"&(amp;|#0?38;)+|\?(?=({_TRACKING})=)", "&", text)
    marks = _PUNCTUATION + ">" * ("<" not in text)
    spare = min(len(text) - len(text.rstrip(marks)), _MOST_PUNCTUATION)
    for cut in range(spare + 1):
        yield _fields(text[: len(text) - cut])


def check_keys(fields: Fields, *keys: str) -> None:
    for key in fields:
        if key not in keys:
            raise GameError(f"{quote(key)} is not a part of a link")


def choice(fields: Fields, key: str, options: Collection[str], default: str) -> str:
    value = fields.get(key, default)
    if value not in options:
        raise GameError(f"unknown {key} {quote(value)}")
    return value


def position(fields: Fields) -> Position:
    return Position.parse(fields.get("moves", ""), fields.get("game", "classic"))


def _fields(text: str) -> Fields:
    fields: Fields = {}
    for part in filter(str.strip, text.split("&")):
        key, _, value = (piece.strip() for piece in part.partition("="))
        if key in fields:
            raise GameError(f"it gives {quote(key)} twice")
        if not re.fullmatch(_TRACKING, key):
            fields[key] = value
    return fields
