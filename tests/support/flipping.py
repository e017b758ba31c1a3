"""Reversi on 4×4, in which a move turns discs over and a side may have to pass."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

from ttt.game.plain import PlainRules

SIDE = 4
RIVAL = {"X": "O", "O": "X"}


@dataclass(frozen=True)
class Flipping:
    cells: str = ".....OX..XO....."
    turn: str = "X"

    def turned_by(self, square):
        turned = []
        for down, across in product((-1, 0, 1), repeat=2):
            (row, column), run = divmod(square, SIDE), []
            while 0 <= (row := row + down) < SIDE and 0 <= (column := column + across) < SIDE:
                if (cell := self.cells[row * SIDE + column]) != RIVAL[self.turn]:
                    turned += run if cell == self.turn else []
                    break
                run.append(row * SIDE + column)
        return turned

    @cached_property
    def legal_moves(self):
        return [at for at, cell in enumerate(self.cells) if cell == "." and self.turned_by(at)]

    @property
    def outcome(self):
        lead = self.cells.count("X") - self.cells.count("O")
        return None if self.legal_moves else "X" if lead > 0 else "O" if lead else "draw"

    def play(self, square):
        mine = {square, *self.turned_by(square)}
        cells = "".join(self.turn if at in mine else cell for at, cell in enumerate(self.cells))
        reply = Flipping(cells, RIVAL[self.turn])
        return reply if reply.legal_moves else Flipping(cells, self.turn)


RULES = PlainRules("flipping", Flipping(), SIDE, SIDE, "End with the most discs.")
