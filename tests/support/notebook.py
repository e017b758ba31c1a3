"""The games and scores of one visit, as a person would keep them on paper.

It knows the rules that the help gives, on boards of nine squares, and nothing of the page's code.
"""

from copy import deepcopy
from dataclasses import dataclass, field

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


@dataclass(eq=False)
class Game:
    pairing: tuple  # game, opponent, side
    moves: list = field(default_factory=list)  # each a square, and whether the person played it
    is_from_elsewhere: bool = False
    seen_by_friend: int = 0
    undone: list = field(default_factory=list)

    @property
    def marks(self):
        marks = {square: "XO"[number % 2] for number, (square, _) in enumerate(self.moves)}
        return "".join(marks.get(square, ".") for square in range(9))

    @property
    def outcome(self):
        for side, rival in ("XO", "OX"):
            if any(all(self.marks[int(at)] == side for at in line) for line in LINES):
                return rival if self.pairing[0] == "misere" else side
        return "draw" if len(self.moves) == 9 else None

    @property
    def is_own(self):
        return any(by_person for _, by_person in self.moves + self.undone)

    @property
    def counts(self):
        return bool(self.outcome) and self.is_own and self.pairing[1] != "link"

    def player(self, ply=None):
        _, opponent, side = self.pairing
        if opponent == "human" or side == "XO"[(len(self.moves) if ply is None else ply) % 2]:
            return "person"
        return "friend" if opponent == "link" else "computer"


def scored_as(pairing):
    return pairing[:2] if pairing[1] == "human" else pairing


class Notebook:
    def __init__(self):
        self.games = [Game(("classic", "medium", "X"))]  # one for each link that was opened
        self.open = 0
        self.points = {}  # by game: its pairing and its outcome
        self.discarded = []

    @property
    def game(self):
        return self.games[self.open]

    @property
    def score(self):
        here = scored_as(self.game.pairing)
        outcomes = [outcome for pairing, outcome in self.points.values() if pairing == here]
        return tuple(map(outcomes.count, ("X", "O", "draw")))

    def move(self, square, by_person):
        self.game.moves.append((square, by_person))
        self.game.undone = []
        self._count(by_person)

    def undo(self):
        game = self.game
        turns = range(game.seen_by_friend, len(game.moves))
        if own := [ply for ply in turns if game.player(ply) != "computer"]:
            game.moves, game.undone = game.moves[: own[-1]], game.moves[own[-1] :] + game.undone
            self._count(by_person=True)

    def redo(self):
        game = self.game
        while game.undone:
            game.moves.append(game.undone.pop(0))
            self._count(by_person=True)
            if game.player() != "computer":
                break

    def play_on(self, ply):
        self._discard()
        self.game.moves, self.game.undone = self.game.moves[:ply], []
        self._count(by_person=False)

    def new_game(self, *emptied):
        self._discard(*emptied)
        self.games[self.open] = Game(emptied[-1] if emptied else self.game.pairing)

    def choose(self, pairing):
        game = self.game
        if scored_as(pairing) == scored_as(game.pairing):
            return
        if pairing[0] != game.pairing[0] or not game.is_from_elsewhere or game.counts:
            self.new_game(game.pairing, pairing)
            return
        self._discard(pairing)
        if not pairing[1] == game.pairing[1] == "link":
            game.seen_by_friend = len(game.moves) * (pairing[1] == "link")
            game.is_from_elsewhere = bool(game.moves)
        game.pairing = pairing

    def open_game(self, pairing, digits):
        moves, is_friends = [(int(digit) - 1, False) for digit in digits], pairing[1] == "link"
        self.games.append(Game(pairing, moves, bool(moves) or is_friends, len(moves) * is_friends))
        self.open = len(self.games) - 1

    def take_the_way_back(self):
        self.open, game, as_it_was, points = self.discarded.pop()
        self.games[self.open] = game
        vars(game).update(vars(as_it_was))
        self.points.pop(game, None)
        self.points |= points

    def _count(self, by_person):
        game = self.game
        self.points.pop(game, None)
        if game.counts:
            self.points[game] = scored_as(game.pairing), game.outcome
        if by_person:
            self.discarded = []

    def _discard(self, *pairings):
        game, emptied = self.game, [*map(scored_as, pairings)]
        lost = {each: point for each, point in self.points.items() if point[0] in emptied}
        is_new = not (self.discarded and self.discarded[-1][1] is game)
        if lost or (is_new and (game.is_own or game.is_from_elsewhere)):
            own = {game: self.points[game]} if game in self.points else {}
            self.discarded.append((self.open, game, deepcopy(game), lost | own))
        self.points = {each: point for each, point in self.points.items() if each not in lost}
