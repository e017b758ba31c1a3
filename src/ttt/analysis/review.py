"""Looks back over a game for the moves that gave something away."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ttt.analysis.hints import Hint, hint
from ttt.game.position import Position, other
from ttt.game.rules import Square
from ttt.players.tactics import forks, threats
from ttt.search.meter import Meter, Search
from ttt.search.survey import best_of, survey
from ttt.search.values import Estimate, Proven, Value, lean

_SWING = 0.6  # of lean, from one position to the next, before an estimate counts as a slip


class Mistake(NamedTuple):
    ply: int  # of the position it was played in
    cost: str  # what it gave away, completing "This move …"
    consequence: str
    better: tuple[Square, ...]
    why_better: str


class Review(NamedTuple):
    """`values` has one entry for each position of the game; None where it is still to come."""

    values: tuple[Value | None, ...]
    mistakes: tuple[Mistake, ...]


class Reviewer:
    """Works back from the last position, so that late proofs help with earlier moves."""

    def __init__(self, game: Sequence[Position], new_meter: Callable[[], Meter]) -> None:
        self._game, self._new_meter = game, new_meter
        self._values: list[Value | None] = [None] * len(game)
        self._mistakes: list[Mistake] = []

    def so_far(self) -> Review:
        return Review(tuple(self._values), tuple(reversed(self._mistakes)))

    def work(self) -> Search[None]:
        game, new_meter = self._game, self._new_meter
        after: Value
        if game[-1].outcome:
            after = Proven(game[-1].outcome, 0)
        else:
            after = (yield from hint(game[-1], new_meter())).value
        self._values[-1] = after
        for ply in reversed(range(len(game) - 1)):
            yield None
            position, played = game[ply], game[ply + 1].history[-1]
            advice = yield from hint(position, new_meter())
            value = advice.value
            if isinstance(value, Estimate):
                value = _proof_by_play(position, played, after) or value
            if advice.square != played and (cost := _cost(position, game[ply + 1], value, after)):
                better = yield from _better_squares(position, advice, new_meter())
                consequence = _consequence(game[ply + 1], after)
                self._mistakes.append(Mistake(ply, cost, consequence, better, advice.reason))
            self._values[ply] = after = value


def _proof_by_play(position: Position, played: Square, after: Value) -> Proven | None:
    """A proven value carries back over a move that won, or that was the only defence."""
    if isinstance(after, Estimate):
        return None
    is_forced = not position.rules.misere and played in threats(position, other(position.turn))
    return Proven(after.winner, None) if is_forced or after.winner == position.turn else None


def _cost(position: Position, following: Position, before: Value, after: Value) -> str | None:
    lost = (lean(before) - lean(after)) * (1 if position.turn == "X" else -1)
    if isinstance(before, Proven) and isinstance(after, Proven):
        if lost <= 0:
            return None
        if lost > 1:
            return "turned a win into a loss"
        return "gave away the win" if after.winner == "draw" else "gave away the draw"
    if not position.rules.misere:
        if position.completing_squares(position.turn):
            return "missed a win in one move" if lost > 0 else None
        if following.completing_squares(following.turn):
            is_old = position.completing_squares(following.turn)
            return "left a threat unblocked" if is_old else "opened up a winning square"
    return "was probably a mistake (an estimate)" if lost >= _SWING else None


def _consequence(position: Position, value: Value) -> str:
    """What the mistake let the other side do, from the position after it."""
    rival = position.turn
    if position.outcome:
        return "It completed a line." if position.completed_lines else ""
    if not isinstance(value, Proven) or value.winner != rival:
        return ""
    if not position.rules.misere:
        if threats(position, rival):
            return f"It let {rival} complete a line."
        forced = threats(position, other(rival)).keys()
        if len(forced) < 2 and any(forced <= {square} for square in forks(position, rival)):
            return f"It let {rival} make a fork: two threats at once."
    return f"After it, {rival} could force a win."


def _better_squares(position: Position, advice: Hint, meter: Meter) -> Search[tuple[Square, ...]]:
    """The hint's square, followed on a small board by all that are as good."""
    equals = []
    if position.rules.can_be_surveyed:
        equals = best_of(position, (yield from survey(position, meter)))
    return advice.square, *(square for square in equals if square != advice.square)
