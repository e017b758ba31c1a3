"""All the processes of one command, which end with it however it ends."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import takewhile
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any, Self, TypeVar

from ttt.game.errors import GameError

Task = TypeVar("Task")

_ENDINGS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]
# The server imports these once, so that the processes forked from it need not.
_PRELOADED = ["ttt.cli.main", "ttt.bots.host", "multiprocessing.popen_forkserver", "pkgutil"]
_WAKE_SECONDS = 0.2  # A thread that waits without end would miss Ctrl-C on Windows.


class Processes:
    """A context in which to start processes. Ctrl-C, SIGTERM and a closed terminal end them all.

    Those signals then raise `KeyboardInterrupt`. If there are to be `many` processes, they are
    forked from a server, which is far quicker. Otherwise each is a whole Python of its own.
    """

    def __init__(self, *, many: bool = False) -> None:
        method = "forkserver" if many and sys.platform != "win32" else "spawn"
        self._context: Any = multiprocessing.get_context(method)
        self._context.set_forkserver_preload(_PRELOADED)
        self._running: set[BaseProcess] = set()
        self._lock = threading.RLock()
        self._is_in_parallel = False
        self.is_stopped = False

    def __enter__(self) -> Self:
        # A set then keeps its order from run to run, and no file of this folder hides a module.
        os.environ.update(PYTHONHASHSEED="0", PYTHONSAFEPATH="1")
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # Its start would let the signals through later.
        heeded = (each for each in _ENDINGS if signal.getsignal(each) != signal.SIG_IGN)
        self._handlers = {each: signal.signal(each, self._on_signal) for each in heeded}
        return self

    def __exit__(self, *error: object) -> None:
        self._stop()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def start(self, target: Callable[..., None], *arguments: object) -> BaseProcess:
        with self._undisturbed():
            if self.is_stopped:
                raise KeyboardInterrupt
            process: BaseProcess = self._context.Process(target=target, args=arguments)
            try:
                process.start()
            except (OSError, EOFError) as error:
                raise GameError(f"a player's process could not be started: {error}") from None
            self._running.add(process)
            return process

    def end(self, process: BaseProcess) -> None:
        """End a process and all that it has started."""
        with self._undisturbed():
            if process in self._running:
                self._running.remove(process)
                process.kill()
                if sys.platform != "win32" and process.pid:
                    with suppress(ProcessLookupError, PermissionError):  # It may lead no group.
                        os.killpg(process.pid, signal.SIGKILL)

    def exit_status(self, process: BaseProcess) -> int | None:
        """Return the status of a process that has just ended."""
        with self._undisturbed():  # If two threads ask at once, one of them gets a false answer.
            process.join(_WAKE_SECONDS)
            return process.exitcode

    def in_parallel(self, work: Callable[[Task], None], tasks: Iterable[Task], jobs: int) -> None:
        """Do the tasks in so many threads, each of which mostly waits for a process.

        Meanwhile a signal raises nothing in this thread, which might leave a lock held. It ends the
        processes, and each thread then raises `KeyboardInterrupt` at a point of its own.
        """
        self._is_in_parallel = True
        try:
            with ThreadPoolExecutor(jobs) as pool:
                try:
                    wanted = takewhile(lambda task: not self.is_stopped, tasks)
                    for future in [pool.submit(work, task) for task in wanted]:
                        while not wait([future], _WAKE_SECONDS).done:
                            pass
                        future.result()
                except BaseException:
                    self._stop()
                    pool.shutdown(cancel_futures=True)
                    raise
        finally:
            self._is_in_parallel = False
        if self.is_stopped:
            raise KeyboardInterrupt

    def _on_signal(self, number: int, frame: object) -> None:
        self._stop()
        if not self._is_in_parallel:
            raise KeyboardInterrupt

    def _stop(self) -> None:
        self.is_stopped = True
        with self._undisturbed():
            for process in list(self._running):
                self.end(process)

    @contextmanager
    def _undisturbed(self) -> Iterator[None]:
        """Keep out signals and other threads. A new process begins with the signals held too."""
        if sys.platform != "win32":
            held = signal.pthread_sigmask(signal.SIG_BLOCK, _ENDINGS)
        try:
            with self._lock:
                yield
        finally:
            if sys.platform != "win32":
                signal.pthread_sigmask(signal.SIG_SETMASK, held)


def cores() -> int:
    """Return the number of processors that this program may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
