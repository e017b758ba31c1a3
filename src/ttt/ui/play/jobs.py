"""The jobs that the game wants. The searches and the coach are imported on first use."""

from functools import partial

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.players.catalogue import OPPONENTS, decide
from ttt.search.meter import DEFAULT_SECONDS
from ttt.ui.parts.jobs import PAUSE_SECONDS, Job, Jobs, Send, Tools, Wait, Work, reporting
from ttt.ui.parts.loading import loading_searches
from ttt.ui.play.model import Model, Proof
from ttt.ui.play.reports import Hinted, LineGrew, Replied, Report, Reviewed, Valued


def wanted(model: Model) -> Jobs[Report]:
    jobs: dict[object, Job[Report]] = {}
    if model.is_thinking:
        jobs["reply", model.epoch] = partial(_reply, model)
    elif model.moment.wants_hint and not model.moment.hint:
        jobs["hint", model.epoch] = partial(_hint, model)
    if model.shows_values and not model.is_thinking and not model.position.outcome:
        jobs["values", model.epoch] = partial(_values, model)
    if model.is_reviewing and not (model.review and model.review.is_done):
        jobs["review", model.game_end.history] = partial(_review, model.game_end)
    if model.line and not model.turns[-1].position.outcome:
        jobs["line", model.line] = partial(_line, model.line, model.turns[-1].position)
    return jobs


def replies(model: Model) -> dict[Square, Replied]:
    """All that `_reply` might send, for an opponent that does not search."""
    policy = OPPONENTS[model.pairing.opponent].policy
    decisions = policy(model.position) if policy and model.is_thinking else {}
    return {decision.square: Replied(model.epoch, decision) for decision in decisions}


def _reply(model: Model, tools: Tools) -> Work[Report]:
    meter = tools.meter(DEFAULT_SECONDS)
    if not OPPONENTS[model.pairing.opponent].policy:
        yield from loading_searches(model.position.rules)
    decision = yield from decide(model.position, model.pairing.opponent, meter, tools.rng)
    yield Wait(PAUSE_SECONDS - meter.seconds)
    yield Send(Replied(model.epoch, decision))


def _hint(model: Model, tools: Tools) -> Work[Report]:
    yield from loading_searches(model.position.rules)
    from ttt.analysis.hints import hint, informed

    found = yield from hint(model.position, tools.meter(DEFAULT_SECONDS))
    if model.review:
        found = informed(found, model.position, model.review)
    yield Send(Hinted(model.epoch, found))


def _values(model: Model, tools: Tools) -> Work[Report]:
    yield from loading_searches(model.position.rules)
    from ttt.analysis.move_values import MoveValues, games_from

    meter = tools.meter()
    games = yield from games_from(model.position, meter)
    values = MoveValues(model.position, meter)
    with tools.freeing(values.prover.table):
        yield from reporting(
            values.work(), tools, lambda: Valued(model.epoch, tuple(values.so_far().items()), games)
        )


def _review(end: Position, tools: Tools) -> Work[Report]:
    yield from loading_searches(end.rules)
    from ttt.analysis.review import Reviewer

    yield None
    reviewer = Reviewer(end, tools.meter())
    with tools.freeing(reviewer.prover.table):
        yield from reporting(reviewer.work(), tools, lambda: Reviewed(reviewer.so_far()))


def _line(proof: Proof, so_far: Position, tools: Tools) -> Work[Report]:
    yield from loading_searches(so_far.rules)
    from ttt.analysis.winning_line import WinningLine

    line = WinningLine(so_far, proof.winner, tools.meter(), dict(proof.known), proof.is_shortest)
    yield from reporting(line.work(), tools, lambda: LineGrew(proof, tuple(line.positions)))
