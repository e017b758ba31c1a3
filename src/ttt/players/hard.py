"""The level `hard`: it looks ahead, but not far or not always. No recipe is sure to beat it."""

from random import Random

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.game.variant import Variant
from ttt.meter import Meter, Search, within
from ttt.players.claims import Claim, Kind
from ttt.players.decision import Odds, mix
from ttt.players.simple import at_random, blocking, winning
from ttt.players.tactics import explained, foresight
from ttt.search.evaluation.base import WON
from ttt.search.minimax import Minimax, plain_evaluation_for
from ttt.search.survey import best_of, survey

# Boards so small that looking ahead would never lose: (squares, chance of a careless move).
_SLIPS = ((9, 0.2), (16, 0.6), (25, 0.2))
_DEPTH = 4
_VARIANT_DEPTHS = (1, 3, 5)  # as many as there is time for
_WOBBLE = 30  # points of chance in each score, so that games differ


def hard(position: Position, meter: Meter, rng: Random) -> Search[Odds]:
    if urgent := winning(position) or blocking(position):
        return urgent
    if position.rules.can_be_surveyed:
        squares = best_of(position, (yield from survey(position, meter)))
        verdict = Claim(Kind.NONE_BETTER)
    else:
        square, verdict = yield from _look_ahead(position, meter, rng)
        squares = [square]
    careful = explained(position, squares, verdict)
    for size, slip in _SLIPS:
        if position.rules.size <= size:
            return mix(slip, at_random(position), careful)
    return careful


def _look_ahead(position: Position, meter: Meter, rng: Random) -> Search[tuple[Square, Claim]]:
    """Return the pick of the deepest search that there was time for, and what that search saw."""
    minimax = Minimax(position, meter, evaluation=plain_evaluation_for(position.rules))
    scores, reached = {minimax.ranking[0]: 0}, 0
    for depth in _VARIANT_DEPTHS if isinstance(position.rules, Variant) else (1, _DEPTH):
        deeper = {}
        for square in minimax.ranking:
            score = yield from within(minimax.score_of(square, depth), meter)
            if score is None:
                break
            deeper[square] = score
        else:
            scores, reached = deeper, depth
    top = max(scores.values())
    # One point separates a sooner end from a later one, so there chance may only break a tie.
    wobble = 0.5 if abs(top) >= WON else _WOBBLE
    pick = max(scores, key=lambda square: scores[square] + rng.uniform(0, wobble))
    return pick, foresight(position, Kind.LOOKED_AHEAD, reached, is_lost=top <= -WON)
