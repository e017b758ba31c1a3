"""The computer's part: judging a move, and playing out the solution."""

from functools import partial
from itertools import accumulate

from ttt.game.position import Position
from ttt.ui.parts.jobs import PAUSE_SECONDS, Jobs, Send, Tools, Wait, Work
from ttt.ui.parts.loading import loading_searches
from ttt.ui.puzzles.actions import Defended, Demonstrated, Refuted, Report
from ttt.ui.puzzles.model import Model

_SOLUTION_SECONDS = 0.8  # a move


def wanted(model: Model) -> Jobs[Report]:
    job = {"judging": _judge, "showing": _demonstrate}.get(model.moment.phase)
    return {model.epoch: partial(job, model)} if job else {}


def _judge(model: Model, tools: Tools) -> Work[Report]:
    position, plies, meter = model.position, model.plies_left, tools.meter()
    yield from loading_searches(position.rules)
    from ttt.puzzles.judge import Judge

    judge = Judge(position.rules, meter)
    report: Report
    if (reply := (yield from judge.longest_defence(position, plies))) is None:
        report = Refuted(model.epoch, *(yield from judge.refutation(position, plies)))
    elif (after := position.place(reply)).outcome:
        report = Defended(model.epoch, reply, None)
    else:
        report = Defended(model.epoch, reply, (yield from judge.winning_square(after, plies - 1)))
    yield Wait(PAUSE_SECONDS - meter.seconds)
    yield Send(report)


def _demonstrate(model: Model, tools: Tools) -> Work[Report]:
    yield from loading_searches(model.start.rules)
    from ttt.puzzles.judge import Judge

    line = yield from Judge(model.start.rules, tools.meter()).line(model.start, model.puzzle.plies)
    for position in accumulate(line, Position.place, initial=model.start):
        if position.ply > model.position.ply:  # it goes on where it was, on a return to the page
            yield Wait(_SOLUTION_SECONDS)
            yield Send(Demonstrated(model.epoch, position))
