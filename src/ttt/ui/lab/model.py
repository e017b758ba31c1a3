"""The lab's state."""

from typing import Literal, NamedTuple

from ttt.game.position import Outcome, Position
from ttt.ui.diagrams.tracer import Branch, Frame, Path
from ttt.ui.lab.plan import ALGORITHMS, Plan
from ttt.ui.lab.trace import Recorder, Trace

# One move is clearly the best at this depth, and loses at the next.
HORIZON = Plan(Position.parse("54525544", "connect4"), "minimax", depth=3)
HORIZON_LOSS = "4133"  # that move, and what follows it
PRESETS = {
    "One way out": Position.parse("152374"),
    "Find the fork": Position.parse("1593"),
    "The corner trick": Position.parse("159"),
    "A misère trap": Position.parse("5137", "misere"),
    "The empty board": Position(),
    "Connect Four": Position.parse("4453", "connect4"),
    "Horizon effect": HORIZON.position,
}
_FIRST = next(iter(PRESETS.values()))
SPEEDS = {"Slow": 2.0, "Normal": 0.8, "Fast": 0.25, "Very fast": 0.05}  # seconds a step
COMPARED = ("Plain search", "Alpha-beta", "Tuned solver")
MAX_SHAPE = 1000
MAX_COUNT = 200_000  # nodes, in comparing orders


class Measurement(NamedTuple):
    nodes: int
    seconds: float
    winner: Outcome | None = None  # once the search has ended


class Lab(NamedTuple):
    trace: Trace
    spare: Position = PRESETS["Connect Four"]  # the last one on the other size of board
    game: Position | None = None  # in progress, if the lab can show it
    follows_game: bool = True  # until the person chooses another position
    step: int = 0
    motion: Literal["paused", "playing", "rushing"] = "paused"
    speed: str = "Normal"
    selected: Path | None = None  # None while the view follows the search
    folded: frozenset[Path] = frozenset()
    is_wide: bool = False
    counts: tuple[int, ...] = ()  # the nodes that each order of moves takes, as far as is known

    # These last until the person's next action.
    remark: str = ""
    error: str = ""
    confirmation: str = ""  # that its link was copied
    link: str = ""

    compares_own_position: bool = False
    is_comparing: bool = False
    results: tuple[Measurement, ...] = ()

    nodes_a_second: float | None = None
    branching: str = "7"  # b and d, as they were typed
    depth: str = "20"

    @property
    def plan(self) -> Plan:
        return self.trace.plan

    @property
    def position(self) -> Position:
        return self.plan.position

    @property
    def frame(self) -> Frame:
        return self.trace.frames[self.step - self.trace.first]

    @property
    def is_at_end(self) -> bool:
        return self.trace.is_complete and self.step == self.trace.last

    @property
    def active(self) -> Path:
        """The node that the words are about."""
        return self.frame.path if self.selected is None else self.selected

    @property
    def is_at_horizon(self) -> bool:
        is_deepest = self.plan.has_horizon and len(self.active) == self.plan.depth
        return is_deepest and self.node(self.active)[1].state in ("open", "done")

    @property
    def has_missed_a_loss(self) -> bool:
        """At the end of the lesson about the horizon."""
        plan = self.plan._replace(prunes=True, order="plain", exploration=HORIZON.exploration)
        return plan == HORIZON and self.is_at_end and self.selected is None

    def node(self, path: Path) -> tuple[Position, Branch]:
        position, branch = self.position, self.frame.tree()
        for square in path:
            position, branch = position.place(square), branch.child(square)
        return position, branch

    @property
    def columns(self) -> int:
        """The most nodes in a row of the tree. Fewer are larger, and six hold three whole moves."""
        moves = len(self.position.legal_squares)
        if not self.position.rules.can_be_surveyed:
            return self.position.rules.width
        if self.is_wide and moves > 3:
            return 9 if self.plan.samples else 12
        return max(moves, 6)

    @property
    def counted(self) -> Plan:
        return self.plan._replace(order="plain")

    @property
    def compared_position(self) -> Position:
        small = self.position if self.position.rules.can_be_surveyed else self.spare
        return small if self.compares_own_position else Position(small.rules)

    def position_for(self, algorithm: str) -> Position:
        """The first position has one good move, which leaves Monte Carlo nothing to choose."""
        is_forced = not ALGORITHMS[algorithm].walk and self.follows_game and self.position == _FIRST
        return PRESETS["The corner trick"] if is_forced else self.position

    def at(self, step: int) -> "Lab":
        """At the nearest step that the trace holds."""
        step = max(self.trace.first, min(step, self.trace.last))
        lab = self._replace(step=step, selected=None, folded=frozenset(), remark="")
        return lab._replace(motion="paused") if lab.is_at_end else lab

    def rushing(self) -> "Lab":
        step = self.trace.last if self.trace.is_complete else self.step  # a report will move it on
        return self._replace(motion="rushing").at(step)

    def searching(self, plan: Plan) -> "Lab":
        """At the start of another search. Raises a `GameError` if the lab cannot show it."""
        plan.check()
        lab = self._replace(trace=Recorder(plan).trace(), motion="paused")
        if plan.position.rules.size != self.position.rules.size:
            lab = lab._replace(spare=self.position)
        if lab.counted != self.counted:
            lab = lab._replace(counts=())
        if lab.compared_position != self.compared_position:
            lab = lab._replace(is_comparing=False, results=())
        return lab.at(0)


def start() -> Lab:
    return Lab(Recorder(Plan(_FIRST)).trace())
