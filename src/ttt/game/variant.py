"""The parts of a game with rules of its own, beside its position. Any other is k in a row.

It is played by turns on a grid of squares, X first. Its three parts may each be a module, and are
asked for on first use. The rest of the code asks only whether a game is a `Variant`.
"""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, Protocol

from ttt.game.notation import Record
from ttt.game.rules import Rules, Square, SquareSet

if TYPE_CHECKING:  # only named here, so that the whole contract stands in one file
    from random import Random

    from ttt.game.position import Position
    from ttt.markup import Element
    from ttt.meter import Meter, Search
    from ttt.players.claims import Reason
    from ttt.players.decision import Odds
    from ttt.search.evaluation.base import Evaluation
    from ttt.search.exact.prover import Prover
    from ttt.search.monte_carlo import MonteCarlo
    from ttt.search.values import Value

Own = Any  # a position of the game's `position_type`


class Variant(Rules):  # not an ABC, for which `isinstance` is slow
    position_type: type[Position]  # a subclass, which holds the rules of play
    modules: tuple[str, ...]  # those of `searches`, for the page to import one at a time

    @property
    def has_blocks(self) -> bool:
        return False

    @abstractmethod
    def from_diagram(self, x: SquareSet, o: SquareSet, starred: SquareSet) -> Position:
        """A diagram may put a `*` on empty squares, to say what its marks do not."""

    def read_own_form(self, text: str) -> Record | None:
        """Read folded text in a form that only this game has, or return None."""
        return None

    @property
    @abstractmethod
    def look(self) -> Look: ...

    @property
    @abstractmethod
    def tactics(self) -> Tactics: ...

    @property
    @abstractmethod
    def searches(self) -> Searches: ...


class Look(Protocol):
    """How the game is drawn and spoken of. A square is `art.UNIT` wide, and holds an X or an O."""

    AIM: str

    def ground(self, position: Own) -> list[Element]:
        """All that is drawn under the marks."""

    def where(self, position: Own) -> str:
        """Completes "Play …", in an unfinished game."""

    def keypad(self, position: Own, cursor: Square) -> tuple[Square, ...]:
        """The squares that the keys 1 to 9 play from this place, in an unfinished game."""

    def outlooks(self, position: Own) -> dict[Square, tuple[str, str]]:
        """What a move on each empty square leads to: an outline, and words that complete "It …".

        One that is not legal has no words. Its outline is hidden, and best left as it would be.
        """

    def news(self, position: Own) -> str:
        """What the last move did besides leave a mark, or nothing."""

    def describe(self, position: Own) -> str:
        """The whole board, for someone who cannot see it."""

    def ending(self, position: Own) -> str:
        """What won the game, or nothing."""


class Tactics(Protocol):
    """What takes no search. Each stands in for the function of its name in `players`."""

    def easy(self, position: Own) -> Odds: ...

    def medium(self, position: Own) -> Odds: ...

    def merits(self, position: Own, square: Square) -> Reason: ...

    def faults(self, position: Own, square: Square) -> Reason: ...


class Searches(Protocol):
    """The solver, minimax, the other players and the coach are all built on these."""

    @property
    def evaluation(self) -> Evaluation: ...

    def prover(self, rules: Rules, meter: Meter) -> Prover: ...

    def monte_carlo(self, position: Own, meter: Meter, rng: Random) -> MonteCarlo[Any]: ...

    def is_in_reach(self, position: Own) -> bool:
        """Whether the solver is worth a good share of the time for a move."""

    def pick(
        self, position: Own, meter: Meter, among: list[Square]
    ) -> Search[tuple[Square, Value]]:
        """The strongest of these moves that it can find, and what that is worth."""
