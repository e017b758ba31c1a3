"""The proven positions on which a bot is graded.

A board of nine squares asks every position that has a wrong move. Each other game has a file in
`sets`, which `make grades` writes, with a line for each position.
"""

from enum import Enum
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from ttt.game.catalogue import GAMES
from ttt.game.errors import GameError
from ttt.game.position import Outcome, Position, other
from ttt.game.rules import Rules, Square
from ttt.meter import Search, finish

TACTIC_PLIES = 8  # A position is quiet unless looking this many moves ahead settles it.
_NONE = "-"


class Topic(Enum):
    """A kind of position, from the easiest to the hardest. Its value is its name in a sentence."""

    WIN = "a win in one"
    BLOCK = "a forced block"
    TACTIC = "a deeper tactic"
    QUIET = "a quiet position"


class Question(NamedTuple):
    """A position in which the result of every move is proven, and some move changes the value."""

    position: Position
    winning: tuple[Square, ...]
    drawing: tuple[Square, ...]  # All the moves that neither win nor draw lose.
    # A search this deep sees a win, or sees every wrong move lose. A quiet position has None.
    depth: int | None

    @property
    def right(self) -> tuple[Square, ...]:
        """The moves that keep the position's value."""
        return self.winning or self.drawing

    @property
    def topic(self) -> Topic:
        if self.depth == 1 and self.position.winning_squares:
            return Topic.WIN
        if self.position.blocking_squares:
            return Topic.BLOCK
        return Topic.TACTIC if self.depth else Topic.QUIET

    @property
    def difficulty(self) -> tuple[int, int, tuple[Square, ...]]:
        """A key that sorts the simplest first: by the depth that it needs, then by its moves."""
        return self.depth or TACTIC_PLIES + 1, self.position.ply, self.position.history

    def winner_after(self, square: Square) -> Outcome:
        """Return the winner of best play after a move."""
        if square in self.winning:
            return self.position.turn
        return "draw" if square in self.drawing else other(self.position.turn)

    @classmethod
    def from_line(cls, line: str, rules: Rules) -> "Question":
        """Read a line that `as_line` wrote."""
        moves, *lists, depth = (field.strip(_NONE) for field in line.split())
        position = Position.parse(moves, rules)
        winning, drawing = (
            tuple(position.aimed_at(rules.moves[move]) for move in each.split(",") if move)
            for each in lists
        )
        return cls(position, winning, drawing, int(depth) if depth else None)

    def as_line(self) -> str:
        """Return the line of a set's file: the moves, those that win and draw, and the depth."""
        names = self.position.rules.move_names
        lists = (
            ",".join(names[square] for square in each) for each in (self.winning, self.drawing)
        )
        fields = "".join(self.position.moves), *lists, self.depth
        return " ".join(str(field or _NONE) for field in fields)


_READ: dict[Rules, tuple[Question, ...]] = {}


def has_questions(rules: Rules) -> bool:
    return rules.can_be_surveyed or bool(read_set(rules.name))


def questions(rules: Rules) -> tuple[Question, ...]:
    """Return a game's set, with the simplest first. Raise a `GameError` if it has none."""
    return finish(reading(rules))


def reading(rules: Rules) -> Search[tuple[Question, ...]]:
    """Return the same set, with a pause at each position the first time."""
    if not has_questions(rules):
        graded = ", ".join(name for name in GAMES if has_questions(Rules.parse(name)))
        raise GameError(rules, f" has no set of proven positions to grade by: choose {graded}")
    if rules not in _READ:
        found: list[Question] = []
        if rules.can_be_surveyed:
            yield from _solving(Position(rules), {}, found)
        for line in read_set(rules.name):
            yield None
            found.append(Question.from_line(line, rules))
        _READ[rules] = tuple(sorted(found, key=lambda question: question.difficulty))
    return _READ[rules]


@cache
def read_set(name: str) -> list[str]:
    """Return the lines of a file in `sets`. There are none if it does not exist."""
    try:
        return (get_data(__name__, f"sets/{name}.txt") or b"").decode().splitlines()
    except OSError:
        return []


def _solving(
    position: Position, solved: dict[Position, tuple[Outcome, int]], found: list[Question]
) -> Search[tuple[Outcome, int]]:
    """Return the winner of best play and the number of moves that it takes, by plain minimax.

    Each position on the way that has a wrong move is added to `found`.
    """
    if position.outcome:
        return position.outcome, 0
    yield None
    ends: dict[Outcome, dict[Square, int]] = {"X": {}, "O": {}, "draw": {}}
    for square in position.legal_squares:
        if (after := position.place(square)) not in solved:
            solved[after] = yield from _solving(after, solved, found)
        winner, plies = solved[after]
        ends[winner][square] = plies + 1
    wins, draws, losses = ends[position.turn], ends["draw"], ends[other(position.turn)]
    if sum(map(bool, ends.values())) > 1:
        depths = list(wins.values())
        if not (wins and draws):  # Every wrong move loses.
            depths.append(max(losses.values()))
        depth = min(depths) if min(depths) <= TACTIC_PLIES else None
        found.append(Question(position, tuple(wins), tuple(draws), depth))
    if wins:
        return position.turn, min(wins.values())
    return ("draw", 0) if draws else (other(position.turn), max(losses.values()))
