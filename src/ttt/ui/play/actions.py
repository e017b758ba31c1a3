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
    REVIEW = auto()
    COPY_LINK = auto()


@dataclass(frozen=True)
class LookAt:
    index: int


@dataclass(frozen=True)
class PlayFrom:
    index: int


@dataclass(frozen=True)
class ShowValues:
    is_on: bool


Choice: TypeAlias = ChooseGame | ChooseBoard | ChooseOpponent | ChooseSide
CoachAction: TypeAlias = Ask | LookAt | PlayFrom | ShowValues
Action: TypeAlias = Press | Choice | TypedMove | CoachAction
