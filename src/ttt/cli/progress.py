"""A progress line for long work, on a terminal only."""

import sys

from ttt.meter import Meter, Search, T, finish

_QUIET_SECONDS = 0.3
_REFRESH_SECONDS = 0.1


def with_progress(search: Search[T], meter: Meter) -> T:
    if not _is_watched():
        return finish(search)
    due = _QUIET_SECONDS
    try:
        while True:
            next(search)
            if meter.seconds >= due:
                due = meter.seconds + _REFRESH_SECONDS
                show(f"Searching: {meter.nodes:,} nodes, {meter.seconds:.1f} s")
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        if due > _QUIET_SECONDS:
            show("")


def _is_watched() -> bool:
    return bool(sys.stderr) and sys.stderr.isatty()


def show(text: str) -> None:
    if _is_watched():
        print(f"\r{text}\x1b[K", end="", file=sys.stderr, flush=True)
