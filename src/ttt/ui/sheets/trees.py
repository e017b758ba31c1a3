"""The tree of each sheet. People keep links to sets, so no later release may change any of these.

That is why only `Random.random` is used, which alone is sure to be the same in every Python.
"""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ttt.textbook.number_tree import NumberTree, Tree, grouped

MOST_SHEETS = 100
LEVELS = ("easy", "medium", "hard")
# Each shape is a branching and a depth, and has the number of leaves that are cut at each level.
CUT_LEAVES = {
    "2-3": (1, 2, 3),
    "3-2": (2, 3, 4),
    "2-4": (3, 5, 7),
    "4-2": (3, 5, 7),
    "3-3": (6, 9, 12),
}
_NUMBERS = {"easy": range(1, 31), "medium": range(1, 100), "hard": range(-49, 50)}


class Terms(NamedTuple):
    sheets: int = 30
    seed: int = 1
    shape: str = "3-3"
    level: str = "medium"

    @property
    def cut_leaves(self) -> int:
        return CUT_LEAVES[self.shape][LEVELS.index(self.level)]


def branching_and_depth(shape: str) -> tuple[int, int]:
    return int(shape[0]), int(shape[2])


def trees(terms: Terms) -> Iterator[NumberTree | None]:
    """Yield the trees of a set without end, and None for each that was tried and will not do.

    No number occurs twice in a tree, so no tie arises, and every course cuts the same leaves.
    """
    (branching, depth), rng, seen = branching_and_depth(terms.shape), Random(terms.seed), set()
    while True:
        numbers = sorted(_NUMBERS[terms.level], key=lambda _: rng.random())[: branching**depth]
        tree = grouped(numbers, branching)
        is_fit = len(numbers) - _search(tree, -math.inf, math.inf, 1)[1] == terms.cut_leaves
        yield NumberTree(tree) if is_fit and tree not in seen else None
        seen.add(tree)


def _search(tree: Tree, alpha: float, beta: float, sign: int) -> tuple[float, int]:
    """Return a value by negamax, and the number of leaves that were read for it."""
    if not isinstance(tree, tuple):
        return sign * tree, 1
    read = 0
    for child in tree:
        value, count = _search(child, -beta, -alpha, -sign)
        alpha, read = max(alpha, -value), read + count
        if alpha >= beta:
            break
    return alpha, read
