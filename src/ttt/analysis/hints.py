"""A best move, and a true reason for it."""

import math
from typing import TypeAlias

from ttt.analysis.findings import Advice, Appraisal
from ttt.game.position import Position, other
from ttt.game.rules import Square
from ttt.meter import Meter, Search
from ttt.players.best import prospect_of
from ttt.players.claims import Claim, Kind, Reason
from ttt.players.tactics import tactics_of
from ttt.search.searches import searches_of
from ttt.search.values import HORIZON, Estimate, Proven, Value, lean

Values: TypeAlias = dict[Square, Value]


def hint(position: Position, meter: Meter) -> Search[Advice]:
    """Return the best move that can be found in an unfinished position, and its reason."""
    searches, tactics = searches_of(position.rules), tactics_of(position.rules)
    value: Value
    if survey := (yield from searches.survey(position, meter)):
        squares, value = sorted(survey.best, key=lambda square: -survey.best[square]), survey.value
    else:
        squares, value = yield from searches.best_squares(position, meter)
    verdict = prospect_of(position, value)
    if survey and survey.value.winner == "draw" and survey.safe_moves == 1:
        verdict = (Claim(Kind.ONLY_DRAW),) if position.legal_squares[1:] else verdict
    square = tactics.clearest(position, squares)
    return Advice(square, tactics.advice(position, square, verdict, briefly=True), value)


def _hint(position: Position, square: Square, value: Value, verdict: Reason) -> Advice:
    return Advice(square, tactics_of(position.rules).advice(position, square, verdict), value)


def informed(found: Advice, position: Position, review: Appraisal) -> Advice:
    """Return the hint that agrees with a review, which has looked much further than a hint can."""
    winner, square = review.proven_at(position)
    finding = review.finding_at(position)
    ringed = finding.better if finding and finding.verdict != "doubtful" else ()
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
    furthest = Estimate(lean(found.value), position.plies_left or HORIZON)
    return _hint(position, square, furthest, (Claim(Kind.NOT_REFUTED),))


def agreeing(found: Advice, position: Position, values: Values) -> tuple[Advice, Values]:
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

    def merit(square: Square) -> tuple[float, int, bool]:
        value = values[square]
        lead = sign * value.lead if isinstance(value, Proven) and value.lead else 0
        return sign * lean(value), lead, square == found.square

    top = max(values, key=merit)
    if top == found.square:
        return found, values
    value = values[top]
    is_all_proven = all(isinstance(values.get(each), Proven) for each in position.legal_squares)
    is_settled = sign * lean(value) == 1 or is_all_proven
    if isinstance(value, Proven) and not is_settled:
        if value.winner != "draw":  # The moves that have no value yet may all be better.
            return found, values
        return _hint(position, top, Estimate(0), (Claim(Kind.KEEPS_DRAW),)), values
    if isinstance(value, Proven):  # Another move may yet prove to do better by the count.
        value = value._replace(lead=None)
    return _hint(position, top, value, prospect_of(position, value)), values
