"""Ultimate's rules written a second time, and its claims held to them. No engine code is used."""

from functools import cache
from typing import NamedTuple

from support.grid import RIVAL
from support.searching import SearchChecker

TRIPLES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
BOARDS = [
    [9 * (top + row) + left + column for row in range(3) for column in range(3)]
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
PLACES = {square: (at, cell) for at in range(9) for cell, square in enumerate(BOARDS[at])}
_SOLVABLE = 12  # empty squares in open boards


@cache
def result(nine):
    """Of nine marks: a winner, `=` if no dot is left, or else a dot."""
    for a, b, c in TRIPLES:
        if nine[a] == nine[b] == nine[c] and nine[a] in "XO":
            return nine[a]
    return "." if "." in nine else "="


class Nested(NamedTuple):
    boards: tuple = ("." * 9,) * 9
    sent: int | None = None
    turn: str = "X"

    @classmethod
    def of(cls, position):
        game = cls()
        for square in position.history:
            game = game.put(square)
        return game

    @property
    def owners(self):
        return "".join(map(result, self.boards))

    @property
    def outcome(self):
        return {".": None, "=": "draw"}.get(found := result(self.owners), found)

    @property
    def playable(self):
        open_boards = [at for at, owner in enumerate(self.owners) if owner == "."]
        return [] if self.outcome else [self.sent] if self.sent in open_boards else open_boards

    @property
    def moves(self):
        return sorted(square for at in self.playable for square in self.empty(at))

    @property
    def left(self):
        return sum(len(self.empty(at)) for at, owner in enumerate(self.owners) if owner == ".")

    def empty(self, at):
        return [BOARDS[at][cell] for cell, mark in enumerate(self.boards[at]) if mark == "."]

    def put(self, square, side=None):
        (at, cell), boards = PLACES[square], list(self.boards)
        boards[at] = boards[at][:cell] + (side or self.turn) + boards[at][cell + 1 :]
        return Nested(tuple(boards), cell, RIVAL[self.turn])

    def takes(self, side, at):
        """The squares on which `side` would win this board."""
        squares = self.empty(at) if self.owners[at] == "." else []
        return [square for square in squares if self.put(square, side).owners[at] == side]

    def loses_within(self, square, plies):
        """Whether this move can be made to lose within so many moves."""
        after = self.put(square)
        for reply in map(after.put, after.moves if plies > 1 else ()):
            if reply.outcome == after.turn:
                return True
            if plies > 3 and reply.moves and all(reply.loses_within(at, 2) for at in reply.moves):
                return True
        return False

    def value_of(self, square):
        """The winner of best play after this move, and the moves to a win, this one included."""
        winner, moves = value(self.put(square))
        return winner, None if winner == "draw" else moves + 1


@cache
def value(game):
    def liking(found):
        return 0 if found[0] == "draw" else (1 if found[0] == game.turn else -1) / found[1]

    if game.outcome:
        return game.outcome, None if game.outcome == "draw" else 0
    return max(map(game.value_of, game.moves), key=liking)


class UltimateChecker(SearchChecker):
    """Each method is a kind of claim about one move. None means too large to tell."""

    SURE_SIGHT = 2  # the strongest player follows its best guesses, and may try no other move

    def __init__(self, position, square):
        self.before, self.at = Nested.of(position), square
        self.after = self.before.put(square)
        self.me, self.rival, self.board = self.before.turn, self.after.turn, PLACES[square][0]
        self.is_solvable = self.before.left <= _SOLVABLE
        self.offered = [
            at for each in self.after.playable for at in self.after.takes(self.rival, each)
        ]

    def holds(self, claim):
        name = claim.kind.name.lower()
        if hasattr(self, f"worth_{name}"):
            return getattr(self, f"worth_{name}")(*claim.numbers) if self.is_solvable else None
        if hasattr(self, f"any_{name}"):
            return bool(getattr(self, f"any_{name}")(*claim.numbers))
        named = () if claim.square is None else (claim.square,)
        shown = [[at for at in range(81) if line >> at & 1] for line in claim.lines]
        if name != "wins" and not all(self._is_line(line, *claim.numbers) for line in shown):
            return False
        return bool(getattr(self, name)(*claim.numbers, *named))

    def _is_line(self, squares, board):
        return squares in ([BOARDS[board][cell] for cell in triple] for triple in TRIPLES)

    def wins(self):
        return self.after.outcome == self.me

    def takes_board(self, board):
        return board == self.board and self.after.owners[board] == self.me and not self.wins()

    def blocks_board(self, board):
        return self.at in self.before.takes(self.rival, board)

    def threatens_board(self, board):
        return set(self.after.takes(self.me, board)) - set(self.before.takes(self.me, board))

    def sends_to(self, board):
        return self.after.playable == [board] and not self.offered

    def offers_board(self, board, square):
        return self.after.playable == [board] and square in self.offered

    def frees(self):
        return len(self.after.playable) > 1 and not self.offered

    def frees_to_win_board(self, board, square):
        return len(self.after.playable) > 1 and square in self.after.takes(self.rival, board)

    def offers_game(self, board, square):
        return square in self.after.moves and self.after.put(square).outcome == self.rival

    def misses_win(self, board, square):
        is_win = square in self.before.moves and self.before.put(square).outcome == self.me
        return is_win and not self.wins()

    def worth_forces_win(self, within=999):
        winner, moves = self.before.value_of(self.at)
        return winner == self.me and moves <= within

    def worth_keeps_draw(self):
        return self.before.value_of(self.at)[0] != self.rival

    def worth_all_lose(self):
        return value(self.before)[0] == self.rival

    def worth_allows_win(self):
        return self.before.value_of(self.at)[0] == self.rival

    def worth_holds_longest(self):
        return self.worth_all_lose() and self.before.value_of(self.at) == value(self.before)
