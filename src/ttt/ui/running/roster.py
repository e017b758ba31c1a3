"""The files of a class, each under a name of its own."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import NamedTuple

from ttt.game.errors import GameError
from ttt.markup import Element, element
from ttt.referee.schedule import Entrant
from ttt.ui.parts.effects import BotsRead, ReadBots
from ttt.ui.running.files import MOST_BYTES, Source, decoded

MOST_FILES = 64


class File(NamedTuple):
    """A student's file. Its entrant is the one that the command would make of it."""

    source: Source
    entrant: Entrant

    @classmethod
    def of(cls, name: str, data: bytes | None) -> "File":
        """Raise a `GameError` with the cause if the data is not code."""
        return cls(Source(name, decoded(data)), Entrant.of_code(name, data or b"", "bot"))


class Refusal(NamedTuple):
    name: str  # Without a name, it is about all the files.
    words: str


def reading(selector: str) -> ReadBots:
    """Return the effect that reads the files in an input, as far as the limits allow."""
    return ReadBots(selector, MOST_BYTES + 1, MOST_FILES)


def added(
    known: Sequence[str], read: BotsRead, reserved: Collection[str] = ()
) -> tuple[tuple[File, ...], tuple[Refusal, ...]]:
    """Return the files that were read, under new names, and a sentence on each that is refused."""
    if (total := len(known) + read.chosen) > MOST_FILES:
        limit = f"That would make {total:,} files, and the limit is {MOST_FILES}. None was added."
        return (), (Refusal("", limit),)
    files, refusals = list[File](), []
    for name, data in read.files:
        taken = {*reserved, *known, *(file.source.name for file in files)}
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        try:
            files.append(File.of(next(each for each in names if each not in taken), data))
        except GameError as error:
            refusals.append(Refusal(name, f"“{name}” {error}."))
    return tuple(files), tuple(refusals)


def refusals(refused: Sequence[Refusal], name: str) -> Element:
    items = (element("p.error", each.words) for each in refused)
    return element("div", *items, id=name, aria_live="assertive")
