"""Runs jobs on the main thread, in slices short enough for the page to stay responsive."""

import asyncio
import time
from collections.abc import Callable
from random import Random

from ttt.ui.parts.work import Jobs, Send, Tools, Wait, Work

_SLICE_SECONDS = 0.01


class Runner:
    def __init__(self, fail: Callable[[Exception], None]) -> None:
        self._fail = fail
        self._tools = Tools(Random(), time.perf_counter)
        self._tasks: dict[object, asyncio.Future[None]] = {}

    def run_only(self, jobs: Jobs[object], send: Callable[[object], None]) -> None:
        """Stop what is no longer wanted, and start what is new. A finished job is not run again."""
        for key in self._tasks.keys() - jobs.keys():
            self._tasks.pop(key).cancel()
        for key in jobs.keys() - self._tasks.keys():
            self._tasks[key] = asyncio.ensure_future(self._run(jobs[key](self._tools), send))

    def stop(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    async def _run(self, work: Work[object], send: Callable[[object], None]) -> None:
        clock = self._tools.clock
        try:
            pause_at = clock() + _SLICE_SECONDS
            for output in work:
                if isinstance(output, Send):
                    await asyncio.sleep(0)  # drawing gets a slice of its own
                    send(output.event)
                elif not isinstance(output, Wait) and clock() < pause_at:
                    continue
                await asyncio.sleep(max(output.seconds, 0) if isinstance(output, Wait) else 0)
                pause_at = clock() + _SLICE_SECONDS
        except Exception as error:
            self._fail(error)
        finally:
            work.close()
            while self._tools.litter:
                self._tools.litter.pop()
                await asyncio.sleep(0)
