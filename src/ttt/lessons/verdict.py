"""What a check finds, and how it calls a student's function."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

from ttt.referee.faults import FaultError, LateError, Naming, fault_of

Path = tuple[int, ...]

_SEARCHES = (
    "ttt.textbook.minimax",
    "ttt.textbook.mcts",
    "ttt.textbook.depth_first",
    "ttt.search.",
    "ttt.library.",
    "ttt.players.",
)
_FIRST_WATCHED, _THEN_EVERY = 12, 10  # Watching a call slows it, so only some are watched.


class Board(NamedTuple):
    """A position on which the code went wrong."""

    game: str
    moves: str
    played: int | None = None
    right: tuple[int, ...] = ()


class Searched(NamedTuple):
    """A tree on which the code went wrong, with each node's children in the order that it took."""

    tree: str
    turn: str
    read: tuple[Path, ...]  # It called `score` on these leaves.
    returned: float | None
    culprit: Path | None = None  # It should have read this leaf, or need not have.


class Verdict(NamedTuple):
    passed: bool
    reason: str
    line: int | None = None
    board: Board | None = None
    searched: Searched | None = None

    @classmethod
    def from_lists(cls, fields: list[Any]) -> "Verdict":
        """Return the verdict that was written as JSON, which turns each tuple into a list."""

        def as_tuples(value: Any) -> Any:
            return tuple(map(as_tuples, value)) if isinstance(value, list) else value

        passed, reason, line, board, searched = as_tuples(fields)
        return cls(passed, reason, line, board and Board(*board), searched and Searched(*searched))


class FailedError(Exception):
    """This ends a check at the first case that fails."""

    def __init__(self, reason: str, line: int | None = None, **case: Any) -> None:
        super().__init__(reason)
        self.verdict = Verdict(False, reason, line, **case)

    def on(self, **case: Any) -> "FailedError":
        """Return the same failure, with the case on which it happened."""
        return FailedError(self.verdict.reason, self.verdict.line, **case)


def reason_for(fault: FaultError) -> str:
    """Return what a verdict says of code that has failed, or has run out of time."""
    where = f" at line {fault.line}" if fault.line else ""
    if isinstance(fault, LateError):
        return f"It was still running{where} when its time ran out. Does it loop?"
    return f"It failed{where}: {fault.sentence}"


class Student:
    """A student's function. A call raises a `FailedError` if it fails or uses our searches."""

    def __init__(self, function: Callable[..., Any], naming: Naming) -> None:
        self._function, self._naming, self._calls = function, naming, 0
        self._has_borrowed = False

    def __call__(self, *arguments: object) -> Any:
        self._calls += 1
        earlier = sys.getprofile()
        if self._calls <= _FIRST_WATCHED or not self._calls % _THEN_EVERY:
            sys.setprofile(self._watch)
        try:
            answer = self._function(*arguments)
        except BaseException as error:
            sys.setprofile(earlier)
            if isinstance(error, MemoryError):
                raise
            self._refuse_borrowing()
            fault = fault_of(error, self._naming)
            raise FailedError(reason_for(fault), fault.line) from None
        sys.setprofile(earlier)
        self._refuse_borrowing()
        return answer

    def _watch(self, frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_globals.get("__name__", "").startswith(_SEARCHES):
            self._has_borrowed = True

    def _refuse_borrowing(self) -> None:
        if self._has_borrowed:
            raise FailedError(
                "It hands the work to the library's own search. Write that part yourself."
            )
