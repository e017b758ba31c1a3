"""A game that bots have played, as the game screen is asked to show it."""

from functools import lru_cache
from typing import cast

from ttt.game.notation import write_moves
from ttt.game.position import Mark, Position
from ttt.game.rules import Rules, Square
from ttt.markup import Element, element
from ttt.referee.games import Game
from ttt.textbook.state import State
from ttt.ui.parts.actions import written
from ttt.ui.parts.effects import Focus, NamedGame
from ttt.ui.parts.screen import write_link

RESULTS = {1: "won", 0.5: "drawn", 0: "lost"}


def named(game: Game, bot: Mark | None = None) -> NamedGame:
    """Return a game with its players' names. `bot` is the side of the editor's bot, if any."""
    fixture, end = game.fixture, cast(Position, game.end)
    forfeit = " ".join(f"{each.words.rstrip('.')}." for each in game.forfeits)
    given = end.ply - len(game.moves)
    return NamedGame(end, given, (fixture.x.name, fixture.o.name), bot, game.winner, forfeit)


def focus_on(index: int) -> Focus:
    """Return the effect that leads back to the link of a game, in the list on show."""
    return Focus(f"[data-screen]:not([hidden]) .game-list [data-value='{index}']")


def link(end: State, start: State, label: str, action: object, result: str) -> Element:
    """Return an item of a list of games. In a new tab it opens the same game, without the names."""
    assert isinstance(end, Position) and isinstance(start, Position)
    return _link(end.rules, end.history, start.ply, label, action, result)


@lru_cache(maxsize=1024)
def _link(
    rules: Rules, squares: tuple[Square, ...], given: int, label: str, action: object, result: str
) -> Element:
    moves = write_moves(rules, squares)
    link = write_link(game=rules.name, moves=moves, opponent="human", review="on", given=str(given))
    return element(
        "li", element("a", label, href=f"#{link}", **written(action), data_result=result)
    )
