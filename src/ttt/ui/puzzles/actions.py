"""What a person can do with a puzzle, and what its jobs report."""

from enum import Enum, auto
from typing import TypeAlias

from ttt.game.position import Outcome, Position
from ttt.game.rules import Square
from ttt.ui.parts.actions import message
from ttt.ui.parts.board_input import TypedMove


class Press(Enum):
    UNDO = auto()
    HINT = auto()
    SHOW_SOLUTION = auto()
    NEXT_PUZZLE = auto()
    TODAY = auto()
    SHARE_RESULT = auto()
    COPY_LINK = auto()
    DESCRIBE = auto()


@message
class ChooseGame:
    name: str


@message
class ChooseGrade:
    name: str


Action: TypeAlias = Press | ChooseGame | ChooseGrade | TypedMove


@message
class Defended:
    """The move keeps the win in time. After this reply, `key` does too, unless the game is won."""

    epoch: int
    reply: Square
    key: Square | None


@message
class Refuted:
    epoch: int
    reply: Square
    winner: Outcome | None  # of best play after it, where that is proven


@message
class Demonstrated:
    epoch: int
    position: Position


Report: TypeAlias = Defended | Refuted | Demonstrated
