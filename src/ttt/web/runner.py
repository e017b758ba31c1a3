"""Runs the jobs that are wanted, in slices."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from random import Random

from ttt.ui.parts.jobs import Jobs, Send, Tools, Wait, Work
from ttt.web.turns import Turns

_SLICE_SECONDS = 0.01


class Runner:
    def __init__(self, turns: Turns) -> None:
        self._turns = turns
        self._tools = Tools(Random(), time.perf_counter)
        self._wanted: dict[object, Work[object]] = {}

    def run_only(self, jobs: Jobs[object], send: Callable[[object], None]) -> None:
        """Stop what is no longer wanted, and start what is new. A finished job is not run again."""
        for key in self._wanted.keys() - jobs.keys():
            del self._wanted[key]
        for key in jobs.keys() - self._wanted.keys():
            self._wanted[key] = work = jobs[key](self._tools)
            self._turns.run(self._while_wanted(key, work, send))

    def stop(self) -> None:
        self._wanted.clear()

    def _while_wanted(
        self, key: object, work: Work[object], send: Callable[[object], None]
    ) -> Iterator[float]:
        slices = self._slices(work, send)
        with closing(work):
            while self._wanted.get(key) is work and (pause := next(slices, None)) is not None:
                yield pause
        while self._tools.litter:
            self._tools.litter.pop()
            yield 0

    def _slices(self, work: Work[object], send: Callable[[object], None]) -> Iterator[float]:
        clock = self._tools.clock
        pause_at = clock() + _SLICE_SECONDS
        for output in work:
            if isinstance(output, Send):
                yield 0  # drawing gets a slice of its own
                send(output.event)
            elif not isinstance(output, Wait) and clock() < pause_at:
                continue
            yield output.seconds if isinstance(output, Wait) else 0
            pause_at = clock() + _SLICE_SECONDS
