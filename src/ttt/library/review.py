"""`review`: the page's own."""

from dataclasses import dataclass

from ttt.analysis import findings, wording
from ttt.analysis.review import Reviewer
from ttt.game.errors import GameError
from ttt.game.notation import move_name
from ttt.game.position import Outcome, Position
from ttt.library.arguments import budget, check_position
from ttt.library.choose import names_for
from ttt.library.solve import Winner
from ttt.meter import Meter, Search, finish, within

REVIEW_SECONDS = 30.0


@dataclass(frozen=True)
class Mistake:
    """A move that is proven to change the winner of best play. `better` are proven to keep it."""

    number: int
    move: str
    better: list[str]
    before: Outcome
    after: Outcome


@dataclass(frozen=True)
class Review:
    mistakes: list[Mistake]
    winners: list[Winner]  # of best play, before the first move and after each
    summary: str
    remarks: list[str]  # on the mistakes, and on other moves that are worth one
    is_complete: bool  # False if the budget ran out first
    nodes: int
    seconds: float


def review(position: Position, *, seconds: float | None = None, nodes: int | None = None) -> Review:
    """Go over the moves that led to a position. Without a budget it takes at most 30 seconds."""
    return finish(reviewing(position, budget(seconds, nodes, REVIEW_SECONDS)))


def reviewing(position: Position, meter: Meter) -> Search[Review]:
    check_position(position)
    if len(position.history) < position.ply:
        raise GameError("a review needs the moves in order, not a diagram")
    reviewer, names = Reviewer(position, meter), names_for(position.rules)
    yield from within(reviewer.work(), meter)
    found = reviewer.so_far(is_final=True)
    return Review(
        mistakes=[_mistake(each) for each in found.findings if each.verdict == "mistake"],
        winners=[winner or "unknown" for winner in found.winners],
        summary=" ".join(wording.answer(found, names)).strip(),
        remarks=[wording.in_full(each, names) for each in found.findings],
        is_complete=found.is_done,
        nodes=meter.nodes,
        seconds=meter.seconds,
    )


def _mistake(finding: findings.Finding) -> Mistake:
    assert finding.before and finding.after
    move, *better = (
        move_name(finding.position.rules, at) for at in (finding.square, *finding.better)
    )
    return Mistake(finding.number, move, better, finding.before, finding.after)
