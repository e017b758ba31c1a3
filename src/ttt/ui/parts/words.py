"""The coach's sentences with the page's names for squares. They are loaded on first use."""

from functools import partial

from ttt.analysis import wording
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.players.claims import Reason
from ttt.ui.parts import places, sides


def names(rules: Rules) -> wording.Names:
    return wording.Names(partial(places.move, rules), *sides.names(rules))


def reason(position: Position, claims: Reason) -> str:
    return wording.reason(claims, position.turn, names(position.rules))
