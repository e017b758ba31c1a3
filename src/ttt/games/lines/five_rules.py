"""The five-rule computer of the classic game.

It wins if it can, or else blocks, or else takes the centre, a corner, or whatever is left.
It neither makes nor sees forks, and must stay that way: the help teaches how to beat it.
"""

from ttt.game.position import other
from ttt.games.lines.kinds import LineKind
from ttt.games.lines.position import LinePosition
from ttt.players.claims import Claim
from ttt.players.decision import Odds, evenly

CENTRE = 4
CORNERS = (0, 2, 6, 8)


def five_rules(position: LinePosition) -> Odds:
    """Return even odds of the squares of the first rule that offers any.

    The position must be an unfinished classic game.
    """
    free = position.legal_squares
    offers = (
        position.completing_squares(position.turn),
        position.completing_squares(other(position.turn)),
        [square for square in free if square == CENTRE],
        [square for square in free if square in CORNERS],
        free,
    )
    number, squares = next((number, offer) for number, offer in enumerate(offers, 1) if offer)
    return evenly(squares, Claim(LineKind.RULE, numbers=(number,)))
