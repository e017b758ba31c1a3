"""Runs the textbook search over a tree of numbers, and keeps every step."""

import math
from functools import lru_cache
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

from ttt.meter import Meter
from ttt.textbook.minimax import alpha_beta
from ttt.textbook.number_tree import Tree, TreeState, children, leaves, levels
from ttt.textbook.score import Score
from ttt.textbook.steps import Enter, Leave, Prune

Path: TypeAlias = tuple[int, ...]


class Value(NamedTuple):
    """What a node passes up, and the range of its true value."""

    score: float
    low: float
    high: float

    @property
    def bound(self) -> str:
        return "" if self.low == self.high else "≥" if self.score == self.low else "≤"


class Open(NamedTuple):
    """A node that is being searched."""

    alpha: float
    beta: float
    best: float | None = None


class TreeFrame(NamedTuple):
    kind: Literal["down", "leaf", "cut", "up"]
    path: Path
    stack: tuple[Open, ...]  # from the root, just after the step


class TreeTrace(NamedTuple):
    nodes: dict[Path, Tree]  # row by row
    names: dict[Path, str]  # of all but the leaves
    frames: list[TreeFrame]
    values: dict[Path, Value]  # of the nodes that it reaches
    ends: dict[Path, int]  # the step at which each node gets its value, or is cut

    def below(self, path: Path) -> list[Path]:
        return [(*path, rank) for rank in range(len(children(self.nodes[path])))]

    def leaf(self, path: Path) -> float:
        """The number there, or the first one below."""
        return leaves(self.nodes[path])[0]

    def is_cut(self, path: Path, step: int) -> bool:
        return self.ends[path] <= step and path not in self.values


def is_max(path: Path) -> bool:
    return not len(path) % 2


@lru_cache(maxsize=8)
def traced(tree: Tree, prunes: bool) -> TreeTrace:
    trace = TreeTrace(*_named(tree), [], {}, {})
    stack: list[Open] = []
    path: Path = ()
    tried, passes = [0], 0  # for each open node, its children so far; moves that a leaf has made
    for step in alpha_beta(TreeState(tree), levels(tree), _leaf, Meter(watched=True), prunes):
        if isinstance(step, Enter) and path not in trace.names:
            passes += 1
        elif isinstance(step, Enter):
            if stack:
                path, tried = (*path, tried[-1]), [*tried[:-1], tried[-1] + 1, 0]
            if path in trace.names:
                alpha, beta = map(_number, step.window) if step.window else (-math.inf, math.inf)
                stack.append(Open(alpha, beta))
                trace.frames.append(TreeFrame("down", path, tuple(stack)))
        elif isinstance(step, Prune):
            cut = [(*path, move) for move in step.moves]
            gone = (at for at in trace.nodes if at[: len(path) + 1] in cut)
            trace.ends.update(dict.fromkeys(gone, len(trace.frames)))
            trace.frames.append(TreeFrame("cut", path, tuple(stack)))
        elif passes:
            passes -= 1
        elif isinstance(step, Leave):
            score, stack = _number(step.score), stack[: len(path)]
            if stack:
                stack[-1] = _after(stack[-1], score, is_max(path[:-1]))
            trace.values[path], trace.ends[path] = _value(trace, path, score), len(trace.frames)
            trace.frames.append(
                TreeFrame("up" if path in trace.names else "leaf", path, tuple(stack))
            )
            path, tried = path[:-1], tried[:-1]
    return trace


def _named(tree: Tree) -> tuple[dict[Path, Tree], dict[Path, str]]:
    """A to Z, and then AA, as a spreadsheet names its columns."""
    rows: list[tuple[Path, Tree]] = [((), tree)]
    for path, node in rows:
        rows += (((*path, rank), child) for rank, child in enumerate(children(node)))
    letters = (first + last for first in ("", *ascii_uppercase) for last in ascii_uppercase)
    return dict(rows), {path: next(letters) for path, node in rows if children(node)}


def _leaf(node: TreeState) -> float:
    assert not isinstance(node.tree, tuple)
    return node.tree


def _number(score: Score) -> float:
    return score.result or score.estimate


def _after(node: Open, score: float, maximises: bool) -> Open:
    best = score if node.best is None else (max if maximises else min)(node.best, score)
    if maximises:
        return Open(max(node.alpha, best), node.beta, best)
    return Open(node.alpha, min(node.beta, best), best)


def _value(trace: TreeTrace, path: Path, score: float) -> Value:
    """A node that was cut could have been anything."""
    unknown, pick = Value(score, -math.inf, math.inf), max if is_max(path) else min
    below = [trace.values.get(child, unknown) for child in trace.below(path)]
    lows, highs = [at.low for at in below], [at.high for at in below]
    return Value(score, pick(lows, default=score), pick(highs, default=score))
