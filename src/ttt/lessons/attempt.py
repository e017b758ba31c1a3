"""What a student's search did on one case, and what follows from that.

No one right search is taken as the model. The leaves that were read must prove the value, and none
may be read after a cut was due in the order that the code itself took.
"""

import math
from collections.abc import Callable
from functools import cached_property
from numbers import Real
from typing import Any, NamedTuple

from ttt.game.errors import shown
from ttt.lessons.cases import Case
from ttt.lessons.verdict import FailedError, Student
from ttt.textbook.number_tree import Path, Tree


class Needless(NamedTuple):
    """A leaf that was read after a cut was due, and the window at the node that had to cut."""

    leaf: Path
    node: Path
    alpha: float
    beta: float


class Attempt:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.calls: list[Path | None] = []  # These are the positions that were given to `score`.
        self.value = math.nan

    def run(self, student: Student) -> "Attempt":
        """Call the student's function. Raise a `FailedError` unless it returns a number."""
        case = self.case

        def score(position: Any) -> float:
            if not isinstance(position, type(case.root)):
                raise TypeError(f"score takes a position, and was given {shown(position)}")
            self.calls.append(case.path_of(position))
            return case.score(position)

        value = student(case.root, case.depth, score)
        if value is None:
            raise FailedError(
                "It returned None, and no value. Every way through it needs a return."
            )
        if not isinstance(value, Real):
            raise FailedError(f"It returned {shown(value)}. Return the value alone, as a number.")
        self.value = float(value)
        return self

    @cached_property
    def read(self) -> list[Path]:
        """The leaves that were read, in order. To score moves so as to sort them is no read."""
        case, calls, found, index = self.case, self.calls, dict[Path, None](), 0
        while index < len(calls):
            path = calls[index]
            family = case.below(path[:-1]) if path and len(path) < case.depth else []
            is_whole = family and set(calls[index : index + len(family)]) == set(family)
            is_read_again = any(each in family for each in calls[index + len(family) :][:1])
            if is_whole and (is_read_again or not all(map(case.is_leaf, family))):
                index += len(family)
                continue
            if path is not None and case.is_leaf(path):
                found[path] = None
            index += 1
        return list(found)

    @cached_property
    def _first_read(self) -> dict[Path, int]:
        """For each node, the number of the first leaf that was read below it."""
        numbered = reversed(list(enumerate(self.read)))
        return {leaf[:end]: number for number, leaf in numbered for end in range(len(leaf) + 1)}

    def in_order(self, path: Path) -> list[Path]:
        """Return a node's children in the order that the code took, and then those that it left."""
        return sorted(self.case.below(path), key=lambda at: self._first_read.get(at, math.inf))

    def visited(self, path: Path) -> list[Path]:
        """Return those of a node's children below which a leaf was read, in order."""
        return [child for child in self.in_order(path) if child in self._first_read]

    def minimax(self, leaf: Callable[[Path], float] | None = None, path: Path = ()) -> float:
        """Return the true value, or the value if the leaves had these numbers."""
        if self.case.is_leaf(path):
            return leaf(path) if leaf else self.number(path)
        pick = max if self.case.is_max(path) else min
        return pick(self.minimax(leaf, child) for child in self.case.below(path))

    def number(self, path: Path) -> float:
        tree: Any = self.case.tree
        for rank in path:
            tree = tree[rank]
        return float(tree)

    def skipped(self) -> Path | None:
        """Return a leaf that was never scored and could have changed the value, if there is one."""
        states = self.case.states
        known = {states[path] for path in self.calls if path is not None}

        def bound(unknown: float) -> float:
            return self.minimax(lambda at: self.number(at) if states[at] in known else unknown)

        if bound(-math.inf) == bound(math.inf):
            return None
        due: list[Path] = []
        self._textbook((), -math.inf, math.inf, due)
        return next(leaf for leaf in due if states[leaf] not in known)

    def _textbook(self, path: Path, alpha: float, beta: float, read: list[Path]) -> float:
        """Search by alpha-beta in the code's own order, and add each leaf to `read`."""
        if self.case.is_leaf(path):
            read.append(path)
            return self.number(path)
        is_max = self.case.is_max(path)
        for child in self.in_order(path):
            value = self._textbook(child, alpha, beta, read)
            alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
            if alpha >= beta:
                break
        return alpha if is_max else beta

    def needless(self, *, inherits: bool = True) -> list[Needless]:
        """Return the cuts that were missed.

        The measure is the right search that cuts least, which fails hard and never cuts on a tie.
        Unless it `inherits`, a node knows only its parent's bound.
        """
        missed = []

        def search(path: Path, alpha: float, beta: float) -> None:
            is_max = self.case.is_max(path)
            if not inherits:
                alpha, beta = (-math.inf, beta) if is_max else (alpha, math.inf)
            for child in self.visited(path):
                if alpha > beta:
                    missed.append(Needless(self.read[self._first_read[child]], path, alpha, beta))
                    break
                search(child, alpha, beta)
                value = self.minimax(path=child)
                if not self.case.is_leaf(child):  # To fail hard is to return no more than a bound.
                    value = min(max(value, alpha), beta)
                alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))

        search((), -math.inf, math.inf)
        return missed

    def reordered(self, path: Path = ()) -> Tree:
        """Return the tree with each node's children in the order that the code took."""
        return tuple(map(self.reordered, self.in_order(path))) or self.number(path)

    def place_of(self, path: Path) -> Path:
        """Return where a node is in that tree."""
        return tuple(self.in_order(path[:end]).index(path[: end + 1]) for end in range(len(path)))
