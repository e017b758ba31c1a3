"""A worker, on loan to one person's code for as long as a job needs it."""

from collections.abc import Callable
from typing import Any

from ttt.referee.faults import FaultError, LateError, Place
from ttt.referee.seats import Pausing
from ttt.ui.parts.jobs import Tools, Wait, Work, Worker
from ttt.ui.running import messages
from ttt.ui.running.messages import Begun, Done, Faulted, Printed, Reached

_TICK_SECONDS = 0.1  # A job that waits for a worker looks at the clock this often.
_MOST_IDLE = 2


class FatalError(FaultError):
    """A person's code has brought its worker down."""


def keeping_a_spare(tools: Tools) -> Work[Any]:
    """Start a worker unless one is idle, so that the first press need not wait for it."""
    yield None
    if not tools.idle_workers:
        tools.idle_workers.append(tools.start_worker())


class Sandbox:
    """A worker with a clean Python. `hear` is given all that is printed there.

    With a `key`, it is the worker that last had that key, just as it was left, if that is idle.
    """

    def __init__(self, tools: Tools, hear: Callable[[str], None], key: object = None) -> None:
        self._tools, self._hear, self._is_busy = tools, hear, False
        idle = tools.idle_workers
        kept = [worker for worker in idle if key and worker.key == key]
        self.is_fresh = not kept
        self._worker: Worker = (kept or idle or [tools.start_worker()])[0]
        if self._worker in idle:
            idle.remove(self._worker)
        if self.is_fresh:
            self._worker.key = key
            self._worker.post(messages.RESET)

    def ask(self, request: messages.Request, seconds: float) -> Pausing[Done]:
        """Return the answer, or raise a `FaultError` if the code fails or takes too long."""
        worker, clock = self._worker, self._tools.clock
        self._is_busy = True
        worker.post(messages.encode(request))
        # A worker may still be starting when it gets its first request, and that time is not lost.
        began = clock() if isinstance(request, messages.Move) else None
        places: tuple[Place, ...] = ()
        while True:
            while worker.inbox:
                match messages.decode(worker.inbox.popleft()):
                    case Begun():
                        began = clock()
                    case Printed(text):
                        self._hear(text)
                    case Reached(file, line):
                        places = (Place(file, line, "<module>"),)
                    case Done() as done if done.seconds <= seconds:
                        self._is_busy = False
                        return done
                    case Done():
                        self._is_busy = False
                        raise LateError.after(seconds, places)
                    case Faulted(cause, found, is_fatal):
                        self._is_busy = is_fatal
                        kind = FatalError if is_fatal else FaultError
                        raise kind(cause, tuple(Place(*place) for place in found))
            # The worker's own clock is the judge of an answer that comes, so there is some grace.
            if began is not None and clock() - began > seconds + 5 * _TICK_SECONDS:
                raise LateError.after(seconds, places)
            yield Wait(_TICK_SECONDS, worker)

    def close(self) -> None:
        """Give the worker back. Only ending it can stop code that is still running."""
        idle = self._tools.idle_workers
        if self._is_busy or len(idle) >= _MOST_IDLE:
            self._worker.end()
        else:
            idle.append(self._worker)
        if not idle:
            idle.append(self._tools.start_worker())
