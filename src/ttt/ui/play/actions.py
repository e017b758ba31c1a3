"""What a person can do in the game."""

from enum import Enum, auto
from typing import Literal, TypeAlias

from ttt.game.position import Mark
from ttt.ui.parts.actions import message
from ttt.ui.parts.board_input import TypedMove


class Press(Enum):
    NEW_GAME = auto()
    RESET_SCORES = auto()
    DESCRIBE = auto()
    NEXT_STEP = auto()
    RESTORE = auto()
    SEND = auto()


@message
class ChooseGame:
    name: str


@message
class ChooseBoard:
    width: int
    height: int
    line: int
    gravity: bool
    misere: bool


@message
class ChooseOpponent:
    name: str


@message
class ChooseSide:
    side: Mark


@message
class ChooseFile:
    pass


@message
class OpenGame:
    aim: Literal["review", "play"]
    text: str
    game: str  # empty to go by the text


class Ask(Enum):
    """The coach's buttons."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()
    WHY = auto()
    PLAY_ON = auto()
    COPY_LINK = auto()


@message
class LookAt:
    index: int


@message
class Revisit:
    """Look at a position of the real game, from wherever the board is."""

    index: int


@message
class ShowValues:
    is_on: bool


@message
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
Action: TypeAlias = Press | Choice | TypedMove | ChooseFile | OpenGame | CoachAction | Study
