"""What a person can do in the lab, and what its jobs can report."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, TypeAlias

from ttt.game.rules import Square
from ttt.ui.lab.model import Measurement
from ttt.ui.lab.tape import Algorithm, Path, Reel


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


@dataclass(frozen=True)
class AddMove:
    square: Square


@dataclass(frozen=True)
class ChoosePreset:
    name: str


@dataclass(frozen=True)
class TypedPosition:
    text: str


@dataclass(frozen=True)
class SetMisere:
    is_on: bool


@dataclass(frozen=True)
class ChooseAlgorithm:
    algorithm: Algorithm


@dataclass(frozen=True)
class ChooseSpeed:
    speed: str


@dataclass(frozen=True)
class Fold:
    path: Path


@dataclass(frozen=True)
class CompareFrom:
    start: Literal["empty", "own"]


@dataclass(frozen=True)
class SetBranching:
    text: str


@dataclass(frozen=True)
class SetDepth:
    text: str


SetUp: TypeAlias = Edit | AddMove | ChoosePreset | TypedPosition | SetMisere
Action: TypeAlias = (
    Press | SetUp | ChooseAlgorithm | ChooseSpeed | Fold | CompareFrom | SetBranching | SetDepth
)


@dataclass(frozen=True)
class TreeKey:
    key: str


@dataclass(frozen=True)
class Ticked:
    """While playing, the pause after this step is over."""

    step: int


@dataclass(frozen=True)
class Recorded:
    reel: Reel


@dataclass(frozen=True)
class Compared:
    run: int
    results: tuple[Measurement, ...]


@dataclass(frozen=True)
class Timed:
    nodes_a_second: float


Report: TypeAlias = Ticked | Recorded | Compared | Timed
