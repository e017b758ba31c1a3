"""The lab's jobs: playing a search back, comparing searches, and timing this device."""

from collections.abc import Callable
from functools import partial

from ttt.game.position import Position
from ttt.search.alpha_beta import alpha_beta
from ttt.search.depth_first import depth_first
from ttt.search.exact.solver import Solver
from ttt.search.meter import Meter, Search
from ttt.search.values import lean, winner_of
from ttt.ui.events import LabProgressed
from ttt.ui.lab.model import SPEEDS, Compared, Lab, Measurement, Moved, Timed
from ttt.ui.work import Jobs, Send, Tools, Wait, Work, reporting

_RUSH_STEPS = 64
_TIMING_NODES = 20_000


def wanted(lab: Lab) -> Jobs:
    jobs: Jobs = {}
    if lab.motion == "playing":
        jobs["play", lab.tape, lab.step, lab.speed] = partial(_play, lab)
    elif lab.motion == "rushing":
        jobs["rush", lab.tape] = partial(_rush, lab)
    if lab.is_comparing:
        jobs["compare", lab.run] = partial(_compare, lab)
    elif lab.nodes_a_second is None:
        jobs["time"] = _time_device
    return jobs


def _play(lab: Lab, tools: Tools) -> Work:
    yield Wait(SPEEDS[lab.speed])
    yield Send(LabProgressed(Moved(lab.tape, lab.step + 1)))


def _rush(lab: Lab, tools: Tools) -> Work:
    step = lab.step

    def run() -> Search[None]:
        nonlocal step
        while not lab.tape.is_last(step):
            step = lab.tape.reach(step + _RUSH_STEPS)
            yield None

    yield from reporting(run(), tools, lambda: LabProgressed(Moved(lab.tape, step)))


def _compare(lab: Lab, tools: Tools) -> Work:
    results: list[Measurement] = []

    def run() -> Search[None]:
        for search in (depth_first, alpha_beta, _tuned):
            yield from _measuring(search, lab.compared_position, tools, results)

    yield from reporting(run(), tools, lambda: LabProgressed(Compared(lab.run, tuple(results))))


def _tuned(position: Position, meter: Meter) -> Search[int]:
    solver = Solver(position, meter)
    yield from solver.prove_distance()
    value = solver.value()
    return round(lean(value)) if value else 0


def _time_device(tools: Tools) -> Work:
    results: list[Measurement] = []
    for _ in _measuring(depth_first, Position(), tools, results):
        if results[0].nodes >= _TIMING_NODES and results[0].seconds:
            break
        yield None
    yield Send(LabProgressed(Timed(results[0].nodes / results[0].seconds)))


def _measuring(
    search: Callable[[Position, Meter], Search[int]],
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
