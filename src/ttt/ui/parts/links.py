"""What screens share in writing and checking links. What the keys mean is up to each."""

from collections.abc import Collection
from typing import NamedTuple

from ttt.game.errors import GameError, quote
from ttt.game.links import Fields
from ttt.game.position import Position


class Link(NamedTuple):
    fragment: str  # as it came
    fields: Fields

    def check_keys(self, *keys: str) -> None:
        for key in self.fields:
            if key not in keys:
                raise GameError(f"{quote(key)} is not a part of a link")

    def choice(self, key: str, options: Collection[str], default: str) -> str:
        value = self.fields.get(key, default)
        if value not in options:
            raise GameError(f"unknown {key} {quote(value)}")
        return value

    def position(self) -> Position:
        return Position.parse(self.fields.get("moves", ""), self.fields.get("game", "classic"))


def write(**fields: str | Position) -> str:
    # Nothing here needs escaping, and no dot at the end gets lost as punctuation.
    texts = {key: str(value).replace(" ", "").replace(".", "_") for key, value in fields.items()}
    return "&".join(f"{key}={text}" for key, text in texts.items())
