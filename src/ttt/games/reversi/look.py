"""How Reversi is drawn and spoken of."""

from functools import cached_property

from ttt.game import art
from ttt.game.look import Look
from ttt.game.notation import count_of
from ttt.game.position import Mark, other
from ttt.game.rules import Square, SquareSet
from ttt.games.reversi.bitboards import flips_of
from ttt.games.reversi.position import ReversiPosition
from ttt.markup import Element, element


class ReversiLook(Look[ReversiPosition]):
    """The look of black and white discs on a green board."""

    style = "turning"
    sides = ("Black", "White")
    has_few_legal_squares = True
    can_number_moves = True
    pause_seconds = 0.8  # The person must see their own discs turn before the reply turns more.

    def ground(self, position: ReversiPosition) -> list[Element]:
        return self._ground

    @cached_property
    def _ground(self) -> list[Element]:
        ruling = "".join(f"M{edge} 0V800M0 {edge}H800" for edge in range(0, 801, art.UNIT))
        spots = "".join(f"M{x} {y}h0" for x in (200, 600) for y in (200, 600))
        return [element("path.felt", d=ruling), element("path.felt.spots", d=spots)]

    def labels(self) -> list[Element]:
        return art.coordinates(self.rules, 22)

    def counts(self, position: ReversiPosition) -> tuple[int, int]:
        return position.x.bit_count(), position.o.bit_count()

    def turned(self, position: ReversiPosition) -> SquareSet:
        return position.turned

    def effect(self, position: ReversiPosition) -> str:
        return f", turning {count_of(position.turned.bit_count(), 'disc')}"

    def outlooks(self, position: ReversiPosition) -> dict[Square, tuple[str, str]]:
        flips = {square: flips_of(*position.discs, square) for square in position.legal_squares}
        return {
            square: ("", f"turns {count_of(flips[square].bit_count(), 'disc')}") for square in flips
        }

    def news(self, position: ReversiPosition) -> str:
        if position.outcome:
            black, white = self.counts(position)
            early = "Neither side can move. " if position.plies_left else ""
            return f"{early}Black has {count_of(black, 'disc')}, and White has {white}."
        if position.turn != position.last_mover:
            return ""
        square, passer = self.move(position.history[-1]), self._side(other(position.turn))
        return f"After {square}, {passer} had no move and passed."

    def _side(self, mark: Mark) -> str:
        return self.sides[0 if mark == "X" else 1]
