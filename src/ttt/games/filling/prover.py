"""What the tuned provers share, which is their transposition table.

`search/prover.py` says what a score is. Here a game has at most one move for each square. So with
`empty` free squares, a win now is worth `empty`, and the other side's win next turn `1 - empty`.
"""

from ttt.game.position import P
from ttt.game.rules import Rules
from ttt.meter import Meter
from ttt.search.prover import Prover

_TABLE_BYTES = 64_000_000


class TableProver(Prover[P]):
    """A prover with a transposition table of bounded size.

    Its subclasses search by alpha-beta with a null window, on boards of their own.
    """

    def __init__(self, rules: Rules, meter: Meter) -> None:
        super().__init__(meter)
        self.longest = rules.size
        # These are proven bounds on scores, by the number of empty squares and then by position.
        self.at_least: list[dict[int, int]] = [{} for _ in range(rules.size + 1)]
        self.at_most: list[dict[int, int]] = [{} for _ in range(rules.size + 1)]
        self.capacity = _TABLE_BYTES // (110 + rules.size // 3)

    @property
    def table(self) -> list[dict[int, int]]:
        """The parts of the table, one for each kind of bound and number of empty squares."""
        return self.at_least + self.at_most

    def make_room(self) -> None:
        """Bound the table by emptying its largest parts, which are deep and cheap to redo."""
        parts = self.table
        while sum(map(len, parts)) > self.capacity:
            max(parts, key=len).clear()
