"""Reasons as data. A claim is something true of one move in one position, and holds no words.

Each kind says what it promises. The tests hold every kind to that, on every kind of board.
"""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ttt.game.rules import Square, SquareSet


class Kind(Enum):
    # What the move does. A *threat* is a square on which a side could complete a line at once.
    WINS = auto()  # it completes a line
    TRAPS = auto()  # misère: every reply completes a line
    BLOCKS = auto()  # it takes a threat of the rival's
    FORKS = auto()  # it leaves `numbers[0]` threats, two or more, and the rival none
    PREVENTS_FORK = auto()  # the rival could have forked, and now cannot
    DISPELS_FORK = auto()  # the same, once the blocks that it forces have been played
    THREATENS = auto()  # it leaves a threat, and the rival none
    AVOIDS_LINE = auto()  # misère: it completes no line, though another move would
    ONLY_LINES_LEFT = auto()  # misère: every move completes a line
    ONLY_SAFE_MOVE = auto()  # every other move, and there is one, leaves the rival a threat
    BUILDS = auto()  # it lies on an open line that holds a mark of the mover's
    NOTHING_TO_BUILD = auto()  # no legal move does
    ON_OPEN_LINES = auto()  # it lies on `numbers[0]` unblocked lines that the mover has turns for

    # Ideas with gravity. A threat *waits* while the cell under it is empty.
    ODD_THREAT = auto()  # it makes one that waits at `square`, on the odd row `numbers[0]`
    EVEN_THREAT = auto()  # the same on an even row. Both only where the rows are even in number
    STACKS_THREATS = auto()  # it makes the mover's `square` and the cell above it both threats
    POISONS_COLUMN = auto()  # it makes a threat that waits right above `square`, which is playable
    SHUNS_COLUMN = auto()  # it is not `square`, which is playable, right under a rival's threat
    SPOILS_THREAT = auto()  # it uncovers the mover's `square`, and the rival can block there safely

    # Ideas in Gomoku. An *open three* can become four in a row with both ends free.
    FOUR = auto()  # it makes one threat, and leaves the rival none
    OPEN_THREE = auto()  # it makes one, and leaves neither side a threat
    TWO_THREES = auto()  # the same, in more than one direction
    FOUR_THREE = auto()  # it makes a four, and an open three in another direction
    BLOCKS_THREE = auto()  # the rival had an open three, and now has neither that nor a threat
    LEAVES_THREE = auto()  # the rival's is still there, and the mover has no threat

    # In Ultimate, where `numbers[0]` is a small board.
    TAKES_BOARD = auto()  # it wins that board, and not the game
    BLOCKS_BOARD = auto()  # it takes a square on which the rival could have won that board
    THREATENS_BOARD = auto()  # it makes a new square on which the mover could win that board
    SENDS_TO = auto()  # the rival must reply in that board, and cannot win it at once
    OFFERS_BOARD = auto()  # the rival must reply in that board, and can win it at `square`
    FREES = auto()  # the rival may reply in several boards, and can win none at once
    FREES_TO_WIN_BOARD = auto()  # the same, but can win that board at `square`
    OFFERS_GAME = auto()  # the rival can reply at `square`, and win the game

    # What it is proven to be worth.
    FORCES_WIN = auto()  # within `numbers[0]` moves, if that is given
    KEEPS_DRAW = auto()  # at least
    ONLY_DRAW = auto()  # it draws, and every other move, of which there is one, loses
    ALL_LOSE = auto()
    HOLDS_LONGEST = auto()
    NONE_BETTER = auto()
    NOT_REFUTED = auto()  # it survived as long a search as any move of the game under review had

    # What is wrong with it.
    MISSES_WIN = auto()  # `square` would have completed a line
    LEAVES_THREAT = auto()  # the rival's one threat, `square`, is still there
    OPENS_WIN = auto()  # with gravity, it gives the rival the threat `square`
    ALLOWS_FORK = auto()  # the rival can now fork at `square`
    COMPLETES_LINE = auto()  # misère: though another move would not
    ALLOWS_WIN = auto()  # the rival can now force a win

    # How it was chosen.
    RULE = auto()  # by rule number `numbers[0]` of the five
    QUICK_PICK = auto()
    KEEPS_APART = auto()  # misère: of the moves that complete no line, by its own lines
    ONLY_MOVE = auto()  # no other is legal
    LOOKED_AHEAD = auto()  # by about `numbers[0]` of the moves that are left, and saw no loss
    ESTIMATE = auto()  # the same, where it had time to look at all
    NO_WAY_OUT = auto()  # it saw every move that it tried lose, and this one no sooner than another
    SAMPLED = auto()  # `numbers`: random games, those that began with it, and their percentage


# These are part of what a move does, but never speak for it.
DRAWBACKS = (Kind.OFFERS_BOARD, Kind.FREES, Kind.FREES_TO_WIN_BOARD, Kind.OFFERS_GAME)


class Claim(NamedTuple):
    kind: Kind
    lines: tuple[SquareSet, ...] = ()  # that show it
    numbers: tuple[int, ...] = ()
    square: Square | None = None


Reason: TypeAlias = tuple[Claim, ...]


def has(reason: Reason, *kinds: Kind) -> bool:
    return any(claim.kind in kinds for claim in reason)


def lines_in(reason: Reason) -> tuple[SquareSet, ...]:
    """The lines of the last claim that has any, which is the most telling."""
    return next((claim.lines for claim in reversed(reason) if claim.lines), ())
