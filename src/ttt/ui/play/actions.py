"""What a person can do in the game."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from ttt.game.position import Mark


class Press(Enum):
    NEW_GAME = auto()
    RESET_SCORES = auto()
    DESCRIBE = auto()


@dataclass(frozen=True)
class ChooseGame:
    name: str


@dataclass(frozen=True)
class ChooseBoard:
    width: int
    height: int
    line: int
    gravity: bool
    misere: bool


@dataclass(frozen=True)
class ChooseOpponent:
    name: str


@dataclass(frozen=True)
class ChooseSide:
    side: Mark


@dataclass(frozen=True)
class TypedMove:
    text: str


class Ask(Enum):
    """The coach's buttons."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()
    WHY = auto()
    PLAY_ON = auto()
    COPY_LINK = auto()


@dataclass(frozen=True)
class LookAt:
    index: int


@dataclass(frozen=True)
class Revisit:
    """Look at a position of the real game, from wherever the board is."""

    index: int


@dataclass(frozen=True)
class ShowValues:
    is_on: bool


@dataclass(frozen=True)
class ShowNumbers:
    is_on: bool


class Study(Enum):
    """The analysis board's buttons."""

    REVIEW = auto()
    CLOSE_REVIEW = auto()
    PREVIOUS = auto()
    NEXT = auto()
    SHOW_ME = auto()
    BACK_TO_GAME = auto()


Choice: TypeAlias = ChooseGame | ChooseBoard | ChooseOpponent | ChooseSide
CoachAction: TypeAlias = Ask | LookAt | Revisit | ShowValues | ShowNumbers
Action: TypeAlias = Press | Choice | TypedMove | CoachAction | Study
