"""Play during the wait, as steps. The build records them all, and the page replays its own."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from ttt.game.rules import Square
from ttt.markup import Element
from ttt.ui.parts.actions import decode
from ttt.ui.parts.board_input import Point, Tap
from ttt.ui.shell.model import Shell, start
from ttt.ui.shell.update import ToScreen, update
from ttt.ui.shell.view import view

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


def recorded_view(shell: Shell, steps: list[Step]) -> list[Element]:
    """What the player has put on show. It knows no run of results, nor the step that one offers."""
    new_games = [at for at, (kind, _) in enumerate(steps) if kind == "new-game"]
    if not new_games:
        return view(shell)
    alone = view(after(start(), steps[new_games[-1] + 1 :]))
    pairs = zip(view(shell), alone, strict=True)
    return [own if own.attributes["id"] == "next-step" else true for true, own in pairs]
