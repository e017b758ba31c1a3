"""A tuned form of `textbook/mcts.py`, which plays on a game's fast boards and backs up proofs."""

from abc import ABC, abstractmethod
from math import log, sqrt
from random import Random
from typing import Generic, TypeVar

from ttt.game.position import Mark, Outcome, other
from ttt.game.rules import Square
from ttt.meter import Meter, Search, within
from ttt.search.values import Sample

EXPLORATION = 0.8
# A tree that takes this many words of memory stops growing, and its counts go on improving.
_MAX_WORDS = 10_000_000
_WORDS_A_NODE = 40
WIN, DRAW, LOSS = 1.0, 0.5, 0.0

Board = TypeVar("Board")


class SampledNode:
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
        self.children: tuple[SampledNode, ...] = ()
        self.untried: list[Square] | None = None
        self.is_partial = False  # This is true if moves that might matter were left out.


class MonteCarlo(ABC, Generic[Board]):
    """A Monte Carlo tree search from an unfinished position. The meter counts simulations."""

    def __init__(self, board: Board, meter: Meter, rng: Random) -> None:
        self._board, self._meter, self._rng = board, meter, rng
        self._room = _MAX_WORDS
        self.root = SampledNode(-1)
        self._list_moves([self.root], board)

    @abstractmethod
    def _after(self, board: Board, nodes: list[SampledNode]) -> Board:
        """Return the board after the moves of these nodes, and leave the given board as it is."""

    @abstractmethod
    def _moves(self, path: list[SampledNode], board: Board) -> list[Square]:
        """Return the moves that are worth trying at the end of the path."""

    @abstractmethod
    def _ending(self, board: Board, plies: int) -> float | None:
        """Return the last mover's result if the game is over, `plies` moves from the root."""

    @abstractmethod
    def _play_out(self, board: Board, plies: int) -> float:
        """Play a random game, and return its result for the side that moved into this board.

        The board is `plies` moves from the root, and may be changed by the playout.
        """

    def best(self) -> SampledNode:
        """Return a proven win, or else the most visited move that is not a proven loss.

        A proven draw is returned instead if that move's mean result is worse than a draw.
        """
        moves = [*self.root.children, *map(SampledNode, self.root.untried or ())]
        pick = max(moves, key=lambda node: (node.proven == WIN, node.proven != LOSS, node.visits))
        draws = [node for node in moves if node.proven == DRAW]
        return draws[0] if draws and pick.mean < DRAW else pick

    def sample(self, turn: Mark, share: float) -> Search[Sample]:
        """Grow the tree for this share of the budget, and return the pick of the side to move."""
        yield from within(self.grow(), self._meter, share)
        pick = self.best()
        winners: dict[float | None, Outcome] = {WIN: turn, DRAW: "draw", LOSS: other(turn)}
        is_settled = self.root.proven is not None
        return Sample(pick.square, pick.visits, pick.mean, winners.get(pick.proven), is_settled)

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

    def _select(self) -> list[SampledNode]:
        """Return the path from the root to a node that is proven or has a move left to try.

        Once the tree is full, the path goes on past untried moves for as long as there are
        children.
        """
        node, path = self.root, [self.root]
        while node.children and node.proven is None and not (node.untried and self._room > 0):
            # UCB1 is the mean result, plus a bonus for having been tried little.
            exploration, top = EXPLORATION * sqrt(log(node.visits)), -2.0
            for child in node.children:
                if (bound := child.mean + exploration * child.uncertainty) > top:
                    top, node = bound, child
            path.append(node)
        return path

    def _expand(self, path: list[SampledNode], board: Board) -> SampledNode | None:
        """Give the last node of the path a new child, unless it is proven or the tree is full."""
        node = path[-1]
        if node.proven is not None or self._room <= 0:
            return None
        if node.untried is None:
            self._list_moves(path, board)
        if not node.untried:
            return None
        self._room -= _WORDS_A_NODE
        node.children += (SampledNode(node.untried.pop()),)
        return node.children[-1]

    def _simulate(self, path: list[SampledNode], board: Board) -> float:
        """Return the result of a random game from the end of the path, or the proven result."""
        leaf, plies = path[-1], len(path) - 1
        if leaf.proven is None:
            leaf.proven = self._ending(board, plies)
        if leaf.proven is None:
            return self._play_out(board, plies)
        _prove_upwards(path)
        return leaf.proven

    def _list_moves(self, path: list[SampledNode], board: Board) -> None:
        """Give the last node of the path its untried moves, in a random order."""
        path[-1].untried = squares = self._moves(path, board)
        self._rng.shuffle(squares)
        self._room -= len(squares)


def _back_up(path: list[SampledNode], result: float) -> None:
    """Count the result in each node of the path, for the sides in turn."""
    for node in reversed(path):
        visits = node.visits = node.visits + 1
        node.reward += result
        if node.proven is None:
            node.mean, node.uncertainty = node.reward / visits, visits**-0.5
        else:  # Nothing is left to learn here, and a lost move is never chosen again.
            node.mean, node.uncertainty = (-1.0 if node.proven == LOSS else node.proven), 0.0
        result = 1.0 - result


def _prove_upwards(path: list[SampledNode]) -> None:
    """Carry the proof of the last node up the path, as far as it goes.

    One winning move proves a position. Anything less takes a proof of every move.
    """
    for node in reversed(path[:-1]):
        results = [child.proven for child in node.children if child.proven is not None]
        if WIN not in results and (
            node.untried or node.is_partial or len(results) < len(node.children)
        ):
            return
        node.proven = 1.0 - max(results)
