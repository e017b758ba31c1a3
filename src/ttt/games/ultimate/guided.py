"""Monte Carlo tree search with the evaluation in place of random games (PUCT).

The evaluation's score for a move is its first mean, and also says how much it is explored.
Results are for the side that moved into a node, and proven ones are backed up.
"""

from math import exp, inf, sqrt

from ttt.game.position import Position, other
from ttt.game.rules import Square
from ttt.games.filling.monte_carlo import DRAW, LOSS, WIN
from ttt.games.ultimate.evaluation import State, can_win, play, scored, start
from ttt.meter import Meter, Search, within
from ttt.search.values import POINTS_A_LOGIT, Estimate, Proven, Value

_EXPLORATION = 0.6
_TEMPERATURE = 120  # A move that scores this much less is explored e times less.
_MOST_NODES = 60_000  # A tree of this size takes about 70 MB.
_GROWING_SHARE = 0.96  # The tree grows for this share of the time, and is freed in the rest.
_FREED_AT_ONCE = 300  # A branch with at most this many visits is freed in one piece.


class GuidedNode:
    """A move in the tree, with its mean result and its prior, which is its share of exploration."""

    __slots__ = ("children", "mean", "prior", "proven", "square", "state", "untried", "visits")

    def __init__(self, square: Square, score: float, prior: float) -> None:
        self.square, self.prior, self.visits = square, prior, 0
        self.mean = _chance(score)
        self.proven: float | None = None

    def expand(self, state: State, guesses: list[tuple[float, Square]]) -> None:
        """Give this node its state and its scored moves, and a child for the best of them.

        Of the moves that have not been visited, only the best can be chosen, so only it needs a
        node. The priors are the softmax of the scores.
        """
        guesses.sort()
        score, square = guesses[-1]
        total = sum([exp((guess - score) / _TEMPERATURE) for guess, _ in guesses])
        self.state, self.untried = state, guesses
        self.children = [GuidedNode(square, score, 1 / total)]
        self.mean = 1 - self.children[0].mean

    def offer_next(self) -> None:
        """Add a child for the next best move, since the last child is about to be visited."""
        earlier, _ = self.untried.pop()
        if self.untried:
            score, square = self.untried[-1]
            prior = self.children[-1].prior * exp((score - earlier) / _TEMPERATURE)
            self.children.append(GuidedNode(square, score, prior))


def pick(position: Position, meter: Meter, among: list[Square]) -> Search[tuple[Square, Value]]:
    """Search these moves, and return the most visited one with its value.

    A proven win comes before all others, and a proven loss after them. None of the moves may win at
    once. The meter counts nodes.
    """
    root, state = GuidedNode(-1, 0, 1), start(position)
    root.expand(state, [(score, square) for score, square in scored(state) if square in among])
    root.visits = 1
    if len(among) > 1:
        yield from within(_grow(root, meter), meter, _GROWING_SHARE)
    best = max(
        root.children, key=lambda node: (node.proven == WIN, node.proven != LOSS, node.visits)
    )
    depth = _main_line(best)
    branches = [branch for child in root.children for branch in getattr(child, "children", ())]
    for child in root.children:
        child.children = []
    while branches:  # Freeing the whole tree at once would stall the page.
        if (branch := branches.pop()).visits > _FREED_AT_ONCE:
            branches += getattr(branch, "children", ())
        yield None
    if best.proven == WIN:
        return best.square, Proven(position.turn, None)
    if best.proven == LOSS:
        return best.square, Proven(other(position.turn), None)
    lead = 0.95 * (2 * best.mean - 1)
    return best.square, Estimate(lead if position.turn == "X" else -lead, depth)


def _main_line(node: GuidedNode) -> int:
    """Return the number of moves in the line that follows the most visited children."""
    children = getattr(node, "children", ())
    return 1 + (_main_line(max(children, key=lambda child: child.visits)) if children else 0)


def _grow(root: GuidedNode, meter: Meter) -> Search[None]:
    """Select, expand and back up, until the root is proven or the tree is full."""
    while root.proven is None and root.visits < _MOST_NODES:
        path = _select(root)
        if not path[-1].visits:
            _expand(path)
        _back_up(path)
        if meter.count():
            yield None


def _select(node: GuidedNode) -> list[GuidedNode]:
    """Return the path down to a node that is new or proven, choosing each child by PUCT."""
    path = [node]
    while node.visits and node.proven is None:
        exploration, top = _EXPLORATION * sqrt(node.visits), -inf
        for child in node.children:
            if (bound := child.mean + exploration * child.prior / (1 + child.visits)) > top:
                top, node = bound, child
        path.append(node)
    return path


def _expand(path: list[GuidedNode]) -> None:
    """Expand the new node at the end of the path, or prove its result and pass the proof up."""
    parent, leaf = path[-2:]
    parent.offer_next()
    _, _, _, allowed, _, _, _, _ = state = play(parent.state, leaf.square)
    if allowed and not can_win(state):
        leaf.expand(state, scored(state))
        return
    leaf.proven = LOSS if allowed else DRAW
    # One winning move proves a position; anything less takes a proof of every move.
    for node in reversed(path[:-1]):
        results = [child.proven for child in node.children if child.proven is not None]
        if WIN not in results and len(results) < len(node.children):
            return
        node.proven = WIN - max(results)


def _back_up(path: list[GuidedNode]) -> None:
    """Count the last node's result in each node of the path, for the sides in turn."""
    result = path[-1].mean
    for node in reversed(path):
        node.visits += 1
        if node.proven is None:
            node.mean += (result - node.mean) / node.visits
        else:  # A lost move gets a mean so low that it is never chosen again.
            result, node.mean = node.proven, -inf if node.proven == LOSS else node.proven
        result = WIN - result


def _chance(score: float) -> float:
    """Return the expected result, from 0 to 1, that a score of the evaluation stands for."""
    return 1 / (1 + exp(-score / POINTS_A_LOGIT))
