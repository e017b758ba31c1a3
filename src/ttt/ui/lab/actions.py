"""What a person can do in the lab, and what its jobs can report."""

from enum import Enum, auto
from typing import Literal, TypeAlias

from ttt.ui.lab.model import Measurement
from ttt.ui.lab.plan import Algorithm, Order, Plan
from ttt.ui.lab.trace import Path, Trace
from ttt.ui.parts.actions import message


class Press(Enum):
    BACK = auto()
    STEP = auto()
    PLAY = auto()
    RUSH = auto()
    RESTART = auto()
    COMPARE = auto()
    CANCEL = auto()
    COPY_LINK = auto()


class Edit(Enum):
    TAKE_BACK = auto()
    CLEAR = auto()


@message
class ChoosePreset:
    name: str


@message
class TypedPosition:
    text: str


@message
class ChooseRules:
    game: str


@message
class ChooseAlgorithm:
    algorithm: Algorithm


@message
class ChooseDepth:
    depth: int


@message
class SetPruning:
    is_on: bool


@message
class ChooseOrder:
    order: Order


@message
class ChooseExploration:
    exploration: float


@message
class ChooseSpeed:
    speed: str


@message
class Inspect:
    path: Path


@message
class CompareFrom:
    start: Literal["empty", "own"]


@message
class SetBranching:
    text: str


@message
class SetDepth:
    text: str


SetUp: TypeAlias = Edit | ChoosePreset | TypedPosition | ChooseRules
Tuning: TypeAlias = ChooseDepth | SetPruning | ChooseOrder | ChooseExploration
Figures: TypeAlias = CompareFrom | SetBranching | SetDepth
Action: TypeAlias = Press | SetUp | Tuning | Figures | ChooseAlgorithm | ChooseSpeed | Inspect


@message
class TreeKey:
    key: str


@message
class Ticked:
    """While playing, the pause after this step is over."""

    step: int


@message
class Recorded:
    trace: Trace


@message
class Counted:
    plan: Plan
    counts: tuple[int, ...]


@message
class Compared:
    run: int
    results: tuple[Measurement, ...]


@message
class Timed:
    nodes_a_second: float


Report: TypeAlias = Ticked | Recorded | Counted | Compared | Timed
