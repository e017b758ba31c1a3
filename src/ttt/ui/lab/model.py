"""The lab's state."""

from typing import Literal, NamedTuple

from ttt.analysis.scale import TreeShape
from ttt.game.errors import GameError
from ttt.game.position import Outcome, Position
from ttt.ui.lab.tape import Algorithm, Frame, Path, Reel, Tape

ALGORITHMS: dict[Algorithm, str] = {
    "depth-first": "Depth-first",
    "alpha-beta": "Alpha-beta",
    "mcts": "Monte Carlo",
}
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


class Lab(NamedTuple):
    reel: Reel
    game: Position = Position()  # in progress, and on offer here
    follows_game: bool = True  # until the person chooses another position
    step: int = 0
    motion: Literal["paused", "playing", "rushing"] = "paused"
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
    def position(self) -> Position:
        return self.reel.position

    @property
    def algorithm(self) -> Algorithm:
        return self.reel.algorithm

    @property
    def frame(self) -> Frame:
        return self.reel.frames[self.step - self.reel.first]

    @property
    def is_at_end(self) -> bool:
        return self.reel.is_complete and self.step == self.reel.last

    @property
    def columns(self) -> int:
        """The most nodes in a row of the tree. Fewer are larger, and six hold three whole moves."""
        moves = len(self.position.legal_squares)
        if self.is_wide:
            return 12 if moves > 3 else 8
        return max(moves, 6)

    @property
    def compared_position(self) -> Position:
        return self.position if self.compares_own_position else Position(self.position.rules)

    def at(self, step: int) -> "Lab":
        """At the nearest step that the reel holds."""
        step = max(self.reel.first, min(step, self.reel.last))
        lab = self._replace(step=step, selected=None, folded=frozenset(), remark="")
        return lab._replace(motion="paused") if lab.is_at_end else lab

    def searching(self, position: Position, algorithm: Algorithm) -> "Lab":
        """At the start of another search. Raises a `GameError` if the lab cannot show it."""
        if not position.rules.is_keypad:
            raise GameError("the search lab has only the 3×3 games, classic and misère")
        if position.outcome:
            raise GameError("that game is over, so there is nothing to search")
        lab = self._replace(reel=_opening(position, algorithm), motion="paused", error="", link="")
        if lab.compared_position != self.compared_position:
            lab = lab._replace(is_comparing=False, results=())
        return lab.at(0)


def start() -> Lab:
    return Lab(_opening(next(iter(PRESETS.values())), "depth-first"))


def _opening(position: Position, algorithm: Algorithm) -> Reel:
    tape = Tape(position, algorithm)
    tape.wind()
    return tape.reel()
