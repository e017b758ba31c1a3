"""Shares the main thread between drawing and jobs, in tasks too short to stall the page.

Pyodide runs all the callbacks that are due in one task, so only one is ever asked for.
"""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from random import Random

from ttt.ui.parts.jobs import Jobs, Send, Tools, Wait, Work

_DRAWING_SECONDS, _JOB_SECONDS = 0.008, 0.01


class Scheduler:
    def __init__(
        self, report: Callable[[object, object], None], fail: Callable[[Exception], None]
    ) -> None:
        """`report` is given a job's key, and the event that the job sends."""
        self._report, self._fail = report, fail
        self._tools = Tools(Random(), time.perf_counter)
        self.drawing: deque[Iterator[None]] = deque()  # changes to the DOM, which go before any job
        self._wanted: dict[object, Work[object]] = {}
        self._ready: deque[Iterator[float]] = deque()  # each yields the seconds to wait
        self._due: asyncio.Handle | None = None

    def draw(self, began: float = math.inf) -> None:
        """All that waits. Given when this task `began`, leave what does not fit to the next."""
        while self.drawing:
            if time.perf_counter() - began > _DRAWING_SECONDS:
                self._ask_for_a_task()
                return
            steps = self.drawing.popleft()  # off the queue, since a step may cause an event
            for _ in steps:
                self.drawing.appendleft(steps)
                break

    def run_only(self, jobs: Jobs[object]) -> None:
        """Stop what is no longer wanted, and start what is new. A finished job is not run again."""
        for key in self._wanted.keys() - jobs.keys():
            del self._wanted[key]
        for key in jobs:
            if key not in self._wanted:
                self._wanted[key] = work = jobs[key](self._tools)
                self._resume(self._while_wanted(key, work))

    def stop(self) -> None:
        self._wanted.clear()
        self.drawing.clear()
        if self._due:  # Firefox loses it, if the page is left and then revived by Back
            self._due.cancel()
            self._due = None

    def _while_wanted(self, key: object, work: Work[object]) -> Iterator[float]:
        slices = self._slices(key, work)
        with closing(work):
            while self._wanted.get(key) is work and (pause := next(slices, None)) is not None:
                yield pause
        while self._tools.litter:
            self._tools.litter.pop()
            yield 0

    def _slices(self, key: object, work: Work[object]) -> Iterator[float]:
        clock = self._tools.clock
        pause_at = clock() + _JOB_SECONDS
        for output in work:
            if isinstance(output, Send):
                yield 0  # drawing gets a slice of its own
                self._report(key, output.event)
            elif not isinstance(output, Wait) and clock() < pause_at:
                continue
            yield output.seconds if isinstance(output, Wait) else 0
            pause_at = clock() + _JOB_SECONDS

    def _resume(self, job: Iterator[float]) -> None:
        self._ready.append(job)
        self._ask_for_a_task()

    def _ask_for_a_task(self) -> None:
        self._due = self._due or asyncio.get_event_loop().call_soon(self._run_a_task)

    def _run_a_task(self) -> None:
        self._due = None
        try:
            if self.drawing:
                self.draw(time.perf_counter())
            elif self._ready:
                self._advance(self._ready.popleft())
        except Exception as error:
            self._fail(error)
        if self._ready:
            self._ask_for_a_task()

    def _advance(self, job: Iterator[float]) -> None:
        if (pause := next(job, None)) is None:
            return
        if pause > 0:
            asyncio.get_event_loop().call_later(pause, self._resume, job)
        else:
            self._ready.append(job)
