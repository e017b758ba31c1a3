"""Work that takes time. The model says which jobs it wants, and the page runs them in slices.

A job that is no longer wanted is dropped at once. Modules are loaded late by jobs too, one to a
slice, and code that needs such a module imports it inside the function.
"""

import gc
import math
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from ttt.game.rules import Rules
from ttt.meter import Meter, Search
from ttt.ui.parts.actions import message

E = TypeVar("E")
E_co = TypeVar("E_co", covariant=True)
T = TypeVar("T")
_REPORT_SECONDS = 0.15
_SEARCHES = (
    *("search.solver", "search.searches"),
    *("players.best", "analysis.wording"),
)


class Worker:
    """A second Python, for code that may never return. All that it says arrives in `inbox`."""

    def __init__(self) -> None:
        self.inbox = deque[str]()
        self.key: object = None  # This says whose code it holds.
        self.wake: Callable[[], None] = lambda: None  # This ends the pause of the job that waits.

    def post(self, text: str) -> None:
        raise NotImplementedError

    def end(self) -> None:
        raise NotImplementedError


class Tools:
    """The page's chance, time and workers, handed in so that tests can supply their own."""

    def __init__(
        self, rng: Random, clock: Callable[[], float], start_worker: Callable[[], Worker] = Worker
    ) -> None:
        self.rng, self.clock, self.start_worker = rng, clock, start_worker
        self.idle_workers: list[Worker] = []
        self._kept: tuple[object, Any] | None = None
        self.litter: list[object] = []  # for the runner to free, a piece at a time

    def meter(self, seconds: float = math.inf) -> Meter:
        return Meter(seconds, clock=self.clock)

    @contextmanager
    def freeing(self, pieces: Iterable[object]) -> Iterator[None]:
        """For a job whose table may grow so large that freeing it at once would stall the page."""
        try:
            yield
        finally:
            self.litter += filter(None, pieces)

    def kept(self, key: object, make: Callable[[], T], is_fit: Callable[[T], bool]) -> T:
        """Something running that one job leaves for the next. Only one thing is kept."""
        if not self._kept or self._kept[0] != key or not is_fit(self._kept[1]):
            self._kept = key, make()
        thing: T = self._kept[1]
        return thing


@message
class Send(Generic[E_co]):
    event: E_co


@message
class Wait:
    """Pause for so long, or until this worker says something."""

    seconds: float
    worker: Worker | None = None


# None only marks a place where it can be paused.
Work: TypeAlias = Generator[Send[E] | Wait | None, None, None]

Job: TypeAlias = Callable[[Tools], Work[E]]

# Jobs by a key that changes whenever the job would.
Jobs: TypeAlias = Mapping[object, Job[E]]


def reporting(
    search: Iterable[Wait | None],
    tools: Tools,
    report: Callable[[], E],
    seconds: float = _REPORT_SECONDS,
) -> Work[E]:
    """Run a search, with a report every so often and one at the end, if there is news."""
    due, sent = tools.clock() + seconds, None
    for pause in search:
        yield pause
        if tools.clock() >= due:
            if (news := report()) != sent:
                yield Send(sent := news)
            due = tools.clock() + seconds
    yield Send(report())


def uncollected(search: Search[T]) -> Search[T]:
    """For a search of about a second. The collector would walk its tree, and stall the page."""
    gc.disable()
    try:
        return (yield from search)
    finally:
        gc.enable()


def loading(modules: Iterable[str]) -> Generator[None, None, None]:
    for name in modules:
        yield None
        import_module(name)


def loading_searches(rules: Rules) -> Generator[None, None, None]:
    """Import the searches of a game and build their tables, a piece to each slice."""
    yield from loading([*(f"ttt.{name}" for name in _SEARCHES), *rules.parts.slow_imports])
    from ttt.search.searches import searches_of

    yield None
    yield from searches_of(rules).prepare()
    yield None
