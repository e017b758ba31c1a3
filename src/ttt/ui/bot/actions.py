"""What a person can do on this screen."""

from enum import Enum, auto
from typing import TypeAlias

from ttt.game.position import Mark
from ttt.ui.parts.actions import message
from ttt.ui.parts.board_input import Request, TypedMove

EXAMPLES = {
    "starter": "Starter",
    "win-or-block": "Win or block",
    "minimax": "Minimax",
    "monte-carlo": "Monte Carlo",
}


class Press(Enum):
    GRADE = auto()
    PLAY_IT = auto()
    RUN_MATCH = auto()
    STOP = auto()
    ASK_AGAIN = auto()
    MORE_MISSES = auto()


class Study(Enum):
    """The buttons of a lesson."""

    CHECK = auto()
    MAKE_A_BOT = auto()
    START_AGAIN = auto()
    CLASS_CHOSEN = auto()
    SAVE_MARKS = auto()


class Keeping(Enum):
    """The buttons that are about the code itself."""

    SAVE = auto()
    DOWNLOAD = auto()
    OPEN = auto()
    FILE_CHOSEN = auto()
    REPLACE = auto()
    KEEP = auto()
    BRING_BACK = auto()
    TO_CODE = auto()


@message
class ChooseExample:
    name: str


@message
class ChooseGame:
    name: str


@message
class ChooseOpponent:
    name: str


@message
class ChooseSide:
    side: Mark


@message
class ChooseLength:
    games: int


@message
class ShowRun:
    number: int


@message
class Restore:
    """Bring back the code of the run with this number."""

    number: int


@message
class TryMiss:
    """Ask the code as it is now about one of the misses on show."""

    index: int


@message
class ReviewGame:
    """Review one of the games on show."""

    index: int


Choice: TypeAlias = ChooseGame | ChooseOpponent | ChooseSide | ChooseLength
OfCode: TypeAlias = Keeping | ChooseExample | Restore
OfResults: TypeAlias = ShowRun | TryMiss | ReviewGame
Action: TypeAlias = Press | Study | OfCode | Choice | OfResults | TypedMove | Request
