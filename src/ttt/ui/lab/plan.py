"""Which search the lab shows, from where and with what settings, and the guess at its horizon."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ttt.game.catalogue import GAMES as CATALOGUE
from ttt.game.errors import GameError
from ttt.game.look import look_of
from ttt.game.position import BySquares, Mark, Position, other
from ttt.game.rules import Square, SquareSet
from ttt.meter import Meter
from ttt.textbook.depth_first import depth_first
from ttt.textbook.mcts import EXPLORATION
from ttt.textbook.minimax import alpha_beta
from ttt.textbook.score import Score, final_score
from ttt.textbook.steps import Steps
from ttt.ui.parts.screen import write_link

GAMES = [name for name, entry in CATALOGUE.items() if entry.is_in_lab]
DEPTHS = range(1, 10)
EXPLORATIONS = (0.0, 0.3, 0.8, EXPLORATION, 4.0)
SIMULATIONS = 500


def open_lines(position: Position, side: Mark) -> list[SquareSet]:
    """The lines that hold marks of this side, and none of the other."""
    own, blocking = position.marks(side), position.marks(other(side))
    return [line for line in position.rules.lines if line & own and not line & blocking]


def worth(marks: int) -> int:
    return marks * marks


def points(position: Position, side: Mark) -> int:
    own = position.marks(side)
    return sum(worth((line & own).bit_count()) for line in open_lines(position, side))


def guess(position: Position) -> int:
    """Return X's lead in open lines. Where a line loses, an open one is a danger."""
    lead = points(position, "X") - points(position, "O")
    return -lead if look_of(position.rules).fatal_shape else lead


@lru_cache(maxsize=64)
def best_first(position: Position) -> tuple[Square, ...]:
    """The legal squares, by how the position looks right after each."""

    def look(square: Square) -> Score:
        after = position.place(square)
        return final_score(after.outcome, 1) if after.outcome else Score(estimate=guess(after))

    return tuple(sorted(position.legal_squares, key=look, reverse=position.turn == "X"))


def worst_first(position: Position) -> tuple[Square, ...]:
    return best_first(position)[::-1]


def unsorted(position: Position) -> list[Square]:
    return position.legal_squares


Algorithm: TypeAlias = Literal["depth-first", "alpha-beta", "minimax", "mcts"]
Order: TypeAlias = Literal["plain", "best", "worst"]

# Each one's name, and how it differs from the one before.
ALGORITHMS: dict[Algorithm, tuple[str, str]] = {
    "depth-first": ("Depth-first", "tries all"),
    "alpha-beta": ("Alpha-beta", "prunes"),
    "minimax": ("Depth limit", "guesses"),
    "mcts": ("Monte Carlo", "samples"),
}
ORDERS: dict[Order, str] = {"plain": "Unsorted", "best": "Best first", "worst": "Worst first"}


class Plan(NamedTuple):
    """It keeps the settings of the other algorithms too, for when one of them is chosen again."""

    position: Position
    algorithm: Algorithm = "depth-first"
    depth: int = 2
    prunes: bool = True
    order: Order = "plain"
    exploration: float = EXPLORATION

    @property
    def key(self) -> object:
        """Equal for the same search. Positions alone are equal whatever the order of moves."""
        return self, self.position.history

    @property
    def is_ordered(self) -> bool:
        return self.algorithm in ("alpha-beta", "minimax")

    @property
    def is_pruning(self) -> bool:
        return self.algorithm == "alpha-beta" or (self.algorithm == "minimax" and self.prunes)

    @property
    def is_endless(self) -> bool:
        is_exhaustive = self.algorithm in ("depth-first", "alpha-beta")
        return is_exhaustive and not self.position.rules.can_be_surveyed

    @property
    def reach(self) -> int:
        """The most moves that it looks ahead."""
        empty = self.position.rules.size - self.position.ply
        return min(self.depth, empty) if self.algorithm == "minimax" else empty

    @property
    def link(self) -> str:
        link = write_link(lab=self.algorithm, game=self.position.rules.name, moves=self.position)
        if self.algorithm == "minimax":
            link += f"&depth={self.depth}" + "&prune=off" * (not self.prunes)
        if self.is_ordered and self.order != "plain":
            link += f"&order={self.order}"
        if self.algorithm == "mcts" and self.exploration != EXPLORATION:
            link += f"&c={self.exploration:g}"
        return link

    def check(self) -> None:
        if self.position.rules.name not in GAMES:
            raise GameError("the search lab has only tic-tac-toe, misère and Connect Four")
        if self.position.outcome:
            raise GameError("that game is over, so there is nothing to search")
        if self.is_endless:
            raise GameError("Connect Four is too large to search to the end: use minimax or mcts")

    @property
    def squares(self) -> Callable[[Position], Sequence[Square]]:
        """The function that lists a position's squares in the order in which it tries them."""
        if self.order == "plain" or not self.is_ordered:
            return unsorted
        return best_first if self.order == "best" else worst_first

    @property
    def root(self) -> BySquares:
        return BySquares(self.position, self.squares)

    def walk(self, meter: Meter) -> Steps[object]:
        """For all but MCTS. Alpha-beta is minimax that reaches the end of every game."""
        if self.algorithm == "depth-first":
            return depth_first(self.root, meter)
        return alpha_beta(
            self.root, self.reach, lambda leaf: guess(leaf.position), meter, self.is_pruning
        )
