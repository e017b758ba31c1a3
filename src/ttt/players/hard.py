"""The level `hard`: it looks ahead, but not far or not always. No recipe is sure to beat it."""

from random import Random

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.meter import Meter, Search, within
from ttt.players.claims import Claim, Kind
from ttt.players.decision import Odds, mix
from ttt.players.tactics import foresight, tactics_of
from ttt.search.searches import searches_of
from ttt.search.values import WON

_WOBBLE = 30  # Each score gets up to so many points of chance, so that games differ.


def hard(position: Position, meter: Meter, rng: Random) -> Search[Odds]:
    tactics = tactics_of(position.rules)
    if urgent := tactics.urgent(position):
        return urgent
    depths, slips = tactics.hard_plan(position)
    if survey := (yield from searches_of(position.rules).survey(position, meter)):
        careful = tactics.explained(position, survey.best, Claim(Kind.NONE_BETTER))
    else:
        square, verdict = yield from _look_ahead(position, depths, meter, rng)
        careful = tactics.explained(position, [square], verdict)
    return mix(slips, tactics.careless(position), careful) if slips else careful


def _look_ahead(
    position: Position, depths: tuple[int, ...], meter: Meter, rng: Random
) -> Search[tuple[Square, Claim]]:
    """Return the pick of the deepest search that there was time for, and what that search saw."""
    minimax = searches_of(position.rules).lookahead(position, meter, is_plain=True)
    scores, reached = {minimax.ranking[0]: 0}, 0
    for depth in depths:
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
