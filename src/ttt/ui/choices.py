"""The games, opponents and algorithms on offer, and the words that describe them."""

from typing import NamedTuple

from ttt.game.errors import GameError
from ttt.game.position import Position
from ttt.game.rules import Rules

HUMAN = "human"
ALGORITHMS = {"depth-first": "Depth-first", "alpha-beta": "Alpha-beta", "mcts": "Monte Carlo"}


class GameText(NamedTuple):
    title: str
    rule: str
    about: str


GAME_TEXTS = {
    "classic": GameText("Tic-tac-toe", "Three in a row wins.", "The classic game on nine squares."),
    "misere": GameText("Misère", "Three in a row loses!", "The same board, the opposite aim."),
    "4x4": GameText("4×4", "Four in a row wins.", "A little more room, and hard to win."),
    "5x5": GameText("5×5", "Four in a row wins.", "Room enough for real traps."),
    "connect4": GameText(
        "Connect Four",
        "Drop discs: four in a row wins.",
        "Discs fall to the bottom of their column.",
    ),
    "gomoku": GameText(
        "Gomoku", "Five or more in a row wins.", "A large board, where attack is everything."
    ),
}


class Opponent(NamedTuple):
    label: str
    about: str


def opponents(game: str, chosen: str) -> dict[str, Opponent]:
    is_solved = Rules.parse(
        game
    ).can_be_surveyed  # the only boards on which `best` is proved never to slip
    medium = {
        "classic": "Follows five simple rules.",
        "misere": "Keeps its marks apart.",
    }.get(game, "Blocks, but never plans.")
    offered = {
        "easy": Opponent("Easy", "Good for a first game."),
        "medium": Opponent("Medium", medium),
        "hard": Opponent("Hard", "Plans, but can slip."),
        "best": Opponent("Perfect", "Never makes a mistake.")
        if is_solved
        else Opponent("Strongest", "Thinks for up to a second."),
        "mcts": Opponent("Monte Carlo", "Tries random games."),
        HUMAN: Opponent("A friend", "Two players, one device."),
    }
    if is_solved and chosen != "mcts":
        del offered["mcts"]
    return offered


def check_for_lab(position: Position) -> None:
    if position.rules.size != 9:
        raise GameError("the search lab has only the 3×3 games, classic and misère")
    if position.outcome:
        raise GameError("that game is over, so there is nothing to search")
