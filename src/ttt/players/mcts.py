"""The player `mcts`."""

import math
from random import Random

from ttt.game.position import Position
from ttt.game.variant import Variant
from ttt.meter import Meter, Search, within
from ttt.players.claims import Claim, Kind
from ttt.players.decision import Odds
from ttt.players.tactics import explained
from ttt.search.monte_carlo import DRAW, WIN
from ttt.search.random_games import InARow

_GROWING_SHARE = 0.95  # of the time; freeing the tree takes the rest


def mcts(position: Position, meter: Meter, rng: Random) -> Search[Odds]:
    rules = position.rules
    tree = (rules.searches.monte_carlo if isinstance(rules, Variant) else InARow)(
        position, meter, rng
    )
    yield from within(tree.grow(), meter, _GROWING_SHARE if math.isinf(meter.max_nodes) else 1)
    pick = tree.best()
    if pick.proven == WIN:
        verdict = Claim(Kind.FORCES_WIN)
    elif pick.proven == DRAW:
        verdict = Claim(Kind.KEEPS_DRAW)
    elif pick.proven is not None:  # on a large board it has not tried every move
        verdict = Claim(Kind.ALLOWS_WIN if tree.root.proven is None else Kind.ALL_LOSE)
    elif pick.visits:
        verdict = Claim(Kind.SAMPLED, numbers=(meter.nodes, pick.visits, round(100 * pick.mean)))
    else:
        verdict = Claim(Kind.QUICK_PICK)
    return explained(position, [pick.square], verdict)
