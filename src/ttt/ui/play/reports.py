"""What the game's jobs report. Each names the `epoch` it is for, so a late one is recognised."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from ttt.game.rules import Square
from ttt.players.decision import Decision

if TYPE_CHECKING:  # these are loaded on first use
    from ttt.analysis.hints import Hint
    from ttt.analysis.review import Review
    from ttt.search.values import Value


@dataclass(frozen=True)
class Replied:
    epoch: int
    decision: Decision


@dataclass(frozen=True)
class Hinted:
    epoch: int
    hint: Hint


@dataclass(frozen=True)
class Valued:
    epoch: int
    values: tuple[tuple[Square, Value], ...]
    games: tuple[int, ...]


@dataclass(frozen=True)
class Reviewed:
    moves: tuple[Square, ...]
    review: Review


Report: TypeAlias = Replied | Hinted | Valued | Reviewed
