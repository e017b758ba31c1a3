"""The lab's state."""

from typing import NamedTuple, TypeAlias

from ttt.analysis.scale import TreeShape
from ttt.game.position import Outcome, Position
from ttt.ui.lab.tape import Path, Tape

PRESETS = {
    "One way out": Position.parse("152374"),
    "Find the fork": Position.parse("1593"),
    "The corner trick": Position.parse("159"),
    "A misère trap": Position.parse("5137", "misere"),
    "The empty board": Position(),
}
SPEEDS = {"Slow": 2.0, "Normal": 0.8, "Fast": 0.25, "Very fast": 0.05}  # seconds a step
COMPARED = ("Plain search", "Alpha-beta", "Tuned solver")
DEFAULT_SHAPE = TreeShape("Yours", 7, 20)
MAX_SHAPE = 1000


class Measurement(NamedTuple):
    nodes: int
    seconds: float
    winner: Outcome | None = None  # once the search has ended


class Moved(NamedTuple):
    tape: Tape
    step: int


class Compared(NamedTuple):
    run: int
    results: tuple[Measurement, ...]


class Timed(NamedTuple):
    nodes_a_second: float


Progress: TypeAlias = Moved | Compared | Timed


class Lab(NamedTuple):
    position: Position
    algorithm: str
    tape: Tape
    follows_game: bool = False  # the position was taken from the game in progress
    step: int = 0
    motion: str = "paused"  # or playing, or rushing to the end
    speed: str = "Normal"
    selected: Path | None = None  # None while the view follows the search
    folded: frozenset[Path] = frozenset()
    is_wide: bool = False
    error: str = ""
    remark: str = ""
    link: str = ""

    compares_own_position: bool = False
    run: int = 0
    is_comparing: bool = False
    results: tuple[Measurement, ...] = ()

    nodes_a_second: float | None = None
    shape: TreeShape = DEFAULT_SHAPE
    bad_fields: frozenset[str] = frozenset()

    @property
    def columns(self) -> int:
        """The most nodes in a row of the tree. Fewer are larger, and six hold three whole moves."""
        moves = len(self.position.legal_squares)
        if self.is_wide:
            return 12 if moves > 3 else 8
        return max(moves, 6)

    def has_moved_since(self, earlier: "Lab | None") -> bool:
        """Whether the tree's selected node may have changed."""
        place = self.tape, self.step, self.selected
        return not earlier or place != (earlier.tape, earlier.step, earlier.selected)

    @property
    def compared_position(self) -> Position:
        return self.position if self.compares_own_position else Position(self.position.rules)
