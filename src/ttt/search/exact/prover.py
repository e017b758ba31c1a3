"""What the provers share: their contract and their transposition table.

A *score* is for the side to move, as `final_score` counts it. With `empty` free squares,
completing a line now is worth `empty`, and the other side doing so next turn `1 - empty`.
"""

from abc import ABC, abstractmethod

from ttt.game.position import Position
from ttt.game.rules import Rules, Square
from ttt.meter import Meter, Search

_TABLE_BYTES = 64_000_000


class Prover(ABC):
    """Alpha-beta with a null window: it answers one yes-or-no question at a time."""

    def __init__(self, rules: Rules, meter: Meter) -> None:
        self.meter = meter
        # Proven bounds on scores, by the number of empty squares and then by position.
        self.at_least: list[dict[int, int]] = [{} for _ in range(rules.size + 1)]
        self.at_most: list[dict[int, int]] = [{} for _ in range(rules.size + 1)]
        self.capacity = _TABLE_BYTES // (110 + rules.size // 3)

    @abstractmethod
    def probe(self, position: Position, target: int) -> Search[int]:
        """Can the side to move score `target` in this unfinished game?

        The answer is a bound on the true score: a lower bound if it is `target` or more, and an
        upper bound otherwise.
        """

    @abstractmethod
    def ordered(self, position: Position) -> list[Square]:
        """The legal squares, the most promising first."""

    @property
    def table(self) -> list[dict[int, int]]:
        """Its parts, one for each depth and kind of bound."""
        return self.at_least + self.at_most

    def make_room(self) -> None:
        """Bound the table by emptying its largest parts, which are deep and cheap to redo."""
        parts = self.table
        while sum(map(len, parts)) > self.capacity:
            max(parts, key=len).clear()
