"""Why one move is worse than another, as far as that can be seen without a search."""

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.players.claims import Claim, Kind, Reason
from ttt.players.tactics import tactics_of


def what_is_wrong(position: Position, square: Square, *, is_now_lost: bool) -> Reason:
    """Return a move's faults. `is_now_lost` says that it is proven to have thrown the game away."""
    tactics = tactics_of(position.rules)
    faults = tactics.with_missed_ideas(position, square, tactics.faults(position, square))
    return (Claim(Kind.ALLOWS_WIN),) if is_now_lost and not faults else faults


def why_better(position: Position, better: Square, played: Square | None) -> Reason:
    """Return the merits of a better move, without those that the played move has just as well."""
    tactics = tactics_of(position.rules)
    seen = tactics.with_ideas(position, better, tactics.merits(position, better))
    shared = () if played is None else tactics.merits(position, played)
    return tuple(
        claim for claim in seen if claim.kind not in tactics.drawbacks and claim not in shared
    )
