"""Shares the main thread between drawing and jobs, in tasks too short to stall the page.

Pyodide runs all the callbacks that are due in one task, so only one is ever asked for.
"""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

_SLICE_SECONDS = 0.008


class Turns:
    def __init__(self, fail: Callable[[Exception], None]) -> None:
        self._fail = fail
        self.chores: list[Callable[[], None]] = []  # changes to the DOM, which come before any job
        self._jobs: deque[Iterator[float]] = deque()
        self._is_due = False

    def do_chores(self, began: float = math.inf) -> None:
        """All that wait. Given when this task `began`, leave what does not fit to the next."""
        while self.chores:
            if time.perf_counter() - began > _SLICE_SECONDS:
                self._ask_for_a_turn()
                return
            self.chores.pop(0)()

    def step_through(self, steps: Iterator[None]) -> None:
        """A chore that may be paused wherever `steps` yields."""
        for _ in steps:
            self.chores.insert(0, partial(self.step_through, steps))
            return

    def run(self, job: Iterator[float]) -> None:
        """Each turn takes it one step on, and it yields the seconds to wait before the next."""
        self._jobs.append(job)
        self._ask_for_a_turn()

    def _ask_for_a_turn(self) -> None:
        if not self._is_due:
            self._is_due = True
            asyncio.get_event_loop().call_soon(self._take_a_turn)

    def _take_a_turn(self) -> None:
        self._is_due = False
        try:
            if self.chores:
                self.do_chores(time.perf_counter())
            elif self._jobs:
                self._advance(self._jobs.popleft())
        except Exception as error:
            self._fail(error)
        if self._jobs:
            self._ask_for_a_turn()

    def _advance(self, job: Iterator[float]) -> None:
        if (pause := next(job, None)) is None:
            return
        if pause > 0:
            asyncio.get_event_loop().call_later(pause, self.run, job)
        else:
            self._jobs.append(job)
