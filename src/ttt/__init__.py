"""Tic-tac-toe and its larger cousins: rules, exact solving and computer players.

The names exported here are the public interface. The modules behind them may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ttt.game.catalogue import GAMES as _GAMES
from ttt.game.errors import GameError, IllegalMoveError, NotationError
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.library.solve import Analysis, MoveValue, Solution, analyze, analyzing, solve, solving
from ttt.meter import Meter
from ttt.search.searches import searches_of as _searches_of

__version__ = "1.0.0"

GAMES = tuple(_GAMES)

_searches_of(Position().rules)  # A first solve of the classic game then has nothing to import.

# The rest is imported on first use, so that a program which only solves does not wait for it.
_LATER = {
    "analysis.counts": ("stats",),
    "library.choose": ("PLAYERS", "Choice", "choose", "choosing"),
    "library.hint": ("Hint", "hint"),
    "library.grade": ("Grade", "Miss", "grade"),
    "library.match": ("MatchResult", "match"),
    "library.review": ("Mistake", "Review", "review"),
    "referee.faults": ("BotError",),
    "textbook.mcts": ("MctsResult", "mcts"),
    "textbook.minimax": ("MinimaxResult", "minimax"),
    "textbook.state": ("State",),
}

if TYPE_CHECKING:
    from ttt.analysis.counts import stats
    from ttt.library.choose import PLAYERS, Choice, choose, choosing
    from ttt.library.grade import Grade, Miss, grade
    from ttt.library.hint import Hint, hint
    from ttt.library.match import MatchResult, match
    from ttt.library.review import Mistake, Review, review
    from ttt.referee.faults import BotError
    from ttt.textbook.mcts import MctsResult, mcts
    from ttt.textbook.minimax import MinimaxResult, minimax
    from ttt.textbook.state import State
else:

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                globals()[name] = found = getattr(import_module(f"ttt.{module}"), name)
                return found
        raise AttributeError(f"module 'ttt' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


__all__ = [
    "GAMES",
    "PLAYERS",
    "Analysis",
    "BotError",
    "Choice",
    "GameError",
    "Grade",
    "Hint",
    "IllegalMoveError",
    "MatchResult",
    "MctsResult",
    "Meter",
    "MinimaxResult",
    "Miss",
    "Mistake",
    "MoveValue",
    "NotationError",
    "Position",
    "Review",
    "Rules",
    "Solution",
    "State",
    "analyze",
    "analyzing",
    "choose",
    "choosing",
    "grade",
    "hint",
    "match",
    "mcts",
    "minimax",
    "review",
    "solve",
    "solving",
    "stats",
]
