"""The lab's jobs: playing a search back, comparing orders and searches, and timing this device."""

import math
from collections.abc import Callable, Generator
from functools import partial
from typing import TypeAlias

from ttt.game.position import Position
from ttt.meter import Meter, Search, within
from ttt.search.searches import searches_of
from ttt.search.values import lean
from ttt.textbook.depth_first import depth_first
from ttt.textbook.minimax import alpha_beta
from ttt.textbook.score import Score
from ttt.textbook.steps import Steps
from ttt.ui.lab.model import MAX_COUNT, SPEEDS, Lab, Measurement
from ttt.ui.lab.plan import ORDERS, Plan
from ttt.ui.lab.trace import AHEAD, Recorder, Trace
from ttt.ui.lab.words import winner_of
from ttt.ui.parts.actions import message
from ttt.ui.parts.jobs import Job, Jobs, Send, Tools, Wait, Work, reporting

_TIMING_NODES = 20_000
_STEPS_AT_A_TIME = 8


@message
class Ticked:
    """While playing, the pause after a step is over."""


@message
class Counted:
    counts: tuple[int, ...]


@message
class Compared:
    results: tuple[Measurement, ...]


@message
class Timed:
    nodes_a_second: float


Report: TypeAlias = Ticked | Trace | Counted | Compared | Timed


def wanted(lab: Lab) -> Jobs[Report]:
    jobs: dict[object, Job[Report]] = {}
    trace = lab.trace
    if lab.motion == "rushing":
        jobs["rush", trace.plan.key] = partial(_record, lab, math.inf)
    elif not trace.is_complete and trace.last - lab.step < AHEAD // 2:
        jobs["record", trace.plan.key, trace.last] = partial(_record, lab, trace.last + AHEAD)
    if lab.motion == "playing":
        # With the trace's end in the key, a tick that found no next frame is made again.
        jobs["play", trace.plan.key, lab.step, trace.last, lab.speed] = partial(_play, lab)
    if lab.plan.is_ordered and len(lab.counts) < len(ORDERS):
        jobs["count", lab.counted] = partial(_count, lab.counted)
    if lab.is_comparing:
        jobs["compare", lab.compared_position] = partial(_compare, lab)
    elif lab.nodes_a_second is None:
        jobs["time"] = _time_device
    return jobs


def _play(lab: Lab, tools: Tools) -> Work[Report]:
    yield Wait(SPEEDS[lab.speed])
    yield Send(Ticked())


def _record(lab: Lab, until: float, tools: Tools) -> Work[Report]:
    """Carry on with the search that the last job left, unless that has run past the step."""
    trace = lab.trace
    make = partial(Recorder, trace.plan)
    recorder = tools.kept(trace.plan.key, make, lambda left: left.trace().first <= lab.step)

    def run() -> Search[None]:
        while recorder.made <= until and not recorder.is_complete:
            recorder.advance(_STEPS_AT_A_TIME)
            yield None

    yield from reporting(run(), tools, recorder.trace)


def _count(plan: Plan, tools: Tools) -> Work[Report]:
    counts: list[int] = []
    assert plan.entry.walk
    for order in ORDERS:
        meter = Meter(nodes=MAX_COUNT)
        yield from (None for _ in within(plan.entry.walk(plan._replace(order=order), meter), meter))
        counts.append(meter.nodes)
        yield Send(Counted(tuple(counts)))


def _compare(lab: Lab, tools: Tools) -> Work[Report]:
    results: list[Measurement] = []

    def run() -> Search[None]:
        for search in (depth_first, _pruning, _tuned):
            yield from _measuring(search, lab.compared_position, tools, results)

    yield from reporting(run(), tools, lambda: Compared(tuple(results)))


def _pruning(position: Position, meter: Meter) -> Steps[Score]:
    score, _ = yield from alpha_beta(position, position.rules.size, lambda _: 0, meter)
    return score


def _tuned(position: Position, meter: Meter) -> Search[Score]:
    solver = searches_of(position.rules).solver(position, meter)
    yield from solver.prove_distance()
    value = solver.value()
    return Score(lean(value) if value else 0)


def _time_device(tools: Tools) -> Work[Report]:
    results: list[Measurement] = []
    for _ in _measuring(depth_first, Position(), tools, results):
        if results[0].nodes >= _TIMING_NODES and results[0].seconds:
            break
        yield None
    yield Send(Timed(results[0].nodes / results[0].seconds))


def _measuring(
    search: Callable[[Position, Meter], Generator[object, None, Score]],
    position: Position,
    tools: Tools,
    results: list[Measurement],
) -> Search[None]:
    """Keep the search's figures up to date as the last result. Pauses are left out of its time."""
    meter, seconds = Meter(), 0.0
    running = search(position, meter)
    results.append(Measurement(0, seconds))
    while not results[-1].winner:
        resumed, winner = tools.clock(), None
        try:
            next(running)
        except StopIteration as stop:
            winner = winner_of(stop.value)
        seconds += tools.clock() - resumed
        results[-1] = Measurement(meter.nodes, seconds, winner)
        yield None
