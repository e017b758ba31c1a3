"""A running search, and the stretch of its frames that the lab holds."""

from collections import deque
from itertools import islice
from typing import NamedTuple

from ttt.ui.diagrams.tracer import Frame
from ttt.ui.lab.plan import Plan

MEMORY = 2000  # Back can undo so many steps.
AHEAD = 64  # So many steps are recorded before they are asked for.


class Trace(NamedTuple):
    plan: Plan
    first: int  # This is the step of the first frame.
    frames: tuple[Frame, ...]

    @property
    def last(self) -> int:
        return self.first + len(self.frames) - 1

    @property
    def is_complete(self) -> bool:
        return bool(self.frames[-1].verdict)


class Recorder:
    """A running search and its latest frames. It changes, so only a job may hold one."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._frames = plan, plan.frames()
        self._recent: deque[Frame] = deque(maxlen=MEMORY + 2 * AHEAD)
        self.made = 0
        self.advance(AHEAD)

    @property
    def is_complete(self) -> bool:
        return bool(self._recent[-1].verdict)

    def advance(self, steps: int) -> None:
        for frame in islice(self._frames, steps):
            self._recent.append(frame)
            self.made += 1

    def trace(self) -> Trace:
        return Trace(self._plan, self.made - len(self._recent), tuple(self._recent))
