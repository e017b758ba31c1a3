"""The jobs that a model wants. The coach's searches are imported on first use."""

from functools import partial
from importlib import import_module

from ttt.players.catalogue import PLAYERS, decide
from ttt.search.meter import DEFAULT_SECONDS, within
from ttt.ui.parts.work import Job, Jobs, Send, Tools, Wait, Work, reporting
from ttt.ui.play.model import Model
from ttt.ui.play.reports import Hinted, Replied, Report, Reviewed, Valued

PAUSE_SECONDS = 0.3  # an instant reply goes unnoticed
_SEARCHES = ("survey", "minimax", "exact.book", "exact.solver", "monte_carlo")
_VALUES_SECONDS = 5.0
_REVIEW_SECONDS = 0.3  # for each position


def wanted(model: Model) -> Jobs[Report]:
    jobs: dict[object, Job[Report]] = {}
    if model.is_thinking:
        jobs["reply", model.epoch] = partial(_reply, model)
    elif model.moment.wants_hint and not model.moment.hint:
        jobs["hint", model.epoch] = partial(_hint, model)
    if model.shows_values and not model.is_thinking and not model.position.outcome:
        jobs["values", model.epoch] = partial(_values, model)
    if model.wants_review:
        jobs["review", model.turns[-1].position.history] = partial(_review, model)
    return jobs


def _loading_searches(model: Model) -> Work[Report]:
    """Done all at once, the first use of the searches would stall the page."""
    for name in _SEARCHES:
        yield None
        import_module(f"ttt.search.{name}")
    from ttt.bitboards.lines import lines_of
    from ttt.search.exact import book

    yield None
    lines_of(model.position.rules)
    yield None
    book.winner(model.position)
    yield None


def _reply(model: Model, tools: Tools) -> Work[Report]:
    meter = tools.meter(DEFAULT_SECONDS)
    if not PLAYERS[model.pairing.opponent].glance:
        yield from _loading_searches(model)
    decision = yield from decide(model.position, model.pairing.opponent, meter, tools.rng)
    yield Wait(PAUSE_SECONDS - meter.seconds)
    yield Send(Replied(model.epoch, decision))


def _hint(model: Model, tools: Tools) -> Work[Report]:
    yield from _loading_searches(model)
    from ttt.analysis.hints import hint

    found = yield from hint(model.position, tools.meter(DEFAULT_SECONDS))
    yield Send(Hinted(model.epoch, found))


def _values(model: Model, tools: Tools) -> Work[Report]:
    yield from _loading_searches(model)
    from ttt.analysis.move_values import MoveValues, games_from

    meter = tools.meter(_VALUES_SECONDS)
    games = yield from games_from(model.position, meter)
    values = MoveValues(model.position, meter)
    search = within(values.work(), meter)
    yield from reporting(
        search, tools, lambda: Valued(model.epoch, tuple(values.so_far().items()), games)
    )


def _review(model: Model, tools: Tools) -> Work[Report]:
    yield from _loading_searches(model)
    from ttt.analysis.review import Reviewer

    game = [turn.position for turn in model.turns]
    reviewer = Reviewer(game, lambda: tools.meter(_REVIEW_SECONDS))
    yield from reporting(
        reviewer.work(), tools, lambda: Reviewed(game[-1].history, reviewer.so_far())
    )
