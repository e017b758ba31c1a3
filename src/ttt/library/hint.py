"""`hint`: the page's own."""

from dataclasses import dataclass

from ttt.analysis import hints, wording
from ttt.game.notation import move_name
from ttt.game.position import Position
from ttt.library.arguments import budget, check_position
from ttt.library.choose import names_for
from ttt.library.solve import Winner
from ttt.meter import finish
from ttt.search.values import Proven


@dataclass(frozen=True)
class Hint:
    """`winner` and `plies` are what is proven of the position, as in a `Solution`."""

    move: str | None
    reason: str
    winner: Winner
    plies: int | None


def hint(position: Position, *, seconds: float | None = None, nodes: int | None = None) -> Hint:
    """A good move, and a true reason for it. Without a budget it takes at most one second."""
    check_position(position)
    meter = budget(seconds, nodes)
    if position.outcome:
        return Hint(None, "The game is over.", position.outcome, 0)
    square, claims, value = finish(hints.hint(position, meter))
    move = move_name(position.rules, square)
    reason = wording.reason(claims, position.turn, names_for(position.rules))
    return (
        Hint(move, reason, value.winner, value.plies)
        if isinstance(value, Proven)
        else Hint(move, reason, "unknown", None)
    )
