"""What the coach has found, as data. `wording` puts it into words."""

from typing import Literal, NamedTuple, TypeAlias

from ttt.game.position import Mark, Outcome, Position, other
from ttt.game.rules import Square
from ttt.players.claims import Reason
from ttt.search.values import Proven, Value

# mistake: The move is proven to change the result.
# lost:    The move is proven to lose, while the position before it is unproven.
# hasty:   The game was already lost, but another move is proven to last longer.
# slow:    The move passed over a win in one, without being proven to change the result.
# costly:  The move is proven to keep the result, but with a much worse count.
# doubtful: Nothing is proven, but a search estimates that the move was much worse than another.
Verdict: TypeAlias = Literal["mistake", "lost", "hasty", "slow", "costly", "doubtful"]


class Advice(NamedTuple):
    """A suggested move, with the reason for it."""

    square: Square
    reason: Reason
    value: Value  # This is the value of the position.


class Finding(NamedTuple):
    """A move worth a remark."""

    verdict: Verdict
    position: Position  # This is the position before the move.
    square: Square
    before: Outcome | None  # This and `after` are the winners on each side of the move, if proven.
    after: Outcome | None
    faults: Reason
    # Each of these is proven to keep the result. For the verdict `hasty` it is proven to last
    # longer, and for `lost` it is only not proven to lose.
    better: tuple[Square, ...] = ()
    why_better: Reason = ()  # This is about the first of the better moves.
    # `before` is proven without a break from this move on, or from the start if it is 0.
    since: int = 0
    # For the verdict `lost`, these are the moves that were tried and proven to lose.
    refuted: tuple[Square, ...] = ()
    # These are for the mover, before the move and after it. They are its proven leads where the
    # rules count, or for the verdict `doubtful` its estimated chances in percent.
    figures: tuple[int, int] | None = None

    @property
    def drop(self) -> int:
        return self.figures[0] - self.figures[1] if self.figures else 0

    @property
    def is_plain(self) -> bool:
        """Whether the board itself shows what was wrong."""
        return any(claim.kind.simply() for claim in self.faults)

    @property
    def number(self) -> int:
        """The number of the move, counted from 1."""
        return self.position.ply + 1

    @property
    def side(self) -> Mark:
        return self.position.turn


class Appraisal(NamedTuple):
    """What is proven about a game so far, and the moves that are worth a remark."""

    game: tuple[Position, ...]
    winners: tuple[Outcome | None, ...]  # Each position has its winner here, if that is proven.
    findings: tuple[Finding, ...]
    # "Show me" uses these. Each is a position with a move that is proven to win for the side to
    # move.
    winning_moves: tuple[tuple[Position, Square], ...] = ()
    progress: float = 0.0
    given: int = 0  # This many moves at the start set the game up, and are not judged.
    # In a game that is decided by a count, each position has X's lead here, if that is proven.
    leads: tuple[int | None, ...] = ()

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    @property
    def key(self) -> Finding | None:
        """The move that answers "why did I lose?", if one side has lost or is proven to."""
        winner = self.winners[-1]
        if winner in (None, "draw"):
            return None
        saved = (index for index, result in enumerate(self.winners) if result not in (None, winner))
        since = max(saved, default=0)
        own = [
            finding
            for finding in self.findings
            if finding.side != winner and finding.position.ply >= since
        ]
        if losing := [finding for finding in own if finding.verdict in ("mistake", "lost")]:
            return losing[-1]
        lesser = (finding for finding in own if finding.verdict in ("hasty", "doubtful"))
        return max(lesser, key=lambda finding: finding.drop, default=None)

    @property
    def has_its_answer(self) -> bool:
        """Whether no further work can change the `key`."""
        key = self.key
        is_sure = key and key.verdict == "mistake" and None not in self.winners[key.number :]
        return bool(is_sure and key and key.better) or self.is_done

    def proven_at(self, position: Position) -> tuple[Outcome | None, Square | None]:
        """Return a position's winner and a move that keeps that result, where they are known."""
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
        """Return these values of a position's moves, with the review's proofs in place of guesses.

        A proven move that has no value among them is added.
        """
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

    def knowing(self, position: Position, values: dict[Square, Value]) -> "Appraisal":
        """Return this review without the suggested moves that these values prove to lose."""
        finding, rival = self.finding_at(position), other(position.turn)
        if not finding or finding.verdict != "lost":
            return self
        proven = {
            square: value.winner for square, value in values.items() if isinstance(value, Proven)
        }
        standing = tuple(square for square in finding.better if proven.get(square) != rival)
        mended = finding._replace(better=standing)
        findings = (mended if each is finding else each for each in self.findings)
        return self._replace(findings=tuple(findings))

    def finding_at(self, position: Position) -> Finding | None:
        """Return the finding about the move that was played from this position, if there is one."""
        return next((each for each in self.findings if each.position == position), None)
