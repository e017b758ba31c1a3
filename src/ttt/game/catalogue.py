"""The games that have names. The page, the command, the help and the tests all read this list.

This is the only place outside `games` that knows where a game's code is. It gives the address as
text, so that a game is imported when it is first played, and so that imports run one way.
"""

from functools import cache
from importlib import import_module
from typing import Any, NamedTuple


class Entry(NamedTuple):
    """What the site says of a game, and where its rules are."""

    rules: str  # This is the address of a `Rules`, or a size: "7x6k4g" is 7×6, 4 in a row, gravity.
    title: str
    about: str
    topic: str = "games"  # The help gives the rules under this topic.
    is_familiar: bool = False  # Everybody knows the rules, so the page need not point to them.
    is_in_lab: bool = False  # The search lab can show it.
    is_guessed: bool = False  # Pasted moves that name no game may be taken for this one.
    # So few moves are legal that some which fit this game are hardly meant for any other.
    is_unmistakable: bool = False
    alias: str = ""  # It is also read by this name.


GAMES = {
    "classic": Entry(
        "3x3k3",
        "Tic-tac-toe",
        "The classic game on nine squares.",
        "play",
        is_familiar=True,
        is_guessed=True,
        is_in_lab=True,
    ),
    # Whatever fits misère fits the classic game too, so it is never guessed.
    "misere": Entry(
        "3x3k3m",
        "Misère",
        "The same board, the opposite aim.",
        "misere",
        is_in_lab=True,
    ),
    "4x4": Entry("4x4k4", "4×4", "A little more room, and hard to win.", is_guessed=True),
    "5x5": Entry("5x5k4", "5×5", "Room enough for real traps.", is_guessed=True),
    "connect4": Entry(
        "7x6k4g",
        "Connect Four",
        "Discs fall to the bottom of their column.",
        "ideas",
        is_guessed=True,
        is_in_lab=True,
    ),
    "gomoku": Entry(
        "15x15k5",
        "Gomoku",
        "A large board, where attack is everything.",
        "gomoku-ideas",
        is_guessed=True,
    ),
    "ultimate": Entry(
        "ttt.games.ultimate.rules:RULES",
        "Ultimate",
        "Nine boards in one. Your move picks the next.",
        "ultimate",
        is_guessed=True,
    ),
    "reversi": Entry(
        "ttt.games.reversi.rules:RULES",
        "Reversi",
        "Turn the discs that you trap, and end with the most.",
        "reversi",
        is_guessed=True,
        is_unmistakable=True,
        alias="othello",
    ),
}

DEFAULT = "classic"
NEXT_TO_TRY = "connect4"  # The page offers this to someone who always draws with perfect play.

# The class of the rules that go by a size, such as 6x5k4. `Rules(6, 5, 4)` makes one too.
ANY_BOARD = "ttt.games.lines.rules:LineRules"

# Each of these reads one kind of file, which says itself what game it holds.
RECORD_READERS = ("ttt.games.lines.records.sgf:read", "ttt.games.lines.records.psq:read")


@cache
def load(address: str) -> Any:
    """Import and return the thing that an address such as "package.module:NAME" stands for."""
    module, _, name = address.partition(":")
    return getattr(import_module(module), name)
