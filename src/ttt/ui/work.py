"""Work that takes time. The model says which jobs it wants, and the page runs them in slices.

A job that is no longer wanted is dropped at once. Should its answer arrive all the same, `update`
knows it by its epoch.
"""

from collections.abc import Callable, Generator
from random import Random
from typing import NamedTuple, TypeAlias

from ttt.search.meter import Meter, Search
from ttt.search.steps import Step
from ttt.ui.events import Event


class Tools(NamedTuple):
    """The page's chance and time, handed in so that tests can supply their own."""

    rng: Random
    clock: Callable[[], float]

    def meter(self, seconds: float) -> Meter:
        return Meter(seconds, clock=self.clock)


class Send(NamedTuple):
    event: Event


class Wait(NamedTuple):
    seconds: float


# Anything else that a job yields only marks a place where it can be paused.
Work: TypeAlias = Generator[Send | Wait | Step | None, None, None]

# Jobs by a key that changes whenever the job would.
Jobs: TypeAlias = dict[object, Callable[[Tools], Work]]

_REPORT_SECONDS = 0.15


def reporting(search: Search[object], tools: Tools, report: Callable[[], Event]) -> Work:
    """Run a search, with a report every so often and one at the end."""
    due = tools.clock() + _REPORT_SECONDS
    for _ in search:
        if tools.clock() < due:
            yield None
        else:
            yield Send(report())
            due = tools.clock() + _REPORT_SECONDS
    yield Send(report())
