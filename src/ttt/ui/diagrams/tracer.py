"""Turns the steps of a real, watched search on any state into its tree, one for each step."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from ttt.meter import Meter
from ttt.textbook.mcts import Node, most_visited, uct
from ttt.textbook.score import HIGHEST, LOWEST, Score
from ttt.textbook.state import Move, State
from ttt.textbook.steps import (
    BackUp,
    Enter,
    Expand,
    Leave,
    Prune,
    Select,
    Step,
    Steps,
    Tally,
    Window,
)

Path: TypeAlias = tuple[Move, ...]
# After this many nodes, finished branches are trimmed at this depth, and large ones below it.
_KEPT_NODES, _KEPT_DEPTH, _KEPT_SIZE = 2000, 3, 500


class Worth(NamedTuple):
    """A score, and where the score would lie if nothing below had been pruned."""

    score: Score
    low: Score
    high: Score
    is_guess: bool

    @property
    def bound(self) -> Literal["", "≤", "≥"]:
        if self.low == self.high:
            return ""
        return "≥" if self.score == self.low else "≤"


class Branch(NamedTuple):
    """A node of the tree, reached by `move`."""

    move: Move
    state: Literal["waiting", "open", "done", "pruned"]  # for MCTS, always done
    children: tuple["Branch", ...] = ()
    worth: Worth | None = None  # for an open node, the best so far
    window: Window | None = None  # the current one if open, and the one that cut it if pruned
    size: int = 0  # positions visited below it
    is_trimmed: bool = False  # of its children, it has kept only the one that gave its score
    record: Tally | None = None

    def child(self, move: Move) -> "Branch":
        return next(child for child in self.children if child.move == move)

    @property
    def best_child(self) -> "Branch | None":
        """The first with its score has it exactly; after pruning, later ones may not."""
        score = self.worth and self.worth.score
        return next((at for at in self.children if at.worth and at.worth.score == score), None)

    @property
    def best_line(self) -> Path:
        child = self.best_child
        return (child.move, *child.best_line) if child else ()

    def trimmed(self) -> "Branch":
        if self.is_trimmed or not (child := self.best_child):
            return self
        return self._replace(children=(child.trimmed(),), is_trimmed=len(self.children) > 1)


def _worth_above(turn: str, children: Sequence[Branch]) -> Worth | None:
    """Return a node's worth, from those of its moves that have been searched or pruned."""
    found = [child.worth for child in children if child.worth]
    if not found:
        return None
    scores, lows, highs, guesses = zip(*found, strict=True)
    is_cut = len(found) < len(children)
    if turn == "X":
        score, low, high = max(scores), max(lows), HIGHEST if is_cut else max(highs)
    else:
        score, low, high = min(scores), LOWEST if is_cut else min(lows), min(highs)
    # A win within the horizon is certain, whatever was guessed about other moves.
    return Worth(score, low, high, is_guess=any(guesses) and not score.result)


def narrowed(window: Window, turn: str, best: Score) -> Window:
    """Return the window of a node once the side to move there has found this score."""
    alpha, beta = window
    return (max(alpha, best), beta) if turn == "X" else (alpha, min(beta, best))


_UNVISITED = Tally(0, 0.0)


class _Open(NamedTuple):
    """A node on the search's current path. It is linked to its parent, so a step copies little."""

    parent: "_Open | None"
    path: Path
    state: State
    moves: Sequence[Move]
    window: Window | None
    first_node: int
    finished: tuple[Branch, ...] = ()

    def adding(self, *branches: Branch) -> "_Open":
        return _Open(*self[:-1], self.finished + branches)


class Frame(NamedTuple):
    """The search just after one step."""

    step: Step
    nodes: int
    path: Path  # to the node that the step is about
    state: "Branch | _Open"

    verdict: Path = ()  # when the search has ended, the line it found best

    @property
    def focus(self) -> Path:
        """The line that the view follows."""
        return self.verdict or self.path

    def tree(self) -> Branch:
        return self.state if isinstance(self.state, Branch) else _as_tree(self.state)


def walking(search: Callable[[Meter], Steps[object]], reach: float = math.inf) -> Iterator[Frame]:
    """Yield the frames of a depth-first search, which looks at most so many moves ahead."""
    meter, top = Meter(watched=True), None
    for step in search(meter):
        if isinstance(step, Enter):
            path: Path = (*top.path, top.moves[len(top.finished)]) if top else ()
            is_leaf = step.state.outcome or len(path) == reach
            moves = () if is_leaf else tuple(step.state.legal_moves)
            top = _Open(top, path, step.state, moves, step.window, meter.nodes)
            yield Frame(step, meter.nodes, path, top)
        elif top and isinstance(step, Leave):
            path, done = top.path, _finished(top, step.score, meter.nodes)
            top = top.parent and top.parent.adding(done)
            yield Frame(step, meter.nodes, path, top or done, () if top else done.best_line)
        elif top and isinstance(step, Prune):
            top = top.adding(*(Branch(move, "pruned", window=step.window) for move in step.moves))
            yield Frame(step, meter.nodes, top.path, top)


def _finished(node: _Open, score: Score, nodes: int) -> Branch:
    as_a_leaf = Worth(score, score, score, is_guess=not node.state.outcome)
    worth, size = _worth_above(node.state.turn, node.finished) or as_a_leaf, nodes - node.first_node
    done = Branch(node.path[-1] if node.path else None, "done", node.finished, worth, None, size)
    is_deep = len(node.path) == _KEPT_DEPTH or (len(node.path) > _KEPT_DEPTH and size > _KEPT_SIZE)
    return done.trimmed() if is_deep and nodes > _KEPT_NODES else done


def _as_tree(top: _Open) -> Branch:
    below: tuple[Branch, ...] = ()
    node: _Open | None = top
    while node:
        children = node.finished + below
        children += tuple(Branch(move, "waiting") for move in node.moves[len(children) :])
        best, window = _worth_above(node.state.turn, node.finished), node.window
        if window and best:
            window = narrowed(window, node.state.turn, best.score)
        move = node.path[-1] if node.path else None
        below, node = (Branch(move, "open", children, best, window),), node.parent
    return below[0]


def sampling(state: State, simulations: int, exploration: float) -> Iterator[Frame]:
    """Yield the frames of Monte Carlo tree search. Its seed is fixed, so a link repeats it."""
    meter, root = Meter(watched=True), Node(state)
    tree = Branch(None, "done", record=_UNVISITED)
    path: Path = ()
    for step in uct(root, simulations, exploration, Random(0), meter):
        if isinstance(step, Select):
            path = step.path
        elif isinstance(step, Expand):
            path = (*path, step.move)
            tree = _with_path(tree, root, path, ())
        elif isinstance(step, BackUp):
            tree = _with_path(tree, root, path, step.records)
            if meter.nodes == simulations:
                yield Frame(step, meter.nodes, (), tree, (most_visited(root),))
                return
        yield Frame(step, meter.nodes, path, tree)


def _with_path(branch: Branch, node: Node, path: Path, records: tuple[Tally, ...]) -> Branch:
    """Return the tree with this path in it, and these records along it."""
    branch = branch._replace(record=records[0] if records else branch.record)
    if not path:
        return branch
    children = {child.move: child for child in branch.children}
    child = children.get(path[0]) or Branch(path[0], "done", record=_UNVISITED)
    below = next(each for each in node.children if each.move == path[0])
    children[path[0]] = _with_path(child, below, path[1:], records[1:])
    ordered = (children[move] for move in node.state.legal_moves if move in children)
    return branch._replace(children=tuple(ordered))
