"""The moves that a search only estimates to have been mistakes, where nothing can be proven."""

from ttt.analysis.blame import what_is_wrong, why_better
from ttt.analysis.findings import Finding
from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.meter import Meter, Search
from ttt.search.searches import searches_of

_LEAST_DROP = 15  # A move must seem to cost so many points of the mover's chances, in percent.


def doubt(position: Position, played: Square, meter: Meter) -> Search[Finding | None]:
    """Return a finding about a move if it looks much worse than the best, at the same depth."""
    searches = searches_of(position.rules)
    lookahead = searches.lookahead(position, meter)
    yield from lookahead.deepen(searches.review_depth)
    if (better := lookahead.ranking[0]) == played:
        return None
    scores = lookahead.score, (yield from lookahead.score_of(played, lookahead.depth))
    before, after = (lookahead.estimate(score).chance_of(position.turn) for score in scores)
    if before - after < _LEAST_DROP:
        return None
    faults = what_is_wrong(position, played, is_now_lost=False)
    why = why_better(position, better, played)
    return Finding(
        "doubtful", position, played, None, None, faults, (better,), why, figures=(before, after)
    )
