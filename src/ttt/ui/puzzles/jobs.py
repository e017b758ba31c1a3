"""The computer's part: judging a move, and playing out the solution."""

from functools import partial
from itertools import accumulate
from typing import TypeAlias

from ttt.game.position import Outcome, Position
from ttt.game.rules import Square
from ttt.ui.parts.actions import message
from ttt.ui.parts.jobs import PAUSE_SECONDS, Jobs, Send, Tools, Wait, Work
from ttt.ui.parts.loader import loading_searches
from ttt.ui.puzzles.model import Model

_SOLUTION_SECONDS = 0.8  # a move


@message
class Defended:
    """The move keeps the win in time. After this reply, `key` does too, unless the game is won."""

    reply: Square
    key: Square | None


@message
class Refuted:
    reply: Square
    winner: Outcome | None  # of best play after it, where that is proven


@message
class Demonstrated:
    position: Position


Report: TypeAlias = Defended | Refuted | Demonstrated


def wanted(model: Model) -> Jobs[Report]:
    if model.moment.phase == "judging":
        return {(model.puzzle.id, model.position): partial(_judge, model)}
    is_showing = model.moment.phase == "showing"
    return {model.puzzle.id: partial(_demonstrate, model)} if is_showing else {}


def _judge(model: Model, tools: Tools) -> Work[Report]:
    position, plies, meter = model.position, model.plies_left, tools.meter()
    yield from loading_searches(position.rules)
    from ttt.puzzles.judge import Judge

    judge = Judge(position.rules, meter)
    report: Report
    if (reply := (yield from judge.longest_defence(position, plies))) is None:
        report = Refuted(*(yield from judge.refutation(position, plies)))
    elif (after := position.place(reply)).outcome:
        report = Defended(reply, None)
    else:
        report = Defended(reply, (yield from judge.winning_square(after, plies - 1)))
    yield Wait(PAUSE_SECONDS - meter.seconds)
    yield Send(report)


def _demonstrate(model: Model, tools: Tools) -> Work[Report]:
    yield from loading_searches(model.start.rules)
    from ttt.puzzles.judge import Judge

    line = yield from Judge(model.start.rules, tools.meter()).line(model.start, model.puzzle.plies)
    for position in accumulate(line, Position.place, initial=model.start):
        if position.ply > model.position.ply:  # it goes on where it was, on a return to the page
            yield Wait(_SOLUTION_SECONDS)
            yield Send(Demonstrated(position))
