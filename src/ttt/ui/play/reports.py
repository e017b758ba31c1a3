"""What the game's jobs report. Each names what it is about, so a late one is recognised."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.players.decision import Decision

if TYPE_CHECKING:  # these are loaded on first use
    from ttt.analysis.findings import Hint, Review
    from ttt.search.values import Value
    from ttt.ui.play.model import Proof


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
    review: Review


@dataclass(frozen=True)
class LineGrew:
    proof: Proof
    positions: tuple[Position, ...]


Report: TypeAlias = Replied | Hinted | Valued | Reviewed | LineGrew
