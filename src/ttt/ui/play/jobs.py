"""The jobs that the game wants, and what they report. The searches are loaded on first use."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from ttt.game.look import look_of
from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.meter import DEFAULT_SECONDS
from ttt.players.catalogue import OPPONENTS, decide
from ttt.players.decision import Decision
from ttt.ui.parts.actions import message
from ttt.ui.parts.jobs import (
    Job,
    Jobs,
    Send,
    Tools,
    Wait,
    Work,
    loading_searches,
    reporting,
    uncollected,
)
from ttt.ui.play.model import Model, Values
from ttt.ui.play.modes.variations import WinningLine

if TYPE_CHECKING:
    from ttt.analysis.findings import Advice, Appraisal
    from ttt.textbook.learning import Machine


@message
class Hinted:
    hint: Advice


@message
class Reviewed:
    found: Appraisal


@message
class LineGrew:
    positions: tuple[Position, ...]


Report: TypeAlias = Decision | Hinted | Values | Reviewed | LineGrew


def wanted(model: Model) -> Jobs[Report]:
    jobs: dict[object, Job[Report]] = {}
    shown, mode, review, end = model.shown, model.mode, model.review, model.game.position
    position, opponent = shown.position, shown.pairing.opponent
    if shown.waits_for == "computer":
        terms = position, opponent, model.game.level, model.pupil.machine
        jobs["reply", *terms] = partial(_reply, *terms)
    elif model.shows_values and not (position.outcome or model.shows_beads):
        jobs["values", position] = partial(_values, position)
    if model.moment.hint == "wanted":
        jobs["hint", position] = partial(_hint, position)
    if review and not review.is_done:
        given = model.game.given
        jobs["review", end, end.history, given] = partial(_review, end, given)
    if isinstance(mode, WinningLine) and not mode.is_complete:
        jobs["line", model.page.key, mode.proof] = partial(_line, mode)
    return jobs


def replies(model: Model) -> dict[Square, Decision]:
    """All that `_reply` might send, for an opponent that does not search."""
    shown = model.shown
    policy = shown.waits_for == "computer" and OPPONENTS[shown.pairing.opponent].policy
    return {decision.square: decision for decision in policy(shown.position)} if policy else {}


def _reply(
    position: Position, opponent: str, level: int, machine: Machine | None, tools: Tools
) -> Work[Report]:
    meter = tools.meter(DEFAULT_SECONDS)
    if not OPPONENTS[opponent].policy:
        yield from loading_searches(position.rules)
    decision = yield from uncollected(decide(position, opponent, meter, tools.rng, level, machine))
    yield Wait(look_of(position.rules).pause_seconds - meter.seconds)
    yield Send(decision)


def _hint(position: Position, tools: Tools) -> Work[Report]:
    yield from loading_searches(position.rules)
    from ttt.analysis.hints import hint

    found = yield from uncollected(hint(position, tools.meter(DEFAULT_SECONDS)))
    yield Send(Hinted(found))


def _values(position: Position, tools: Tools) -> Work[Report]:
    yield from loading_searches(position.rules)
    from ttt.analysis.move_values import MoveValues, games_from

    meter = tools.meter()
    games = yield from games_from(position, meter)
    values = MoveValues(position, meter)
    with tools.freeing(values.prover.table):
        yield from reporting(
            values.work(), tools, lambda: Values(position, tuple(values.so_far().items()), games)
        )


def _review(end: Position, given: int, tools: Tools) -> Work[Report]:
    yield from loading_searches(end.rules)
    from ttt.analysis.review import Reviewer

    yield None
    reviewer = Reviewer(end, tools.meter(), given)
    with tools.freeing(reviewer.prover.table):
        yield from reporting(reviewer.work(), tools, lambda: Reviewed(reviewer.so_far()))


def _line(mode: WinningLine, tools: Tools) -> Work[Report]:
    so_far, (_, winner, known, is_shortest) = mode.turns[-1].position, mode.proof
    yield from loading_searches(so_far.rules)
    from ttt.analysis import winning_line

    line = winning_line.LineFinder(so_far, winner, tools.meter(), dict(known), is_shortest)
    yield from reporting(line.work(), tools, lambda: LineGrew(tuple(line.positions)))
