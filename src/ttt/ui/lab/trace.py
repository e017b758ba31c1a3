"""Turns the steps of a real, watched search into pictures of its tree, one for each step."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from ttt.game.position import BySquares, Position
from ttt.game.rules import Square
from ttt.meter import Meter
from ttt.textbook.mcts import Node, most_visited, uct
from ttt.textbook.score import HIGHEST, LOWEST, Score
from ttt.textbook.steps import BackUp, Enter, Expand, Leave, Prune, Select, Step, Tally, Window
from ttt.ui.lab.plan import SIMULATIONS, Plan

Path: TypeAlias = tuple[Square, ...]
MEMORY = 2000  # steps that Back can undo
AHEAD = 64  # steps that are recorded before they are asked for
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
    """A node of the tree, reached by `square`."""

    square: Square
    state: Literal["waiting", "open", "done", "pruned"]  # for MCTS, always done
    children: tuple["Branch", ...] = ()
    worth: Worth | None = None  # for an open node, the best so far
    window: Window | None = None  # the current one if open, and the one that cut it if pruned
    size: int = 0  # positions visited below it
    is_trimmed: bool = False  # of its children, it has kept only the one that gave its score
    record: Tally | None = None

    def child(self, square: Square) -> "Branch":
        return next(child for child in self.children if child.square == square)

    @property
    def best_child(self) -> "Branch | None":
        """The first with its score has it exactly; after pruning, later ones may not."""
        score = self.worth and self.worth.score
        return next((at for at in self.children if at.worth and at.worth.score == score), None)

    @property
    def best_line(self) -> Path:
        child = self.best_child
        return (child.square, *child.best_line) if child else ()

    def trimmed(self) -> "Branch":
        if self.is_trimmed or not (child := self.best_child):
            return self
        return self._replace(children=(child.trimmed(),), is_trimmed=len(self.children) > 1)


def leaf_worth(position: Position, score: Score) -> Worth:
    return Worth(score, score, score, is_guess=not position.outcome)


def worth_above(position: Position, children: Sequence[Branch]) -> Worth | None:
    """Of a position, from those of its moves that have been searched or pruned."""
    found = [child.worth for child in children if child.worth]
    if not found:
        return None
    scores, lows, highs, guesses = zip(*found, strict=True)
    is_cut = len(found) < len(children)
    if position.turn == "X":
        score, low, high = max(scores), max(lows), HIGHEST if is_cut else max(highs)
    else:
        score, low, high = min(scores), LOWEST if is_cut else min(lows), min(highs)
    # A win within the horizon is certain, whatever was guessed about other moves.
    return Worth(score, low, high, is_guess=any(guesses) and not score.result)


_UNVISITED = Tally(0, 0.0)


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

    def tree(self, plan: Plan) -> Branch:
        return self.state if isinstance(self.state, Branch) else _as_tree(self.state, plan)


class Trace(NamedTuple):
    """A stretch of one search's frames."""

    plan: Plan
    first: int  # the step of the first frame
    frames: tuple[Frame, ...]

    @property
    def last(self) -> int:
        return self.first + len(self.frames) - 1

    @property
    def is_complete(self) -> bool:
        return bool(self.frames[-1].verdict)


class Tracer:
    """A running search and its latest frames. It changes, so only a job may hold one."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._frames = _sampling(plan) if plan.algorithm == "mcts" else _walking(plan)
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


def _walking(plan: Plan) -> Iterator[Frame]:
    meter, known = Meter(watched=True), len(plan.position.history)
    top: _Open | None = None
    for step in plan.walk(meter):
        if isinstance(step, Enter):
            assert isinstance(step.state, BySquares)
            top = _Open(top, step.state.position, step.window, meter.nodes, ())
            yield Frame(step, meter.nodes, top.position.history[known:], top)
        elif top and isinstance(step, Leave):
            parent, path = top.parent, top.position.history[known:]
            done = _finished(top, step, path, meter.nodes)
            top = parent and _Open(*parent[:4], (*parent.finished, done))
            yield Frame(step, meter.nodes, path, top or done, () if top else done.best_line)
        elif top and isinstance(step, Prune):
            pruned = tuple(Branch(square, "pruned", window=step.window) for square in step.moves)
            top = _Open(*top[:4], top.finished + pruned)
            yield Frame(step, meter.nodes, top.position.history[known:], top)


def _finished(node: _Open, step: Leave, path: Path, nodes: int) -> Branch:
    worth = worth_above(node.position, node.finished) or leaf_worth(node.position, step.score)
    size = nodes - node.first_node
    done = Branch(path[-1] if path else -1, "done", node.finished, worth, None, size)
    is_deep = len(path) == _KEPT_DEPTH or (len(path) > _KEPT_DEPTH and size > _KEPT_SIZE)
    return done.trimmed() if is_deep and nodes > _KEPT_NODES else done


def _as_tree(top: _Open, plan: Plan) -> Branch:
    below: tuple[Branch, ...] = ()
    node: _Open | None = top
    while node:
        position, children = node.position, node.finished + below
        if position.ply - plan.position.ply < plan.reach:
            waiting = plan.squares(position)[len(children) :]
            children += tuple(Branch(square, "waiting") for square in waiting)
        best, window = worth_above(position, node.finished), node.window
        if window and best:
            alpha, beta = window
            is_x = position.turn == "X"
            window = (max(alpha, best.score), beta) if is_x else (alpha, min(beta, best.score))
        square = position.history[-1] if node.parent else -1
        below, node = (Branch(square, "open", children, best, window),), node.parent
    return below[0]


def _sampling(plan: Plan) -> Iterator[Frame]:
    meter, rules = Meter(watched=True), plan.position.rules
    root, span = Node(plan.root), len(rules.moves)
    tree = Branch(-1, "done", record=_UNVISITED)
    path: Path = ()
    for step in uct(root, SIMULATIONS, plan.exploration, Random(0), meter):
        if isinstance(step, Select):
            path = step.path
        elif isinstance(step, Expand):
            path = (*path, step.move)
            tree = _with_path(tree, path, (), span)
        elif isinstance(step, BackUp):
            tree = _with_path(tree, path, step.records, span)
            if meter.nodes == SIMULATIONS:
                yield Frame(step, meter.nodes, (), tree, (most_visited(root),))
                return
        yield Frame(step, meter.nodes, path, tree)


def _with_path(branch: Branch, path: Path, records: tuple[Tally, ...], span: int) -> Branch:
    """The tree with this path in it, and these records along it. Modulo `span`, squares sort."""
    children = {child.square: child for child in branch.children}
    if path:
        child = children.get(path[0]) or Branch(path[0], "done", record=_UNVISITED)
        children[path[0]] = _with_path(child, path[1:], records[1:], span)
    ordered = tuple(sorted(children.values(), key=lambda child: child.square % span))
    return branch._replace(children=ordered, record=records[0] if records else branch.record)
