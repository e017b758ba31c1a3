"""Times a bot's move in such a way that a busy machine does not make it late.

A bot is charged for the time that it works, and for the time that it sleeps or waits for something
of its own. It is not charged for the time that it waits for a processor.
"""

import os
import time
from contextlib import suppress
from typing import NamedTuple

_GRACE_SECONDS = 0.1  # Sleep cannot be told from a stall of the whole machine that is this short.
_WAIT_FOR_WORK = 9  # Where the system reports no wait, it is taken as so many times the work.


class Reading(NamedTuple):
    """Three clocks, in seconds."""

    passed: float
    worked: float
    waited: float


class Stopwatch:
    """Each thread that may hold up the bot calls `include_this_thread` first."""

    def __init__(self) -> None:
        self._reports: list[int] = []

    def include_this_thread(self) -> None:
        with suppress(OSError):  # Only Linux reports how long a thread has waited for a processor.
            self._reports.append(os.open("/proc/thread-self/schedstat", os.O_RDONLY))

    def read(self) -> Reading:
        worked = time.process_time()
        waits = [int(os.pread(report, 100, 0).split()[1]) / 1e9 for report in self._reports]
        return Reading(
            time.perf_counter(), worked, sum(waits) if waits else _WAIT_FOR_WORK * worked
        )

    def is_over(self, limit: float, began: Reading) -> bool:
        """Return whether more than `limit` is to be charged since an earlier reading."""
        if time.perf_counter() - began.passed <= limit:
            return False
        passed, worked, waited = (now - then for now, then in zip(self.read(), began, strict=True))
        return worked > limit or passed - waited > limit + _GRACE_SECONDS
