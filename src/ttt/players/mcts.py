"""The player `mcts`."""

import math
from random import Random

from ttt.game.position import Position
from ttt.players.decision import Odds
from ttt.players.tactics import explained
from ttt.search.meter import Meter, Search, within
from ttt.search.monte_carlo import DRAW, WIN, MonteCarlo

_GROWING_SHARE = 0.95  # of the time; freeing the tree takes the rest


def mcts(position: Position, meter: Meter, rng: Random) -> Search[Odds]:
    tree = MonteCarlo(position, meter, rng)
    yield from within(tree.grow(), meter, _GROWING_SHARE if math.isinf(meter.max_nodes) else 1)
    pick = tree.best()
    if pick.proven == WIN:
        verdict = f"{position.turn} can force a win from here."
    elif pick.proven == DRAW:
        verdict = f"It keeps at least a draw for {position.turn}."
    elif pick.proven is not None:
        verdict = "Every move it tried loses against best play."
    elif pick.visits:
        verdict = (
            f"Of {meter.nodes:,} random games, {pick.visits:,} began with it, "
            f"and scored {pick.mean:.0%} for {position.turn}."
        )
    else:
        verdict = "There was no time to try it out."
    return explained(position, [pick.square], verdict)
