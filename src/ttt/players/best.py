"""The level `best`: a proven move whenever there is one, and the best guess otherwise."""

from random import Random

from ttt.game.position import Position
from ttt.meter import Meter, Search
from ttt.players.claims import Claim, Kind, Reason
from ttt.players.decision import Odds
from ttt.players.tactics import foresight, tactics_of
from ttt.search.searches import searches_of
from ttt.search.values import Estimate, Value


def best(position: Position, meter: Meter, rng: Random) -> Search[Odds]:
    squares, value = yield from searches_of(position.rules).best_squares(position, meter)
    return tactics_of(position.rules).explained(position, squares, *prospect_of(position, value))


def prospect_of(position: Position, value: Value) -> Reason:
    """Return what the side to move can expect after a best move."""
    if isinstance(value, Estimate):
        kind = Kind.UNKNOWN if value.outlook == "unknown" else Kind.ESTIMATE
        return (foresight(position, kind, value.depth, is_lost=value.outlook == "lost"),)
    if value.winner == "draw":
        return (Claim(Kind.KEEPS_DRAW),)
    lead = value.lead or 0
    margin = (
        tactics_of(position.rules).margin(lead if position.turn == "X" else -lead) if lead else ()
    )
    if value.winner == position.turn:
        return Claim(Kind.FORCES_WIN, numbers=(value.plies,) if value.plies else ()), *margin
    is_worth_saying = value.plies and value.plies > 2
    return Claim(Kind.ALL_LOSE), *([Claim(Kind.HOLDS_LONGEST)] if is_worth_saying else margin)
