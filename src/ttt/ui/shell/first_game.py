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

Kind: TypeAlias = Literal["tap", "reply", "point", "new-game", "reset-scores"]
Step: TypeAlias = tuple[Kind, Square]


def after(shell: Shell, steps: Iterable[Step]) -> Shell:
    for kind, square in steps:
        if kind == "reply":
            event = shell.screen.replies(shell.model)[square]
        elif kind in ("new-game", "reset-scores"):
            event = decode(shell.screen.actions, kind)
        else:
            event = Tap(square) if kind == "tap" else Point(square)
        shell, _ = update(shell, ToScreen(shell.name, event))
    return shell


def recorded_view(shell: Shell, steps: list[Step]) -> list[Element]:
    """Return what the player has put on show, which is less than these steps have led to.

    It shows a reset in the score alone. It knows no run of results, nor the step that one offers.
    """
    played = [step for step in steps if step[0] != "reset-scores"]
    last_start = max((at + 1 for at, step in enumerate(played) if step[0] == "new-game"), default=0)
    if played == steps and not last_start:
        return view(shell)
    unreset = view(shell if played == steps else after(start(), played))
    own = {"score": view(shell), "next-step": view(after(start(), played[last_start:]))}
    return [own.get(region.attributes["id"], unreset)[at] for at, region in enumerate(unreset)]
