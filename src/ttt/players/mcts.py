"""The player `mcts`."""

import math
from random import Random

from ttt.game.position import Position
from ttt.meter import Meter, Search
from ttt.players.claims import Claim, Kind
from ttt.players.decision import Odds
from ttt.players.tactics import tactics_of
from ttt.search.searches import searches_of

_GROWING_SHARE = 0.95  # The tree grows for so much of the time, and freeing it takes the rest.


def mcts(position: Position, meter: Meter, rng: Random) -> Search[Odds]:
    share = _GROWING_SHARE if math.isinf(meter.max_nodes) else 1
    pick = yield from searches_of(position.rules).sample(position, meter, rng, share)
    if pick.winner == position.turn:
        verdict = Claim(Kind.FORCES_WIN)
    elif pick.winner == "draw":
        verdict = Claim(Kind.KEEPS_DRAW)
    elif pick.winner:  # On a large board, it may not have tried every move.
        verdict = Claim(Kind.ALL_LOSE if pick.is_settled else Kind.ALLOWS_WIN)
    elif pick.visits:
        verdict = Claim(Kind.SAMPLED, numbers=(meter.nodes, pick.visits, round(100 * pick.mean)))
    else:
        verdict = Claim(Kind.QUICK_PICK)
    return tactics_of(position.rules).explained(position, [pick.square], verdict)
