"""What can be seen without a search: how the low levels play, and what a move plainly does.

The defaults need only the rules. They see a win, and a loss in one move. A game replaces any of
them in a subclass, to play more like a person or to give more telling reasons.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Generic

from ttt.game.catalogue import load
from ttt.game.position import P, Position, other
from ttt.game.rules import Rules, Square
from ttt.players.claims import Claim, ClaimKind, Kind, Reason, has
from ttt.players.decision import Decision, Odds, evenly, mix

QUICK_PICK = Claim(Kind.QUICK_PICK)
EASY_NOTICES = 0.4  # This is the chance that the level `easy` sees a threat.


class Tactics(Generic[P]):
    """One game's low levels and its reasons for moves. They take unfinished positions."""

    about_medium = "Careful, but never plans."  # The page introduces the level with this.
    hard_depths: tuple[int, ...] = (1, 4)  # `hard` looks as many of these ahead as time allows.
    hard_slips = 0.0  # This is the chance that `hard` plays a `careless` move instead.

    # A hint prefers the move whose merit comes first in this list, since it is the easiest to see.
    clearest_first: tuple[ClaimKind, ...] = (Kind.WINS_GAME,)
    conclusive: tuple[ClaimKind, ...] = (Kind.WINS_GAME,)  # These need no verdict after them.
    drawbacks: tuple[ClaimKind, ...] = ()  # These are part of what a move does, but no merit.
    oversights: tuple[ClaimKind, ...] = ()  # A review blames these faults before any others.
    no_way_out: ClaimKind = Kind.NO_WAY_OUT  # A search that saw every move lose says this.

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def overlooking(self, position: P) -> Odds:
        """Play as the lowest level of `adaptive` does, which sees nothing at all."""
        return any_move(position)

    def seeing_its_wins(self, position: P) -> Odds:
        """Play a win if there is one, and see nothing else."""
        return self.explained(
            position, position.winning_squares or position.legal_squares, QUICK_PICK
        )

    def easy(self, position: P) -> Odds:
        """Play the level `easy`, which takes its wins but often overlooks the other side's."""
        return mix(EASY_NOTICES, self.medium(position), self.seeing_its_wins(position))

    def medium(self, position: P) -> Odds:
        """Play the level `medium`, which takes its wins and avoids a loss in one."""
        legal = position.legal_squares
        safe = [square for square in legal if not _ways_to_lose(position, square)]
        return self.explained(position, position.winning_squares or safe or legal)

    def urgent(self, position: P) -> Odds:
        """Return the moves that need no thought, if there are any."""
        return self.explained(position, position.winning_squares)

    def hard_plan(self, position: P) -> tuple[tuple[int, ...], float]:
        """Return the `hard_depths` and the `hard_slips` for this position."""
        return self.hard_depths, self.hard_slips

    def careless(self, position: P) -> Odds:
        """Play any move, short of a blunder that anybody would see."""
        return self.medium(position)

    def merits(self, position: P, square: Square) -> Reason:
        """Return the most telling thing that this move does, if it does any."""
        if position.place(square).outcome == position.turn:
            return (Claim(Kind.WINS_GAME),)
        is_danger = any(_ways_to_lose(position, each) for each in position.legal_squares)
        return (
            (Claim(Kind.AVOIDS_LOSS),) if is_danger and not _ways_to_lose(position, square) else ()
        )

    def faults(self, position: P, square: Square) -> Reason:
        """Return what is plainly wrong with this move, whether or not another was better."""
        wins = position.winning_squares
        missed = [Claim(Kind.MISSES_WIN, square=wins[0])] if wins and square not in wins else []
        return *missed, *_ways_to_lose(position, square)[:1]

    def margin(self, lead: int) -> Reason:
        """Return a claim that best play ends with this lead for the mover, if the rules count."""
        return ()

    def with_ideas(self, position: P, square: Square, reason: Reason) -> Reason:
        """Return a reason for a move, with the game's named ideas that the move shows."""
        return reason

    def with_missed_ideas(self, position: P, square: Square, faults: Reason) -> Reason:
        """Return the faults of a move, with the game's named ideas that it overlooks."""
        return faults

    def advice(
        self, position: P, square: Square, verdict: Reason, *, briefly: bool = False
    ) -> Reason:
        """Return a hint's reason. A brief one may leave out a verdict that goes without saying."""
        return self.with_ideas(position, square, self.reason_for(position, square, verdict))

    def nudge(self, position: P, square: Square) -> str:
        """Return a puzzle's first hint, which must not name the move. `{rival}` is a blank."""
        return "Ask of each move: what would {rival} do next?"

    def reason_for(self, position: P, square: Square, verdict: Reason) -> Reason:
        """Return what the move does and then a search's verdict, unless the first says it all."""
        seen = self.merits(position, square)
        return seen if has(seen, *self.conclusive) else seen + verdict or (QUICK_PICK,)

    def explained(self, position: P, squares: Iterable[Square], *verdict: Claim) -> Odds:
        """Return equal odds of these squares, each with its reason."""
        decisions = [
            Decision(square, self.reason_for(position, square, verdict)) for square in squares
        ]
        return {decision: 1 / len(decisions) for decision in decisions}

    def clearest(self, position: P, squares: Iterable[Square]) -> Square:
        """Return the first of those squares whose merit is the easiest to see."""

        def obscurity(square: Square) -> list[bool]:
            seen = self.merits(position, square)
            return [not has(seen, kind) for kind in self.clearest_first]

        return min(squares, key=obscurity)


@lru_cache(maxsize=32)
def tactics_of(rules: Rules) -> Tactics[Any]:
    """Return a game's own tactics, or the defaults."""
    address = rules.parts.tactics
    tactics: Tactics[Any] = (load(address) if address else Tactics)(rules)
    return tactics


def any_move(position: Position) -> Odds:
    """Play the player `random`."""
    return evenly(position.legal_squares, QUICK_PICK)


def foresight(position: Position, kind: Kind, depth: int, *, is_lost: bool) -> Claim:
    """Return what a search can truly say of its pick, when it has proven nothing."""
    if is_lost:
        return Claim(tactics_of(position.rules).no_way_out)
    if len(position.legal_squares) == 1:
        return Claim(Kind.ONLY_MOVE)
    if kind == Kind.LOOKED_AHEAD and depth < 2:
        return QUICK_PICK
    return Claim(kind, numbers=(min(depth, position.plies_left or depth),))


def _ways_to_lose(position: Position, square: Square) -> list[Claim]:
    """Return each way in which a move loses at once, or to the next move."""
    after, rival = position.place(square), other(position.turn)
    if after.outcome == rival:
        return [Claim(Kind.LOSES_GAME)]
    replies = after.winning_squares if after.turn == rival else []
    return [Claim(Kind.OFFERS_GAME, square=reply) for reply in replies]
