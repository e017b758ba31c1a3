"""Monte Carlo tree search (UCT) that backs up proven results.

Each simulation *selects* a path down the tree, *expands* it by one node, *simulates* a random game
from there and *backs up* the result. All it knows of the game is that a line must be completed or
blocked at once (in misère, avoided), and that on a large board good moves lie next to other marks.
"""

from math import log, sqrt
from random import Random

from ttt.bitboards.playout import playouts_of
from ttt.game.position import Outcome, Position, other
from ttt.game.rules import Square, squares_in
from ttt.search.meter import Meter, Search
from ttt.search.steps import BackUp, Expand, Record, Select, Simulate

EXPLORATION = 0.8
_MAX_WORDS = 10_000_000  # of memory; a full tree stops growing, and its counts go on improving
_WORDS_A_NODE = 40
_CROWD = 50  # more moves than this are too many to try them all
WIN, DRAW, LOSS = 1.0, 0.5, 0.0


class Node:
    """A position in the tree. Results are for the side that moved into it."""

    __slots__ = (
        "children",
        "doubt",
        "is_partial",
        "mean",
        "proven",
        "reward",
        "square",
        "untried",
        "visits",
    )

    def __init__(self, square: Square) -> None:
        self.square = square
        self.visits = 0
        self.reward = self.mean = self.doubt = 0.0
        self.proven: float | None = None
        # Most nodes are visited once, and never need lists of their own.
        self.children: tuple[Node, ...] = ()
        self.untried: list[Square] | None = None
        self.is_partial = False  # moves that might matter were left out


class MonteCarlo:
    """Grows a tree from an unfinished position. The meter counts simulations."""

    def __init__(self, position: Position, meter: Meter, rng: Random) -> None:
        self._position, self._meter, self._rng = position, meter, rng
        self._rules = rules = position.rules
        self._playouts = playouts_of(rules)
        self._sides = position.turn, other(position.turn)
        mine, theirs = (self._playouts.counters(position.marks(side)) for side in self._sides)
        self._counters = mine, theirs
        if rules.gravity:
            landings = map(position.landing, range(rules.width))
            self._spaces = [-1 if square is None else square for square in landings]
        else:
            self._spaces = position.legal_squares
        self._room = _MAX_WORDS
        self.root = Node(-1)
        self._near = 1 << rules.central_first[0]
        for square in squares_in(position.x | position.o):
            self._near |= self._playouts.neighbours[square]
        self._list_moves([self.root], mine, theirs, self._spaces)

    def best(self) -> Node:
        """A proven win; else the most visited move that is not a proven loss."""
        moves = [*self.root.children, *map(Node, self.root.untried or ())]
        pick = max(moves, key=lambda node: (node.proven == WIN, node.proven != LOSS, node.visits))
        draws = [node for node in moves if node.proven == DRAW]
        return draws[0] if draws and pick.mean < DRAW else pick

    def grow(self) -> Search[None]:
        """Run simulations until the root is proven."""
        meter, root, rng = self._meter, self.root, self._rng
        steps, complete = self._playouts.steps, self._playouts.complete
        play_out = self._playouts.play_out
        width, gravity = self._rules.width, self._rules.gravity
        for_completing = LOSS if self._rules.misere else WIN
        root_empty = self._rules.size - self._position.ply

        while root.proven is None:
            node, path = root, [root]
            mine, theirs = self._counters
            spaces = self._spaces.copy()
            while node.proven is None:
                if node.untried is None:
                    if self._room <= 0:
                        break
                    self._list_moves(path, mine, theirs, spaces)
                if node.untried and self._room > 0:
                    if meter.watched:
                        yield Select(_squares(path))
                    self._room -= _WORDS_A_NODE
                    node.children += (Node(node.untried.pop()),)
                    node = node.children[-1]
                elif node.children:
                    # UCB1: the average result, plus a bonus for having been tried little.
                    curiosity, top = EXPLORATION * sqrt(log(node.visits)), -2.0
                    for child in node.children:
                        if (urge := child.mean + curiosity * child.doubt) > top:
                            top, node = urge, child
                else:
                    break
                path.append(node)
                square = node.square
                mine, theirs = theirs, mine + steps[square]
                if gravity:
                    spaces[square % width] = square - width
                else:
                    spaces.remove(square)
                if not node.visits:
                    if theirs & complete:
                        node.proven = for_completing
                    elif len(path) > root_empty:
                        node.proven = DRAW
                    break

            played: list[Square] = []
            if node.proven is None:
                played, completed = play_out(mine, theirs, spaces, root_empty + 1 - len(path), rng)
                result = DRAW if not completed else abs(len(played) % 2 - for_completing)
            else:
                result = node.proven
                _prove_upwards(path)
            if meter.watched:
                yield (Select if node.visits else Expand)(_squares(path))
                yield Simulate(tuple(played), self._outcome(result, len(path) - 1))

            for node in reversed(path):
                visits = node.visits = node.visits + 1
                node.reward += result
                if node.proven is None:
                    node.mean, node.doubt = node.reward / visits, visits**-0.5
                else:  # nothing is left to learn here, and a lost move is never chosen again
                    node.mean, node.doubt = node.proven or -1.0, 0.0
                result = 1.0 - result
            if meter.count():
                yield self._records(path) if meter.watched else None

    def _list_moves(self, path: list[Node], mine: int, theirs: int, spaces: list[int]) -> None:
        """Give the last node of the path its moves to try, shuffled."""
        squares = [square for square in spaces if square >= 0]
        completing = self._playouts.completing(mine, squares)
        if self._rules.misere:
            squares = [square for square in squares if square not in completing] or squares
        else:
            squares = completing or self._playouts.completing(theirs, squares) or squares
            if len(squares) > _CROWD:
                near = self._near
                for square in _squares(path):
                    near |= self._playouts.neighbours[square]
                squares = [square for square in squares if near >> square & 1]
                path[-1].is_partial = True
        self._rng.shuffle(squares)
        self._room -= len(squares)
        path[-1].untried = squares

    def _outcome(self, result: float, depth: int) -> Outcome:
        return "draw" if result == DRAW else self._sides[(depth + (result == WIN)) % 2]

    def _records(self, path: list[Node]) -> BackUp:
        records = []
        for depth, node in enumerate(path):
            proven = None if node.proven is None else self._outcome(node.proven, depth)
            records.append(Record(node.visits, node.reward, proven))
        return BackUp(tuple(records))


def _squares(path: list[Node]) -> tuple[Square, ...]:
    return tuple(node.square for node in path[1:])


def _prove_upwards(path: list[Node]) -> None:
    """One winning move proves a position; anything less takes a proof of every move."""
    for node in reversed(path[:-1]):
        results = [child.proven for child in node.children if child.proven is not None]
        if WIN not in results and (
            node.untried or node.is_partial or len(results) < len(node.children)
        ):
            return
        node.proven = 1.0 - max(results)
