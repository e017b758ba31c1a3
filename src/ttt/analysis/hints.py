"""A best move, and a true reason for it."""

import math
from typing import TypeAlias

from ttt.analysis.findings import Hint, Review
from ttt.analysis.ideas import with_ideas
from ttt.game.position import Position, other
from ttt.game.rules import Square
from ttt.meter import Meter, Search
from ttt.players.best import best_squares, prospect_of
from ttt.players.claims import Claim, Kind, Reason, has
from ttt.players.simple import open_lines_through
from ttt.players.tactics import merits, reason_for
from ttt.search.survey import best_of, survey
from ttt.search.values import Estimate, Proven, Value, from_score, lean

Values: TypeAlias = dict[Square, Value]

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
    return _hint(position, square, value, () if is_enough else verdict)


def _hint(position: Position, square: Square, value: Value, verdict: Reason) -> Hint:
    """A guess says at least what the move lies on."""
    reason = reason_for(position, square, verdict)
    if reason == verdict and has(verdict, Kind.ESTIMATE) and position.rules.has_blocks:
        lines = open_lines_through(position, square)
        reason = lines * has(lines, Kind.ON_OPEN_LINES) + reason
    return Hint(square, with_ideas(position, square, reason), value)


def informed(found: Hint, position: Position, review: Review) -> Hint:
    """Return the hint that agrees with a review, which has looked much further than a hint can."""
    winner, square = review.proven_at(position)
    finding = review.finding_at(position)
    ringed = finding.better if finding else ()
    if isinstance(found.value, Proven) and (found.square in ringed or not ringed or not winner):
        return found
    if winner == other(position.turn) and not ringed:
        square = found.square
    if winner and square is not None:
        value = Proven(winner, None)
        return _hint(position, square, value, prospect_of(position, value))
    if not ringed:
        return found
    square = found.square if found.square in ringed else ringed[0]
    furthest = Estimate(lean(found.value), position.plies_left)
    return _hint(position, square, furthest, (Claim(Kind.NOT_REFUTED),))


def agreeing(found: Hint, position: Position, values: Values) -> tuple[Hint, Values]:
    """A hint and the values of the moves, made into one answer: the further look wins.

    The hint's search has found no move better than its own, which caps the shallower estimates.
    """
    own, sign = found.value, 1 if position.turn == "X" else -1
    if isinstance(values.get(found.square), Estimate) or isinstance(own, Proven):
        depth = own.depth if isinstance(own, Estimate) else math.inf
        cap = own if isinstance(own, Estimate) else Estimate(0.95 * lean(own))
        values = dict(values)
        for square, value in values.items():
            if isinstance(value, Estimate) and value.depth <= depth:
                if square == found.square:
                    values[square] = own
                elif sign * value.lean > sign * cap.lean:
                    values[square] = cap
    if isinstance(own, Proven) or found.square not in values:
        return found, values
    top = max(values, key=lambda square: (sign * lean(values[square]), square == found.square))
    if top == found.square:
        return found, values
    value = values[top]
    is_settled = sign * lean(value) == 1 or all(isinstance(at, Proven) for at in values.values())
    if isinstance(value, Proven) and not is_settled:  # a sure draw, among guesses that look worse
        return _hint(position, top, Estimate(0), (Claim(Kind.KEEPS_DRAW),)), values
    return _hint(position, top, value, prospect_of(position, value)), values


def clearest(position: Position, squares: list[Square]) -> Square:
    """The first of these whose merit is the easiest to see."""

    def obscurity(square: Square) -> list[bool]:
        seen = merits(position, square)
        return [not has(seen, kind) for kind in _CLEAREST_FIRST]

    return min(squares, key=obscurity)
