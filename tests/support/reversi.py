"""Reversi written a second time, slowly and plainly, and a checker of its claims."""

from functools import cache, lru_cache
from typing import NamedTuple

from support.grid import RIVAL
from support.searching import SearchChecker

CORNERS = (0, 7, 56, 63)
WAYS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


class Discs(NamedTuple):
    cells: str
    turn: str

    @classmethod
    def of(cls, position):
        return cls("".join(position.rows), position.turn)

    def turned_by(self, square):
        turned = []
        for down, across in WAYS if self.cells[square] == "." else ():
            run, row, column = [], square // 8 + down, square % 8 + across
            while 0 <= row < 8 and 0 <= column < 8 and self.cells[8 * row + column] != ".":
                if self.cells[8 * row + column] == self.turn:
                    turned += run
                    break
                run.append(8 * row + column)
                row, column = row + down, column + across
        return turned

    @property
    def moves(self):
        return _moves(self)

    @property
    def left(self):
        return self.cells.count(".")

    def put(self, square):
        mine = {square, *self.turned_by(square)}
        cells = "".join(self.turn if at in mine else cell for at, cell in enumerate(self.cells))
        after, again = Discs(cells, RIVAL[self.turn]), Discs(cells, self.turn)
        return again if not after.moves and again.moves else after

    @property
    def lead(self):
        """X's lead at the end of best play."""
        return _lead(self)

    @property
    def winner(self):
        return "X" if self.lead > 0 else "O" if self.lead else "draw"

    def value_of(self, square):
        return self.put(square).winner, None

    def loses_within(self, square, plies):
        return self.put(square).is_won_within(RIVAL[self.turn], plies - 1)

    def is_won_within(self, side, plies):
        if not (moves := self.moves):
            return self.winner == side
        enough = any if self.turn == side else all
        return plies > 0 and enough(self.put(at).is_won_within(side, plies - 1) for at in moves)


@lru_cache(maxsize=50_000)
def _moves(game):
    empty = (square for square, cell in enumerate(game.cells) if cell == ".")
    return [square for square in empty if game.turned_by(square)]


@cache
def _lead(game):
    if moves := game.moves:
        return (max if game.turn == "X" else min)(_lead(game.put(square)) for square in moves)
    lead = game.cells.count("X") - game.cells.count("O")
    return lead + game.left * ((lead > 0) - (lead < 0))


class ReversiChecker(SearchChecker):
    """Each method is a kind of claim about one move. None means too large to tell."""

    def __init__(self, position, square):
        self.before, self.at = Discs.of(position), square
        self.after, self.me = self.before.put(square), self.before.turn
        self.rival, self.is_solvable = RIVAL[self.me], self.before.left <= 7

    def holds(self, claim):
        name = claim.kind.name.lower()
        if hasattr(self, f"worth_{name}"):
            return getattr(self, f"worth_{name}")(*claim.numbers) if self.is_solvable else None
        named = () if claim.square is None else (claim.square,)
        check = getattr(self, f"any_{name}", None) or getattr(self, name)
        return bool(check(*claim.numbers, *named))

    def _replies(self, square):
        after = self.before.put(square)
        return after.moves if after.turn == self.rival else []

    def _mine(self, game):
        return game.lead if self.me == "X" else -game.lead

    def wins_game(self):
        return not self.after.moves and self.after.winner == self.me

    def loses_game(self):
        return not self.after.moves and self.after.winner == self.rival

    def takes_corner(self):
        return self.at in CORNERS

    def gives_corner(self, corner):
        is_avoidable = any(corner not in self._replies(other) for other in self.before.moves)
        return corner in CORNERS and corner in self._replies(self.at) and is_avoidable

    def leaves_few(self, count):
        most = max(len(self._replies(other)) for other in self.before.moves)
        return 0 < len(self._replies(self.at)) == count < most

    def forces_pass(self):
        return self.after.turn == self.me and self.after.moves

    def worth_forces_win(self):
        return self.after.winner == self.me

    def worth_keeps_draw(self):
        return self.after.winner != self.rival

    def worth_allows_win(self):
        return self.after.winner == self.rival

    def worth_all_lose(self):
        return self.before.winner == self.rival

    worth_saw_all_lose = worth_all_lose

    def worth_wins_by(self, discs):
        return self._mine(self.before) == self._mine(self.after) == discs > 0

    def worth_loses_by(self, discs):
        return self._mine(self.before) == self._mine(self.after) == -discs < 0
