"""Shares the main thread between drawing and jobs, in tasks too short to stall the page.

Pyodide runs all the callbacks that are due in one task, so only one is ever asked for.
"""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from random import Random

from ttt.ui.parts.jobs import Jobs, Send, Tools, Wait, Work, Worker

_DRAWING_SECONDS, _JOB_SECONDS = 0.008, 0.01

_Slices = Iterator[Wait]  # This is a job that is running. It yields the pause after each slice.


class Scheduler:
    def __init__(
        self,
        report: Callable[[object, object], None],
        fail: Callable[[Exception], None],
        start_worker: Callable[[], Worker] = Worker,
    ) -> None:
        """`report` is given a job's key, and the event that the job sends."""
        self._report, self._fail = report, fail
        self._tools = Tools(Random(), time.perf_counter, start_worker)
        self.drawing: deque[Iterator[None]] = deque()  # changes to the DOM, which go before any job
        self._wanted: dict[object, Work[object]] = {}
        self._running: dict[object, _Slices] = {}
        self._ready: deque[_Slices] = deque()
        self._waiting: dict[_Slices, asyncio.TimerHandle] = {}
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
            # One that waits ends before a new one begins, which may need its worker.
            self._wake(self._running.pop(key))
        for key in jobs:
            if key not in self._wanted:
                self._wanted[key] = work = jobs[key](self._tools)
                self._running[key] = self._while_wanted(key, work)
                self._resume(self._running[key])

    def stop(self) -> None:
        self._wanted.clear()
        self.drawing.clear()
        if self._due:  # Firefox loses it, if the page is left and then revived by Back
            self._due.cancel()
            self._due = None

    def _while_wanted(self, key: object, work: Work[object]) -> _Slices:
        slices = self._slices(key, work)
        with closing(work):
            while self._wanted.get(key) is work and (pause := next(slices, None)) is not None:
                yield pause
        while self._tools.litter:
            self._tools.litter.pop()
            yield Wait(0)

    def _slices(self, key: object, work: Work[object]) -> _Slices:
        clock = self._tools.clock
        pause_at = clock() + _JOB_SECONDS
        for output in work:
            if isinstance(output, Send):
                yield Wait(0)  # drawing gets a slice of its own
                self._report(key, output.event)
            elif not isinstance(output, Wait) and clock() < pause_at:
                continue
            yield output if isinstance(output, Wait) else Wait(0)
            pause_at = clock() + _JOB_SECONDS

    def _wake(self, job: _Slices) -> None:
        if timer := self._waiting.pop(job, None):
            timer.cancel()
            self._resume(job)

    def _resume(self, job: _Slices) -> None:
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

    def _advance(self, job: _Slices) -> None:
        if (pause := next(job, None)) is None:
            return
        if pause.seconds <= 0 or (pause.worker and pause.worker.inbox):
            self._ready.append(job)
            return
        self._waiting[job] = asyncio.get_event_loop().call_later(pause.seconds, self._wake, job)
        if pause.worker:
            pause.worker.wake = partial(self._wake, job)
