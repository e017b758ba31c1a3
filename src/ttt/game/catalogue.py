"""The games that have names. The page, the command, the help and the tests all read this list."""

from typing import NamedTuple


class Game(NamedTuple):
    board: str  # as `Rules.parse` reads it, or the module whose `RULES` is a `Variant`
    title: str
    about: str
    topic: str = "games"  # of the help, which gives its rules


GAMES = {
    "classic": Game("3x3k3", "Tic-tac-toe", "The classic game on nine squares.", "play"),
    "misere": Game("3x3k3m", "Misère", "The same board, the opposite aim.", "misere"),
    "4x4": Game("4x4k4", "4×4", "A little more room, and hard to win."),
    "5x5": Game("5x5k4", "5×5", "Room enough for real traps."),
    "connect4": Game(
        "7x6k4g", "Connect Four", "Discs fall to the bottom of their column.", "ideas"
    ),
    "gomoku": Game(
        "15x15k5", "Gomoku", "A large board, where attack is everything.", "gomoku-ideas"
    ),
    "ultimate": Game(
        "ttt.ultimate.variant",
        "Ultimate",
        "Nine boards in one. Your move picks the next.",
        "ultimate",
    ),
}
