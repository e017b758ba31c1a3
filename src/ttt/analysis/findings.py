"""What the coach has found, as data. `wording` puts it into words."""

from typing import Literal, NamedTuple, TypeAlias

from ttt.game.position import Mark, Outcome, Position, other
from ttt.game.rules import Square
from ttt.players.claims import Reason
from ttt.search.values import Proven, Value

# mistake: proven to change the result.
# lost:    proven to lose, while the position before it is unproven.
# hasty:   already lost, but another move is proven to last longer.
# slow:    passed over a win in one, without being proven to change the result.
Verdict: TypeAlias = Literal["mistake", "lost", "hasty", "slow"]


class Hint(NamedTuple):
    square: Square
    reason: Reason
    value: Value  # of the position


class Finding(NamedTuple):
    """A move worth a remark."""

    verdict: Verdict
    position: Position  # before the move
    square: Square
    before: Outcome | None  # the winner, where proven
    after: Outcome | None
    faults: Reason
    better: tuple[Square, ...] = ()  # each proven to keep the result; if `lost`, not proven to lose
    why_better: Reason = ()  # about the first of them
    since: int = 0  # the move from which `before` is proven without a break, or 0 for the start
    refuted: tuple[Square, ...] = ()  # if `lost`, the moves that were tried and proven to lose

    @property
    def number(self) -> int:
        return self.position.ply + 1

    @property
    def side(self) -> Mark:
        return self.position.turn


class Review(NamedTuple):
    game: tuple[Position, ...]
    winners: tuple[Outcome | None, ...]  # of each position, where proven
    findings: tuple[Finding, ...]
    # For Show me: a winning move of each position in which the side to move is proven to have one.
    winning_moves: tuple[tuple[Position, Square], ...] = ()
    progress: float = 0.0
    given: int = 0  # the first moves, which set the game up and are not judged

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    @property
    def key(self) -> Finding | None:
        """The move that answers "why did I lose?", if one side has lost or is proven to."""
        winner = self.winners[-1]
        if winner in (None, "draw"):
            return None
        saved = (at for at, each in enumerate(self.winners) if each not in (None, winner))
        since = max(saved, default=0)
        own = [each for each in self.findings if each.side != winner and each.position.ply >= since]
        losing = [each for each in own if each.verdict in ("mistake", "lost")]
        return losing[-1] if losing else next((one for one in own if one.verdict == "hasty"), None)

    @property
    def has_its_answer(self) -> bool:
        """Whether no further work can change the `key`."""
        key = self.key
        is_sure = key and key.verdict == "mistake" and None not in self.winners[key.number :]
        return bool(is_sure and key and key.better) or self.is_done

    def proven_at(self, position: Position) -> tuple[Outcome | None, Square | None]:
        """A position's winner, and a move that keeps that result, as far as they are known."""
        if position not in self.game:
            return None, None
        index, finding = position.ply, self.finding_at(position)
        winner = self.winners[index]
        if winner and finding and finding.better:
            return winner, finding.better[0]
        if winner and self.winners[index + 1 : index + 2] == (winner,):
            return winner, self.game[index + 1].history[-1]
        return winner, dict(self.winning_moves).get(position)

    def settling(self, position: Position, values: dict[Square, Value]) -> dict[Square, Value]:
        """Return these values of a position's moves, with a proof in place of each guess it can."""
        if position not in self.game:
            return values
        index, finding, rival = position.ply, self.finding_at(position), other(position.turn)
        winner, keeping = self.proven_at(position)
        lost = position.legal_squares if winner == rival else finding.refuted if finding else ()
        proven: dict[Square, Outcome] = dict.fromkeys(lost, rival)
        if winner and keeping is not None:
            proven |= dict.fromkeys((keeping, *(finding.better if finding else ())), winner)
        if index + 1 < len(self.game) and (after := self.winners[index + 1]):
            proven[self.game[index + 1].history[-1]] = after
        unsettled = (square for square in proven if not isinstance(values.get(square), Proven))
        return values | {square: Proven(proven[square], None) for square in unsettled}

    def knowing(self, position: Position, values: dict[Square, Value]) -> "Review":
        """Return this review without the suggested moves that these values prove to lose."""
        finding, rival = self.finding_at(position), other(position.turn)
        if not finding or finding.verdict != "lost":
            return self
        proven = {at: value.winner for at, value in values.items() if isinstance(value, Proven)}
        standing = tuple(square for square in finding.better if proven.get(square) != rival)
        mended = finding._replace(better=standing)
        findings = (mended if each is finding else each for each in self.findings)
        return self._replace(findings=tuple(findings))

    def finding_at(self, position: Position) -> Finding | None:
        return next((each for each in self.findings if each.position == position), None)
