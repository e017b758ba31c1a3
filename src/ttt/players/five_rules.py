"""The five-rule computer of the classic game.

It neither makes nor sees forks, and must stay that way: the help teaches how to beat it.
"""

from ttt.game.position import Position, other
from ttt.players.decision import Odds, evenly

CENTRE = 4
CORNERS = (0, 2, 6, 8)

REASONS = (
    "Rule 1: complete a line of its own.",
    "Rule 2: block the other side's line.",
    "Rule 3: take the centre.",
    "Rule 4: take a free corner.",
    "Rule 5: take whatever is left.",
)


def five_rules(position: Position) -> Odds:
    """The squares of the first rule that offers any, in an unfinished classic game."""
    free = position.legal_squares
    offers = (
        position.completing_squares(position.turn),
        position.completing_squares(other(position.turn)),
        [square for square in free if square == CENTRE],
        [square for square in free if square in CORNERS],
        free,
    )
    return next(evenly(*offer) for offer in zip(offers, REASONS, strict=True) if offer[0])
