"""`textbook/mcts.py` tuned for k in a row: it plays on bitboards, and backs up proven results.

All it knows of the game is that a line must be completed or blocked at once (in misère, avoided),
and that on a large board good moves lie next to other marks.
"""

from math import log, sqrt
from random import Random
from typing import TypeAlias

from ttt.bitboards.playout import playouts_of
from ttt.game.position import Position, other
from ttt.game.rules import Square, squares_in
from ttt.meter import Meter, Search

EXPLORATION = 0.8
_MAX_WORDS = 10_000_000  # of memory; a full tree stops growing, and its counts go on improving
_WORDS_A_NODE = 40
_CROWD = 50  # more moves than this are too many to try them all
WIN, DRAW, LOSS = 1.0, 0.5, 0.0

# As `Playouts` takes it: the counters of the side to move and of the other, and the spaces.
Board: TypeAlias = tuple[int, int, list[int]]


class Node:
    """A position in the tree. Results are for the side that moved into it."""

    __slots__ = (
        "children",
        "is_partial",
        "mean",
        "proven",
        "reward",
        "square",
        "uncertainty",
        "untried",
        "visits",
    )

    def __init__(self, square: Square) -> None:
        self.square = square
        self.visits = 0
        self.reward = self.mean = self.uncertainty = 0.0
        self.proven: float | None = None
        # Most nodes are visited once, and never need lists of their own.
        self.children: tuple[Node, ...] = ()
        self.untried: list[Square] | None = None
        self.is_partial = False  # moves that might matter were left out


class MonteCarlo:
    """Grows a tree from an unfinished position. The meter counts simulations."""

    def __init__(self, position: Position, meter: Meter, rng: Random) -> None:
        self._meter, self._rng = meter, rng
        self._rules = rules = position.rules
        self._playouts = playouts_of(rules)
        sides = position.turn, other(position.turn)
        mine, theirs = (self._playouts.counters(position.marks(side)) for side in sides)
        self._empty = rules.size - position.ply
        self._for_completing = LOSS if rules.misere else WIN
        if rules.gravity:
            landings = map(position.landing, range(rules.width))
            spaces = [-1 if square is None else square for square in landings]
        else:
            spaces = position.legal_squares
        self._board = mine, theirs, spaces
        self._room = _MAX_WORDS
        self.root = Node(-1)
        self._near = 1 << rules.central_first[0]
        for square in squares_in(position.x | position.o):
            self._near |= self._playouts.neighbours[square]
        self._list_moves([self.root], *self._board)

    def best(self) -> Node:
        """A proven win; else the most visited move that is not a proven loss."""
        moves = [*self.root.children, *map(Node, self.root.untried or ())]
        pick = max(moves, key=lambda node: (node.proven == WIN, node.proven != LOSS, node.visits))
        draws = [node for node in moves if node.proven == DRAW]
        return draws[0] if draws and pick.mean < DRAW else pick

    def grow(self) -> Search[None]:
        """Run simulations until the root is proven."""
        meter = self._meter
        while self.root.proven is None:
            path = self._select()
            board = self._after(self._board, path[1:])
            if leaf := self._expand(path, board):
                path.append(leaf)
                board = self._after(board, [leaf])
            _back_up(path, self._simulate(path, board))
            if meter.count():
                yield None

    def _select(self) -> list[Node]:
        """Walk down from the root, to a node that is proven or has a move left to try."""
        node, path = self.root, [self.root]
        while node.children and node.proven is None and not (node.untried and self._room > 0):
            # UCB1: the average result, plus a bonus for having been tried little.
            exploration, top = EXPLORATION * sqrt(log(node.visits)), -2.0
            for child in node.children:
                if (bound := child.mean + exploration * child.uncertainty) > top:
                    top, node = bound, child
            path.append(node)
        return path

    def _expand(self, path: list[Node], board: Board) -> Node | None:
        """Give the last node of the path a new child, unless it is proven or the tree is full."""
        node = path[-1]
        if node.proven is not None or self._room <= 0:
            return None
        if node.untried is None:
            self._list_moves(path, *board)
        if not node.untried:
            return None
        self._room -= _WORDS_A_NODE
        node.children += (Node(node.untried.pop()),)
        return node.children[-1]

    def _simulate(self, path: list[Node], board: Board) -> float:
        """The result of a random game from the end of the path. A proven node needs none."""
        leaf, (mine, theirs, spaces) = path[-1], board
        empty = self._empty + 1 - len(path)
        if theirs & self._playouts.complete:
            leaf.proven = self._for_completing
        elif not empty:
            leaf.proven = DRAW
        if leaf.proven is not None:
            _prove_upwards(path)
            return leaf.proven
        played, completed = self._playouts.play_out(mine, theirs, spaces, empty, self._rng)
        return abs(len(played) % 2 - self._for_completing) if completed else DRAW

    def _after(self, board: Board, nodes: list[Node]) -> Board:
        mine, theirs, spaces = board
        steps, width, gravity = self._playouts.steps, self._rules.width, self._rules.gravity
        spaces = spaces.copy()
        for node in nodes:
            square = node.square
            mine, theirs = theirs, mine + steps[square]
            if gravity:
                spaces[square % width] = square - width
            else:
                spaces.remove(square)
        return mine, theirs, spaces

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
                for node in path[1:]:
                    near |= self._playouts.neighbours[node.square]
                squares = [square for square in squares if near >> square & 1]
                path[-1].is_partial = True
        self._rng.shuffle(squares)
        self._room -= len(squares)
        path[-1].untried = squares


def _back_up(path: list[Node], result: float) -> None:
    """Count the result in each node of the path, for the sides in turn."""
    for node in reversed(path):
        visits = node.visits = node.visits + 1
        node.reward += result
        if node.proven is None:
            node.mean, node.uncertainty = node.reward / visits, visits**-0.5
        else:  # nothing is left to learn here, and a lost move is never chosen again
            node.mean, node.uncertainty = node.proven or -1.0, 0.0
        result = 1.0 - result


def _prove_upwards(path: list[Node]) -> None:
    """One winning move proves a position; anything less takes a proof of every move."""
    for node in reversed(path[:-1]):
        results = [child.proven for child in node.children if child.proven is not None]
        if WIN not in results and (
            node.untried or node.is_partial or len(results) < len(node.children)
        ):
            return
        node.proven = 1.0 - max(results)
