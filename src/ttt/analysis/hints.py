"""A best move, and a true reason for it."""

from ttt.analysis.findings import Hint, Review
from ttt.game.position import Position, other
from ttt.game.rules import Square
from ttt.meter import Meter, Search
from ttt.players.best import best_squares, prospect_of
from ttt.players.claims import Claim, Kind, Reason, has
from ttt.players.tactics import merits, reason_for
from ttt.search.survey import best_of, survey
from ttt.search.values import Proven, Value, from_score

_CLEAREST_FIRST = (
    *(Kind.WINS, Kind.TRAPS, Kind.FORKS, Kind.BLOCKS),
    *(Kind.PREVENTS_FORK, Kind.DISPELS_FORK, Kind.THREATENS),
    *(Kind.TAKES_BOARD, Kind.BLOCKS_BOARD),
)


def hint(position: Position, meter: Meter) -> Search[Hint]:
    """For an unfinished position."""
    value: Value
    is_only_draw = False
    if position.rules.can_be_surveyed:
        prospects = yield from survey(position, meter)
        squares = best_of(position, prospects)
        value = from_score(position, prospects[squares[0]].score)
        squares.sort(key=lambda square: -prospects[square].chances[position.turn == "O"])
        keeping = sum(each.score >= 0 for each in prospects.values())
        is_only_draw = value.winner == "draw" and keeping == 1 < len(prospects)
    else:
        squares, value = yield from best_squares(position, meter)
    square = clearest(position, squares)
    verdict: Reason = (Claim(Kind.ONLY_DRAW),) if is_only_draw else prospect_of(position, value)
    seen = merits(position, square)
    is_enough = has(seen, Kind.FORKS) or (has(seen, Kind.BLOCKS) and has(verdict, Kind.ESTIMATE))
    return Hint(square, seen if is_enough else reason_for(position, square, verdict), value)


def informed(found: Hint, position: Position, review: Review) -> Hint:
    """A hint that had time only for an estimate gives way to what a review has proven."""
    winner, square = review.proven_at(position)
    if winner == other(position.turn):
        square = found.square
    if not winner or square is None or isinstance(found.value, Proven):
        return found
    value = Proven(winner, None)
    return Hint(square, reason_for(position, square, prospect_of(position, value)), value)


def clearest(position: Position, squares: list[Square]) -> Square:
    """The first of these whose merit is the easiest to see."""

    def obscurity(square: Square) -> list[bool]:
        seen = merits(position, square)
        return [not has(seen, kind) for kind in _CLEAREST_FIRST]

    return min(squares, key=obscurity)
