"""The cases on which a search is checked: trees of numbers, and then real boards."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from ttt.game.position import Position
from ttt.textbook.number_tree import Path, Tree, children, leaves, levels

# Each has the most children that a node may have, a depth, and a number of trees.
_SHAPES = (
    (2, 1, 6),
    (3, 1, 6),
    (2, 2, 24),
    (3, 2, 16),
    (2, 3, 24),
    (2, 4, 60),
    (3, 3, 8),
    (3, 4, 6),
)
_BOARDS = (
    ("classic", "1523749", 9), ("classic", "152374", 9), ("classic", "15937", 9),
    ("classic", "1593", 3), ("connect4", "4453", 2), ("connect4", "44536", 3),
    ("classic", "159", 9),
)  # fmt: skip
_BEYOND = 2  # A tree goes on for so many moves beyond its depth limit.


class Node(NamedTuple):
    """A position in a tree of numbers. At a leaf above the limit, the game is over."""

    tree: Tree
    limit: int
    turn: str
    path: Path = ()

    @property
    def outcome(self) -> str | None:
        if isinstance(self.tree, tuple) or self.limit <= self.ply < self.limit + _BEYOND:
            return None
        return "X" if self.tree > 0 else "O" if self.tree < 0 else "draw"

    @property
    def legal_moves(self) -> list[str]:
        count = 0 if self.outcome else len(children(self.tree)) or 2
        return [str(rank) for rank in range(1, count + 1)]

    @property
    def ply(self) -> int:
        return len(self.path)

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(str(rank + 1) for rank in self.path)

    def play(self, move: str | int) -> "Node":
        if str(move) not in self.legal_moves:
            raise ValueError(f"{move!r} is not one of legal_moves, which are {self.legal_moves}")
        rank = int(move) - 1
        below = self.tree[rank] if isinstance(self.tree, tuple) else self.tree + 50 - 99 * rank
        return Node(below, self.limit, "O" if self.turn == "X" else "X", (*self.path, rank))

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(
            f"a position here is a node of a tree of numbers, which has no {name!r}. "
            "Use turn, outcome, legal_moves and play"
        )


class Case:
    """A search to be made. `tree` has the score of each position at which it should stop."""

    def __init__(self, root: Any, depth: int, score: Callable[[Any], float]) -> None:
        self.root, self.depth, self.score = root, depth, score
        self.states: dict[Path, Any] = {}
        self.tree = self._explored(root, ())
        self._paths = {state.moves: path for path, state in self.states.items()}

    def path_of(self, state: Any) -> Path | None:
        """Return where a position is in the tree, or None if it lies beyond the depth limit."""
        return self._paths.get(state.moves)

    def is_leaf(self, path: Path) -> bool:
        return (*path, 0) not in self.states

    def is_max(self, path: Path) -> bool:
        return bool(self.states[path].turn == "X")

    def below(self, path: Path) -> list[Path]:
        ranks = range(0 if self.is_leaf(path) else len(self.states[path].legal_moves))
        return [(*path, rank) for rank in ranks]

    def _explored(self, state: Any, path: Path) -> Tree:
        self.states[path] = state
        if state.outcome or len(path) == self.depth:
            return self.score(state)
        moves = enumerate(state.legal_moves)
        return tuple(self._explored(state.play(move), (*path, rank)) for rank, move in moves)


def cases() -> Iterator[Case]:
    """Yield every case, with the smaller ones first."""
    yield from trees()
    for game, moves, depth in _BOARDS:
        yield Case(Position.parse(moves, game), depth, _score_of_board)


@cache
def trees() -> list[Case]:
    rng, found = Random(1), []
    for most, depth, count in _SHAPES:
        for number in range(count):
            # Some trees have few different numbers, so that ties arise, and some are ragged.
            numbers = range(-2, 3) if number % 6 == 5 else range(-20, 21)
            tree = _tree(rng, most, depth, numbers, is_ragged=number % 3 == 2)
            limit = levels(tree) + (1 if number % 4 < 2 else 0)
            found.append(Case(Node(tree, limit, "XO"[number % 2]), limit, _score_of_node))
        if depth == 1:  # Here there is nothing to search, by the depth or because the game is over.
            found += (Case(Node(7, limit, "O"), limit, _score_of_node) for limit in (0, 1))
    return found


def _tree(rng: Random, most: int, depth: int, numbers: range, *, is_ragged: bool) -> Tree:
    def child() -> Tree:
        if depth == 1 or (is_ragged and rng.random() < 0.25):
            return rng.choice(numbers)
        return _tree(rng, most, depth - 1, numbers, is_ragged=is_ragged)

    return tuple(child() for _ in range(rng.randint(2, most) if is_ragged else most))


def _score_of_node(node: Node) -> float:
    """Above the leaves this is a poor guess, by which a search may sort its moves."""
    below = leaves(node.tree)
    return below[len(below) // 2] + (0.5 if isinstance(node.tree, tuple) else 0)


def _score_of_board(position: Position) -> float:
    """Return 99 for X's win, and for a game that goes on a number that looks like a guess."""
    if position.outcome:
        return {"X": 99, "O": -99, "draw": 0}[position.outcome]
    return crc32(position.diagram().encode()) % 41 - 20
