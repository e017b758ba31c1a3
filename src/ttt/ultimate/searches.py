"""Ultimate's `Searches`."""

from random import Random

from ttt.game.rules import Rules
from ttt.meter import Meter
from ttt.ultimate import evaluation
from ttt.ultimate.guided import pick
from ttt.ultimate.position import UltimatePosition
from ttt.ultimate.prover import UltimateProver
from ttt.ultimate.random_games import RandomGames

__all__ = ["evaluation", "is_in_reach", "monte_carlo", "pick", "prover"]

_SOLVER_REACH = 32  # empty squares in open boards


def is_in_reach(position: UltimatePosition) -> bool:
    return position.plies_left <= _SOLVER_REACH


def prover(rules: Rules, meter: Meter) -> UltimateProver:
    return UltimateProver(rules, meter)


def monte_carlo(position: UltimatePosition, meter: Meter, rng: Random) -> RandomGames:
    return RandomGames(evaluation.start(position), meter, rng)
