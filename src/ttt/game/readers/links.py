"""Links, whatever a chat app has done to them. The address bar is read here too."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ttt.game.catalogue import DEFAULT
from ttt.game.errors import NotationError, quote
from ttt.game.notation import MAX_TEXT, limit
from ttt.game.rules import Rules

GAME_KEYS = ("game", "moves", "opponent", "side", "review", "given")
LAB_KEYS = ("lab", "depth", "prune", "order", "c")

_TRACKING = (
    r"utm_\w*|mc_\w+|_(?!m?oves|g?ame)\w+|\w+clid|igsh(id)?|mibextid|si|ref(_\w+)?|feature|xtor"
)
_PUNCTUATION = ".,;:!?)]}\"'’”»*…。 "
_ONE_MOVE = r"(?i)([a-t]\d+|\d)"
_MOVES = r"(?i)([a-t]?\d++[,;]?)++"
_OF_A_GAME = r"(?i)(^|[#?&;]|%23|%26)(game|moves|pos)(=|%3d)"


class Link(NamedTuple):
    """The keys and values of a link."""

    fragment: str  # This is the text as it came, before any repair.
    fields: dict[str, str]
    # These say what was assumed about where it ends in a longer text.
    assumed: tuple[str, ...] = ()

    @property
    def game(self) -> str:
        return self.fields.get("game", DEFAULT)

    @property
    def moves(self) -> str:
        return self.fields.get("moves", "")

    def check_keys(self, *keys: str) -> None:
        """Raise a `NotationError` if the link has any key but these."""
        for key in self.fields:
            if key not in keys:
                raise NotationError(
                    "a # is missing in the link"
                    if key.rpartition("/")[2] in keys
                    else f"{quote(key)} is not a part of a link"
                )

    def choice(self, key: str, options: Collection[str], default: str) -> str:
        """Return the value of a key, or raise a `NotationError` if it is not one of the options."""
        if (value := self.fields.get(key, default)) not in options:
            raise NotationError(f"unknown {key} {quote(value)}")
        return value


def read(fragment: str) -> Link:
    """Return the fields of a fragment, without tracking keys or the punctuation that follows it."""
    from urllib.parse import parse_qsl, unquote  # The page can start without this import.

    # No key or value holds & or =, so escapes can go first, even if an app has doubled them.
    text = unquote(unquote(limit(fragment))).lower().lstrip("#")
    text = re.sub(rf"&(amp;|#0?38;)+|\?(?=({_TRACKING})=)", "&", text)
    bare, link = text.rstrip(_PUNCTUATION + ("" if "<" in text else ">")), Link(fragment, {})
    for key, value in parse_qsl(bare.replace("& ", "&"), keep_blank_values=True):
        if (key := key.strip()) in link.fields:
            raise NotationError(f"the link gives {quote(key)} twice")
        if not re.fullmatch(_TRACKING, key):
            link.fields[key] = value.strip()
            if "=" in value and "<" not in value:
                raise NotationError(f"an & is missing in {quote(value)}")
    # Of the punctuation at the end, a value keeps what closes a list or completes a diagram.
    if (key := bare.rpartition("&")[2].partition("=")[0]) in ("moves", "tree") and "=" in bare:
        value = link.fields[key]
        owed = len(re.findall(r"[\[({]", value)) - len(re.findall(r"[\])}]", value))
        if not owed and key == "moves" and re.search("[x/]", value):
            owed = Rules.parse(link.game).size - len(re.sub("[/ ]", "", link.moves))
        link.fields[key] += text[len(bare) :][: max(owed, 0)]
    return link


def find(text: str) -> Link | None:
    """Return the one link to a game in a text, ours or gamesolver.org's, or None if there is none.

    Several different links, or a link that holds no game, raise a `NotationError`.
    """
    from urllib.parse import urlsplit

    words = list(re.finditer(r'[^\s<>"]+', text.replace("](", "] ")))
    found = [word for word in words if re.search(_OF_A_GAME, word[0])]
    if not found and "://" not in text:
        return None
    if len({word[0].strip(_PUNCTUATION + "[(") for word in found if "/" in word[0]}) > 1:
        raise NotationError("the text holds several links: give one")
    url, assumed = _whole(found[0][0], text[found[0].end() :]) if found else ("", ())
    # The leading slash makes the host a part of the path, so that any host will do.
    parts = urlsplit("/" + url.replace("%23", "#").lstrip("/"))
    query = parts.query if re.search(_OF_A_GAME, parts.query) else ""
    link = read("&".join(filter(None, (query, parts.fragment))) or url)
    if "gamesolver.org/" in parts.path.lower():
        link.check_keys("pos")
        return Link(
            "", {"game": "connect4", "moves": " ".join(link.fields.get("pos", ""))}, assumed
        )
    if not {"game", "moves"} & link.fields.keys():
        raise NotationError("the link holds no game: it must be from this site or gamesolver.org")
    link.check_keys(*GAME_KEYS, *LAB_KEYS)
    return link._replace(assumed=assumed)


def _whole(url: str, after: str) -> tuple[str, tuple[str, ...]]:
    """Return a link with as much of the text after it as belongs to it, and what was assumed.

    A mail program may break a link over two lines, and a person may type its moves with spaces.
    But a person may also go on to write "4?" or "2 more and I win", which is no part of it.
    """
    from urllib.parse import unquote

    rest = re.findall(r'[^\s<>"]+', after)
    if not rest or "://" in rest[0]:
        return url, ()
    joined, following = " ".join([url, *rest]), unquote(rest[0])
    if re.match(r"&|=\w|\S*[\w&]=", following):
        return joined, ()
    open_end = re.search(r"(?i)(?:moves|pos)=([^&]*[\w,])?$", unquote(url))
    if not (open_end and re.match(_MOVES + r"\W*$", following)):
        return url, ()
    is_broken = "\n" in after[: after.index(rest[0])]
    is_spaced = bool(re.fullmatch(f"{_ONE_MOVE}?,?", open_end[1] or ""))
    is_all_moves = all(re.fullmatch(_MOVES + r"[.)]*", unquote(word)) for word in rest)
    if is_all_moves and (is_broken or is_spaced):
        return joined, ("joined across a gap",)
    if is_all_moves or is_broken or is_spaced or not re.fullmatch(rf"{_ONE_MOVE}\W*", following):
        raise NotationError(
            f"cannot tell whether {quote(following)} is part of the link: "
            "close the gap, or give the link alone"
        )
    return url, (f"without the {quote(' '.join(rest))} that follows it",)


def to_another_screen(text: str) -> str:
    """Return the fragment of a link in this text that opens something other than a game.

    A link to the lab holds a game too, and is taken for that unless it has no address.
    """
    found = re.search(
        r"(?i)(?<!\S)#lab=\S*|#([^\s#]*&)?(puzzle|tree|bot|tournament|sheets|lesson|learner)=\S*",
        text[:MAX_TEXT],
    )
    return found[0][1:] if found else ""
