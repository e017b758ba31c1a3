"""Turns the steps of a real, watched search into pictures of its tree, one for each step."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.search.alpha_beta import alpha_beta
from ttt.search.depth_first import depth_first
from ttt.search.meter import Meter, Search
from ttt.search.monte_carlo import MonteCarlo
from ttt.search.steps import BackUp, Enter, Expand, Leave, Prune, Record, Select, Step

Algorithm: TypeAlias = Literal["depth-first", "alpha-beta", "mcts"]
Path: TypeAlias = tuple[Square, ...]
Window: TypeAlias = tuple[float, float]

SIMULATIONS = 500
MEMORY = 2000  # steps that Back can undo
AHEAD = 64  # steps that are recorded before they are asked for
_KEPT_NODES = 2000  # after this many, finished branches are remembered only near the root
_KEPT_DEPTH = 3


class Branch(NamedTuple):
    """A node of the tree, reached by `square`."""

    square: Square
    state: Literal["waiting", "open", "done", "pruned"]  # for MCTS, always done
    children: tuple["Branch", ...] = ()
    score: int | None = None  # for an open node, the best so far
    window: Window | None = None  # on arrival if done, and the current one if open
    size: int = 0  # positions visited below it
    record: Record | None = None


class _Open(NamedTuple):
    """A position on the search's current path. Linked to its parent, so a step copies little."""

    parent: "_Open | None"
    position: Position
    window: Window | None
    first_node: int
    finished: tuple[Branch, ...]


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

    @property
    def tree(self) -> Branch:
        return self.state if isinstance(self.state, Branch) else _as_tree(self.state)


class Reel(NamedTuple):
    """A stretch of one search's frames."""

    position: Position
    algorithm: Algorithm
    first: int  # the step of the first frame
    frames: tuple[Frame, ...]
    is_complete: bool  # the search ends with the last frame

    @property
    def search(self) -> object:
        """Equal for reels of the same search. Paths in frames depend on the order of moves."""
        return self.position, self.position.history, self.algorithm

    @property
    def last(self) -> int:
        return self.first + len(self.frames) - 1


class Tape:
    """A running search and its latest frames. It changes, so only a job may hold one."""

    def __init__(self, position: Position, algorithm: Algorithm) -> None:
        self._position, self._algorithm = position, algorithm
        meter = Meter(watched=True)
        if algorithm == "mcts":
            self._frames = _sampling(MonteCarlo(position, meter, Random(0)), meter)
        else:
            search = alpha_beta if algorithm == "alpha-beta" else depth_first
            self._frames = _walking(search(position, meter), meter, position)
        self._recent: deque[Frame] = deque(maxlen=MEMORY + 2 * AHEAD)
        self.made = 0

    @property
    def is_complete(self) -> bool:
        return bool(self._recent and self._recent[-1].verdict)

    def wind(self, count: int = AHEAD) -> None:
        for frame in islice(self._frames, count):
            self._recent.append(frame)
            self.made += 1

    def reel(self) -> Reel:
        first = self.made - len(self._recent)
        return Reel(self._position, self._algorithm, first, tuple(self._recent), self.is_complete)


def _walking(search: Search[int], meter: Meter, root: Position) -> Iterator[Frame]:
    known = len(root.history)
    top: _Open | None = None
    for step in search:
        if isinstance(step, Enter):
            top = _Open(top, step.position, step.window, meter.nodes, ())
            yield Frame(step, meter.nodes, top.position.history[known:], top)
        elif top and isinstance(step, Leave):
            parent, path = top.parent, top.position.history[known:]
            forgets = len(path) == _KEPT_DEPTH and meter.nodes > _KEPT_NODES
            children, size = () if forgets else top.finished, meter.nodes - top.first_node
            done = Branch(path[-1] if path else -1, "done", children, step.score, top.window, size)
            top = parent and _Open(*parent[:4], (*parent.finished, done))
            yield Frame(step, meter.nodes, path, top or done, () if top else _best_line(done))
        elif top and isinstance(step, Prune):
            pruned = tuple(Branch(square, "pruned") for square in step.squares)
            top = _Open(*top[:4], top.finished + pruned)
            yield Frame(step, meter.nodes, top.position.history[known:], top)


def _best_line(branch: Branch) -> Path:
    # The first child with the parent's score has it exactly; with alpha-beta, later ones may not.
    for child in branch.children:
        if child.score == branch.score:
            return child.square, *_best_line(child)
    return ()


def _as_tree(top: _Open) -> Branch:
    below: tuple[Branch, ...] = ()
    node: _Open | None = top
    while node:
        children = node.finished + below
        waiting = node.position.legal_squares[len(children) :]
        children += tuple(Branch(square, "waiting") for square in waiting)
        scores = [child.score for child in node.finished if child.score is not None]
        is_maximising = node.position.turn == "X"
        best, window = (max if is_maximising else min)(scores, default=None), node.window
        if window and best is not None:
            alpha, beta = window
            window = (max(alpha, best), beta) if is_maximising else (alpha, min(beta, best))
        square = node.position.history[-1] if node.parent else -1
        below, node = (Branch(square, "open", children, best, window),), node.parent
    return below[0]


def _sampling(search: MonteCarlo, meter: Meter) -> Iterator[Frame]:
    tree = Branch(-1, "done", record=Record(0, 0.0, None))
    path: Path = ()
    for step in search.grow():
        if isinstance(step, Select | Expand):
            path = step.path
            tree = _with_path(tree, path, ())
        elif isinstance(step, BackUp):
            tree = _with_path(tree, path, step.records)
            if step.records[0].proven or meter.nodes == SIMULATIONS:
                yield Frame(step, meter.nodes, (), tree, (search.best().square,))
                return
        if step:
            yield Frame(step, meter.nodes, path, tree)


def _with_path(branch: Branch, path: Path, records: tuple[Record, ...]) -> Branch:
    """The tree with this path in it, and these records along it."""
    children = {child.square: child for child in branch.children}
    if path:
        child = children.get(path[0]) or Branch(path[0], "done", record=Record(0, 0.0, None))
        children[path[0]] = _with_path(child, path[1:], records[1:])
    ordered = tuple(children[square] for square in sorted(children))
    return branch._replace(children=ordered, record=records[0] if records else branch.record)
