"""The coach's sentences with the page's names for squares. They are loaded on first use."""

from functools import partial

from ttt.analysis import wording
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.players.claims import Reason
from ttt.ui.parts import names


def voice(rules: Rules) -> wording.Names:
    return wording.Names(partial(names.move, rules), *names.sides(rules))


def reason(position: Position, claims: Reason) -> str:
    return wording.reason(claims, position.turn, voice(position.rules))
