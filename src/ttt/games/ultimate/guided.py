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
_TEMPERATURE = 120  # a move that scores this much less is explored e times less
_MOST_NODES = 60_000  # about 70 MB
_GROWING_SHARE = 0.96  # of the time; freeing the tree takes the rest
_FREED_AT_ONCE = 300  # nodes


class Node:
    __slots__ = ("children", "mean", "prior", "proven", "square", "state", "untried", "visits")

    def __init__(self, square: Square, score: float, prior: float) -> None:
        self.square, self.prior, self.visits = square, prior, 0
        self.mean = _chance(score)
        self.proven: float | None = None

    def expand(self, state: State, guesses: list[tuple[float, Square]]) -> None:
        """Of the moves not yet visited, only the best can be chosen, so only it gets a node."""
        guesses.sort()
        score, square = guesses[-1]
        total = sum([exp((each - score) / _TEMPERATURE) for each, _ in guesses])
        self.state, self.untried = state, guesses
        self.children = [Node(square, score, 1 / total)]
        self.mean = 1 - self.children[0].mean

    def offer_next(self) -> None:
        """Its last child is about to get a first visit."""
        earlier, _ = self.untried.pop()
        if self.untried:
            score, square = self.untried[-1]
            prior = self.children[-1].prior * exp((score - earlier) / _TEMPERATURE)
            self.children.append(Node(square, score, prior))


def pick(position: Position, meter: Meter, among: list[Square]) -> Search[tuple[Square, Value]]:
    """The most visited of these moves, of which none wins at once. The meter counts nodes."""
    root, state = Node(-1, 0, 1), start(position)
    root.expand(state, [guess for guess in scored(state) if guess[1] in among])
    root.visits = 1
    if len(among) > 1:
        yield from within(_grow(root, meter), meter, _GROWING_SHARE)
    best = max(root.children, key=lambda at: (at.proven == WIN, at.proven != LOSS, at.visits))
    depth = _main_line(best)
    branches = [each for child in root.children for each in getattr(child, "children", ())]
    for child in root.children:
        child.children = []
    while branches:  # freed at once, they would stall the page
        if (branch := branches.pop()).visits > _FREED_AT_ONCE:
            branches += getattr(branch, "children", ())
        yield None
    if best.proven == WIN:
        return best.square, Proven(position.turn, None)
    if best.proven == LOSS:
        return best.square, Proven(other(position.turn), None)
    lead = 0.95 * (2 * best.mean - 1)
    return best.square, Estimate(lead if position.turn == "X" else -lead, depth)


def _main_line(node: Node) -> int:
    """The number of moves along the most visited children."""
    children = getattr(node, "children", ())
    return 1 + (_main_line(max(children, key=lambda child: child.visits)) if children else 0)


def _grow(root: Node, meter: Meter) -> Search[None]:
    while root.proven is None and root.visits < _MOST_NODES:
        path = _select(root)
        if not path[-1].visits:
            _expand(path)
        _back_up(path)
        if meter.count():
            yield None


def _select(node: Node) -> list[Node]:
    """Walk down to a node that is new or proven."""
    path = [node]
    while node.visits and node.proven is None:
        exploration, top = _EXPLORATION * sqrt(node.visits), -inf
        for child in node.children:
            if (bound := child.mean + exploration * child.prior / (1 + child.visits)) > top:
                top, node = bound, child
        path.append(node)
    return path


def _expand(path: list[Node]) -> None:
    parent, leaf = path[-2:]
    parent.offer_next()
    state = play(parent.state, leaf.square)
    if state[3] and not can_win(state):
        leaf.expand(state, scored(state))
        return
    leaf.proven = LOSS if state[3] else DRAW
    # One winning move proves a position; anything less takes a proof of every move.
    for node in reversed(path[:-1]):
        results = [child.proven for child in node.children if child.proven is not None]
        if WIN not in results and len(results) < len(node.children):
            return
        node.proven = WIN - max(results)


def _back_up(path: list[Node]) -> None:
    result = path[-1].mean
    for node in reversed(path):
        node.visits += 1
        if node.proven is None:
            node.mean += (result - node.mean) / node.visits
        else:  # a lost move is never chosen again
            result, node.mean = node.proven, node.proven or -inf
        result = WIN - result


def _chance(score: float) -> float:
    return 1 / (1 + exp(-score / POINTS_A_LOGIT))
