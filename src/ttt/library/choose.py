"""`choose`: a built-in player's move."""

from dataclasses import dataclass
from random import Random

from ttt.analysis import wording
from ttt.game.chance import generator
from ttt.game.notation import move_name
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.library.arguments import budget, check_position
from ttt.meter import Meter, Search, finish
from ttt.players import adaptive, catalogue
from ttt.players.tactics import tactics_of
from ttt.textbook.learning import Machine

PLAYERS = tuple(catalogue.PLAYERS)


@dataclass(frozen=True)
class Choice:
    move: str | None
    reason: str
    nodes: int
    seconds: float


def choose(
    position: Position,
    player: str = "medium",
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    seed: int | Random | None = None,
) -> Choice:
    """A player's move and its reason. With a seed and a node budget it always repeats."""
    return finish(choosing(position, player, budget(seconds, nodes), generator(seed)))


def choosing(
    position: Position,
    player: str,
    meter: Meter,
    rng: Random,
    level: int = adaptive.LOWEST,
    machine: Machine | None = None,
) -> Search[Choice]:
    """`choose` as a generator. Only `adaptive` has a level, and only `learner` a machine."""
    check_position(position)
    catalogue.check_player(player)
    if position.outcome:
        return Choice(None, "The game is over.", meter.nodes, meter.seconds)
    square, claims = yield from catalogue.decide(position, player, meter, rng, level, machine)
    claims = tactics_of(position.rules).with_ideas(position, square, claims)
    reason = wording.reason(claims, position.turn, names_for(position.rules))
    return Choice(move_name(position.rules, square), reason, meter.nodes, meter.seconds)


def names_for(rules: Rules) -> wording.Names:
    """Return the command's names for things: X and O, and moves such as "square 5" or "h8"."""
    return wording.Names(lambda square: f"{rules.digit_names} {move_name(rules, square)}".lstrip())
