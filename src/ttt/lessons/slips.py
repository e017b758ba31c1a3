"""The known slips. One is named only if it explains what the code does on many trees."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from operator import itemgetter
from typing import NamedTuple

from ttt.lessons.attempt import Attempt
from ttt.lessons.cases import trees
from ttt.lessons.verdict import FailedError, Student
from ttt.textbook.number_tree import Path

Pick = Callable[[list[float]], float]


class Slip(NamedTuple):
    """Minimax with one thing changed. A sign is 1 where X is to move, and -1 where O is."""

    words: str
    for_x: Pick = max
    for_o: Pick = min
    leaf: Callable[[float, int], float] = lambda number, sign: number
    root: Callable[[float, int], float] = lambda value, sign: value

    def value(self, attempt: Attempt, path: Path = ()) -> float:
        sign = 1 if attempt.case.is_max(path) else -1
        if attempt.case.is_leaf(path):
            value = self.leaf(attempt.number(path), sign)
        else:
            tried = attempt.visited(path) if self.for_x is _LAST else []  # A cut ends the moves.
            values = [self.value(attempt, child) for child in tried or attempt.in_order(path)]
            value = self.for_x(values) if sign > 0 else self.for_o(values)
        return value if path else self.root(value, sign)


_FIRST, _LAST = itemgetter(0), itemgetter(-1)
_NOT_TURNED = "A sign is not turned"
_FOR_THE_MOVER = "so the value is for the side to move, and not for X"
_SLIPS = (
    Slip("Both sides take the highest value, but O wants the lowest.", for_o=max),
    Slip("Both sides take the lowest value, but X wants the highest.", for_x=min),
    Slip("The sides are swapped: X wants the highest value, and O the lowest.", min, max),
    Slip(f"{_NOT_TURNED} at the top, {_FOR_THE_MOVER}.", root=lambda value, sign: sign * value),
    Slip(
        f"{_NOT_TURNED} at the leaves: score is always for X, whoever is to move.",
        leaf=lambda number, sign: sign * number,
    ),
    Slip(
        f"{_NOT_TURNED} at the leaves or at the top: score and the value are both for X.",
        leaf=lambda number, sign: sign * number,
        root=lambda value, sign: sign * value,
    ),
    Slip(
        f"{_NOT_TURNED} as a value is passed up: what is good for one side is bad for the other.",
        for_o=max,
        leaf=lambda number, sign: sign * number,
        root=lambda value, sign: sign * value,
    ),
    Slip(
        "The best value so far starts at 0. Start it at -inf for X, and at inf for O.",
        lambda values: max(0, *values),
        lambda values: min(0, *values),
    ),
    Slip("It returns after the first move. Is a return inside the loop?", _FIRST, _FIRST),
    Slip("It returns the value of the last move, and not the best.", _LAST, _LAST),
)


def of_value(student: Student, failed: Attempt) -> str:
    """Return the slip behind a wrong value, or nothing if none is known."""
    case = failed.case
    if None in failed.calls:
        return "It looks beyond the depth limit. Pass depth - 1 down, and stop at 0."
    attempts = [failed, *_on_more_trees(student)]
    read = [(each.case, path) for each in attempts for path in each.read]
    is_over = any(state.outcome for state in case.states.values())
    if is_over and read and not any(each.states[path].outcome for each, path in read):
        return (
            "It does not call score where the game is over, so wins and losses get the wrong value."
        )
    if failed.calls and not failed.read:
        return "It calls score too soon, before the depth is 0."
    fitting = (slip for slip in _SLIPS if all(slip.value(at) == at.value for at in attempts))
    return next((slip.words for slip in fitting), "")


def of_pruning(student: Student, failed: Attempt) -> str:
    """Return the slip behind a missed cut, or nothing if none is known."""
    attempts = [failed, *_on_more_trees(student)]
    sides = set().union(*map(_sides_that_cut, attempts))
    if not sides:
        return (
            "It never cuts. Pass alpha and beta down in the recursive call, tighten them after "
            "each move, and stop once they meet."
        )
    if len(sides) == 1:
        return f"It never cuts where {'O' if 'X' in sides else 'X'} is to move."
    if not any(attempt.needless(inherits=False) for attempt in attempts):
        return (
            "This cut comes from a grandparent or higher. Pass both bounds down, and not only the "
            "parent's best value."
        )
    return ""


def _sides_that_cut(attempt: Attempt) -> Iterable[str]:
    case = attempt.case
    visited = {leaf[:end] for leaf in attempt.read for end in range(len(leaf) + 1)}
    return (case.states[at].turn for at in visited if not visited.issuperset(case.below(at)))


def _on_more_trees(student: Student) -> Iterator[Attempt]:
    for case in trees()[::3]:
        with suppress(FailedError):
            yield Attempt(case).run(student)
