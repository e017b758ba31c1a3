"""What a person can do on the game screen."""

from enum import Enum, auto
from typing import Literal, TypeAlias

from ttt.game.position import Mark
from ttt.ui.parts.actions import message
from ttt.ui.parts.board_input import Request, TypedMove


class Press(Enum):
    NEW_GAME = auto()
    RESET_SCORES = auto()
    NEXT_STEP = auto()
    SEE_WHY = auto()
    SWAP_SIDES = auto()
    WAY_BACK = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    WHY = auto()
    SEND = auto()
    COPY_LINK = auto()


class Study(Enum):
    """The buttons that lead among the modes, and through their moves."""

    REVIEW = auto()
    CLOSE_REVIEW = auto()
    PREVIOUS = auto()
    NEXT = auto()
    PLAY_ON = auto()
    SHOW_ME = auto()
    TELL_MORE = auto()
    BACK_TO_GAME = auto()


class ToBot(Enum):
    """The buttons that lead from a game of the editor's bot back to the editor."""

    ASK_BOT = auto()
    LIST_GAMES = auto()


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


Choice: TypeAlias = ChooseGame | ChooseBoard | ChooseOpponent | ChooseSide
Browsing: TypeAlias = Study | LookAt | Revisit
Switch: TypeAlias = ShowValues | ShowNumbers
Opening: TypeAlias = ChooseFile | OpenGame
Action: TypeAlias = Press | ToBot | Browsing | Switch | Choice | Opening | TypedMove | Request
