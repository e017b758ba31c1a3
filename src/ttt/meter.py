"""What all searches share: each is a generator that runs against a `Meter`.

A search yields every few nodes and returns its result. So the caller can drain it (`finish`), hold
it to a budget (`within`), run it in slices, read its progress from the meter, or cancel it by
dropping it. If the meter is `watched`, a textbook search yields every step that it takes.
"""

import math
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Step = TypeVar("Step")
Search: TypeAlias = Generator[None, None, T]

DEFAULT_SECONDS = 1.0
_NODES_A_SLICE = 32


class Meter:
    """A count of one search's nodes and time, against its budget. The clock starts at once."""

    def __init__(
        self,
        seconds: float = math.inf,
        nodes: float = math.inf,
        *,
        watched: bool = False,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.max_seconds = seconds
        self.max_nodes = nodes
        self.watched = watched
        self.nodes = 0
        self._clock = clock
        self._started = clock()

    @property
    def seconds(self) -> float:
        """The time that has passed since the meter was made."""
        return self._clock() - self._started

    def spent(self, share: float = 1.0) -> bool:
        """Return whether this share of the budget has been used, in nodes or in time."""
        return self.nodes >= share * self.max_nodes or self.seconds >= share * self.max_seconds

    def count(self) -> bool:
        """Count one node, and return whether it is time for the search to yield."""
        self.nodes += 1
        return self.watched or not self.nodes % _NODES_A_SLICE or self.nodes == self.max_nodes


def finish(search: Generator[object, None, T]) -> T:
    """Run a search to its end, and return its result."""
    try:
        while True:
            next(search)
    except StopIteration as stop:
        result: T = stop.value
        return result


def quietly(search: Generator[object, None, T]) -> Search[T]:
    """Run a textbook search with its pauses, but without the steps that it reports."""
    try:
        while True:
            next(search)
            yield None
    except StopIteration as stop:
        result: T = stop.value
        return result


def within(
    search: Generator[Step, None, T], meter: Meter, share: float = 1.0
) -> Generator[Step, None, T | None]:
    """Run a search until this share of the budget is spent, and return its result if it ends.

    Otherwise the result is None. The unfinished search is left where it was, and can be resumed.
    """
    return _while(search, lambda: not meter.spent(share))


def for_nodes(search: Search[T], meter: Meter, nodes: float) -> Search[T | None]:
    """Run a search for about this many more nodes, and return its result if it ends, or None."""
    limit = meter.nodes + nodes
    return _while(search, lambda: meter.nodes < limit)


def _while(
    search: Generator[Step, None, T], may_go_on: Callable[[], bool]
) -> Generator[Step, None, T | None]:
    """Run a search for as long as it may go on, and return its result if it ends, or None."""
    try:
        while may_go_on():
            yield next(search)
    except StopIteration as stop:
        result: T = stop.value
        return result
    return None


def in_turns(searches: Iterable[Search[object]]) -> Search[None]:
    """Give each search a slice in turn, until all have ended."""
    waiting = deque(searches)
    while waiting:
        for step in waiting[0]:
            waiting.rotate(-1)
            yield step
            break
        else:
            waiting.popleft()
            yield None  # Without this pause, many short searches would make one long slice.
