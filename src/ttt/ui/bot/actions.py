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
    TRY_AGAIN = auto()
    PLAY_IT = auto()
    RUN_MATCH = auto()
    STOP = auto()
    SAVE = auto()
    DOWNLOAD = auto()
    OPEN = auto()
    FILE_CHOSEN = auto()
    REPLACE = auto()
    KEEP = auto()
    BRING_BACK = auto()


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


Choice: TypeAlias = ChooseExample | ChooseGame | ChooseOpponent | ChooseSide | ChooseLength
Action: TypeAlias = Press | Choice | TypedMove | Request
