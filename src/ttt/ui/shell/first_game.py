"""Play during the wait, as steps. The build records them all, and the page replays its own."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from ttt.game.rules import Square
from ttt.ui.parts.actions import decode
from ttt.ui.parts.board_input import Point, Tap
from ttt.ui.shell.model import Shell, start
from ttt.ui.shell.update import ToScreen, update

Kind: TypeAlias = Literal["tap", "reply", "point", "new-game"]
Step: TypeAlias = tuple[Kind, Square]


def after(shell: Shell, steps: Iterable[Step]) -> Shell:
    for kind, square in steps:
        if kind == "reply":
            event = shell.screen.replies(shell.model)[square]
        elif kind == "new-game":
            event = decode(shell.screen.actions, kind)
        else:
            event = Tap(square) if kind == "tap" else Point(square)
        shell, _ = update(shell, ToScreen(shell.name, event))
    return shell


def as_recorded(shell: Shell, steps: list[Step]) -> Shell:
    """The recording shows each game as if it were the first, and only adds to the score."""
    new_games = [at for at, (kind, _) in enumerate(steps) if kind == "new-game"]
    return after(start(), steps[new_games[-1] + 1 :]) if new_games else shell
