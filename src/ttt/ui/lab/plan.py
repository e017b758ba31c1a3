"""Which search the lab shows, from where and with what settings, and the guess at its horizon."""

import operator
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple, TypeAlias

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
from ttt.ui.diagrams.tracer import Frame, sampling, walking
from ttt.ui.parts.screen import write_link

GAMES = [name for name, entry in CATALOGUE.items() if entry.is_in_lab]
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


Order: TypeAlias = Literal["plain", "best", "worst"]


class Algorithm(NamedTuple):
    """A search of the lab. Its controls, its words and its links all follow from this."""

    title: str
    difference: str  # This says how it differs from the one before.
    walk: Callable[["Plan", Meter], Steps[object]] | None  # Monte Carlo tree search does not walk.
    settings: tuple[str, ...] = ()  # These are the keys of a link that it heeds.
    can_prune: bool = False
    source: Callable[..., object] | None = None  # The lab shows the code of this function.


def _alpha_beta(plan: "Plan", meter: Meter) -> Steps[object]:
    cuts = operator.ge if plan.is_pruning else None
    return alpha_beta(plan.root, plan.reach, lambda leaf: guess(leaf.position), meter, cuts)


ALGORITHMS = {
    "depth-first": Algorithm(
        "Depth-first",
        "tries all",
        lambda plan, meter: depth_first(plan.root, meter),
        source=depth_first,
    ),
    "alpha-beta": Algorithm("Alpha-beta", "prunes", _alpha_beta, ("order",), True),
    "minimax": Algorithm("Depth limit", "guesses", _alpha_beta, ("depth", "prune", "order"), True),
    "mcts": Algorithm("Monte Carlo", "samples", None, ("c",)),
}
ORDERS: dict[Order, str] = {"plain": "Unsorted", "best": "Best first", "worst": "Worst first"}
# Each key of a link has a field of the plan, and that field's values by their names.
SETTINGS: dict[str, tuple[str, Mapping[str, Any]]] = {
    "depth": ("depth", {str(depth): depth for depth in range(1, 10)}),
    "prune": ("prunes", {"on": True, "off": False}),
    "order": ("order", {str(name): name for name in ORDERS}),
    "c": ("exploration", {f"{each:g}": each for each in (0.0, 0.3, 0.8, EXPLORATION, 4.0)}),
}


class Plan(NamedTuple):
    """It keeps the settings of the other algorithms too, for when one of them is chosen again."""

    position: Position
    algorithm: str = "depth-first"
    depth: int = 2
    prunes: bool = True
    order: Order = "plain"
    exploration: float = EXPLORATION

    @property
    def key(self) -> object:
        """Equal for the same search. Positions alone are equal whatever the order of moves."""
        return self, self.position.history

    @property
    def entry(self) -> Algorithm:
        return ALGORITHMS[self.algorithm]

    @property
    def samples(self) -> bool:
        return not self.entry.walk

    @property
    def has_horizon(self) -> bool:
        return "depth" in self.entry.settings

    @property
    def is_ordered(self) -> bool:
        return "order" in self.entry.settings

    @property
    def is_pruning(self) -> bool:
        return self.entry.can_prune and (self.prunes or "prune" not in self.entry.settings)

    @property
    def is_endless(self) -> bool:
        return not (self.samples or self.has_horizon or self.position.rules.can_be_surveyed)

    @property
    def reach(self) -> int:
        """The most moves that it looks ahead."""
        empty = self.position.rules.size - self.position.ply
        return min(self.depth, empty) if self.has_horizon else empty

    @property
    def link(self) -> str:
        """A link holds the depth, and any other setting that is heeded and is not the usual one."""
        fields = {}
        for key in self.entry.settings:
            name, values = SETTINGS[key]
            if key == "depth" or getattr(self, name) != self._field_defaults[name]:
                fields[key] = next(text for text in values if values[text] == getattr(self, name))
        link = write_link(lab=self.algorithm, game=self.position.rules.name, moves=self.position)
        return link + "".join(f"&{key}={text}" for key, text in fields.items())

    def check(self) -> None:
        if self.position.rules.name not in GAMES:
            raise GameError("the search lab has only tic-tac-toe, misère and Connect Four")
        if self.position.outcome:
            raise GameError("that game is over, so there is nothing to search")
        if self.is_endless:
            raise GameError("Connect Four is too large to search to the end: use minimax or mcts")

    @property
    def root(self) -> BySquares:
        """The position, with its squares in the order in which the search tries them."""
        orders: dict[str, Callable[[Position], tuple[Square, ...]]] = {
            "best": best_first,
            "worst": worst_first,
        }
        if self.is_ordered and self.order in orders:
            return BySquares(self.position, orders[self.order])
        return BySquares(self.position)

    def frames(self) -> Iterator[Frame]:
        if not self.entry.walk:
            return sampling(self.root, SIMULATIONS, self.exploration)
        return walking(partial(self.entry.walk, self), self.reach)
