"""What the game's jobs report. Each names what it is about, so a late one is recognised."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.players.decision import Decision
from ttt.ui.parts.actions import message

if TYPE_CHECKING:  # these are loaded on first use
    from ttt.analysis.findings import Hint, Review
    from ttt.search.values import Value
    from ttt.ui.play.model import Proof


@message
class Replied:
    epoch: int
    decision: Decision


@message
class Hinted:
    epoch: int
    hint: Hint


@message
class Valued:
    epoch: int
    values: tuple[tuple[Square, Value], ...]
    games: tuple[int, ...]


@message
class Reviewed:
    review: Review


@message
class LineGrew:
    proof: Proof
    positions: tuple[Position, ...]


Report: TypeAlias = Replied | Hinted | Valued | Reviewed | LineGrew
