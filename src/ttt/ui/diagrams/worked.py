"""The textbook's search on a tree of numbers, with every step kept."""

import math
import operator
from functools import lru_cache, partial
from string import ascii_uppercase
from typing import Literal

from ttt.textbook.minimax import alpha_beta
from ttt.textbook.number_tree import MOST_LEVELS, NumberTree, Path, children, leaves, nodes
from ttt.textbook.score import Score
from ttt.textbook.steps import Enter
from ttt.ui.diagrams.tracer import Branch, walking

Cutting = Literal["never", "ties", "strict"]

_CUTS = {"never": None, "ties": operator.ge, "strict": operator.gt}
_WIDEST = Score(estimate=-math.inf), Score(estimate=math.inf)


class Worked:
    """A tree that has been searched. To go down to a leaf and to read it is one step."""

    def __init__(self, tree: NumberTree, cutting: Cutting) -> None:
        self.tree, self.nodes = tree, nodes(tree.tree)
        self.inner = [path for path, node in self.nodes.items() if children(node)]
        self.leaves = sorted(self.nodes.keys() - self.inner)
        # Those without a name are called A to Z and then AA, as a spreadsheet names its columns.
        given = dict(tree.names)
        letters = (first + last for first in ("", *ascii_uppercase) for last in ascii_uppercase)
        free = (name for name in letters if name not in given.values())
        self.names = {path: next(free) for path in self.inner if path not in given} | given
        search = partial(alpha_beta, tree, MOST_LEVELS, lambda leaf: leaf.tree)
        self.frames = [
            frame
            for frame in walking(partial(search, cuts=_CUTS[cutting], window=_WIDEST))
            if not isinstance(frame.step, Enter) or frame.step.state.legal_moves
        ]
        self.end = self.at(-1)

    def at(self, step: int) -> dict[Path, Branch]:
        """Return each node as it is after a step. One that is not reached is as its parent is."""
        found: dict[Path, Branch] = {(): self.frames[step].tree()}
        for path in list(self.nodes)[1:]:
            parent = found[path[:-1]]
            found[path] = parent.child(path[-1]) if parent.children else parent
        return found

    def below(self, path: Path) -> list[Path]:
        return [(*path, rank) for rank in range(len(children(self.nodes[path])))]

    def leaf(self, path: Path) -> float:
        """Return the number there, or the first one below."""
        return leaves(self.nodes[path])[0]

    def is_cut(self, path: Path) -> bool:
        return self.end[path].state == "pruned"

    def player(self, path: Path) -> str:
        return "MAX" if self.tree.is_max(path) else "MIN"

    def name(self, path: Path) -> str:
        """Return what a sentence calls a node, which for most leaves is their number."""
        return self.names.get(path) or number(self.leaf(path))


worked = lru_cache(maxsize=8)(Worked)


def number(value: float | Score) -> str:
    plain = value.estimate if isinstance(value, Score) else value
    return f"{plain:.10g}".replace("-", "−").replace("inf", "∞")
