"""What a screen can ask of the browser, and the one answer that comes back."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Focus:
    selector: str


@dataclass(frozen=True)
class Reveal:
    """Scroll the page just enough to show an element."""

    selector: str


@dataclass(frozen=True)
class Unfold:
    selector: str


@dataclass(frozen=True)
class Follow:
    """Scroll within an element, but never the page, to keep its active descendant in view."""

    selector: str


@dataclass(frozen=True)
class ClearField:
    selector: str


@dataclass(frozen=True)
class CopyLink:
    """Answered by `Copied`."""

    fragment: str


Effect: TypeAlias = Focus | Reveal | Unfold | Follow | ClearField | CopyLink


@dataclass(frozen=True)
class Copied:
    url: str
    was_allowed: bool
