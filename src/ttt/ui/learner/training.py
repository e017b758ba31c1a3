"""Games between a machine and its teacher, and the record of how it has done."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Literal, NamedTuple, cast

from ttt.game.position import BySquares, Position
from ttt.game.rules import Rules, Square
from ttt.meter import Search
from ttt.players.learner import label_of
from ttt.players.tactics import tactics_of
from ttt.textbook.learning import Machine, chance_of_losing, distinct_moves
from ttt.textbook.values import Values

Teacher = Literal["random", "medium", "perfect", "itself"]
Sides = Literal["X", "O", "both"]


class Terms(NamedTuple):
    teacher: Teacher
    sides: Sides  # These are the machine's. Against itself, it always has both.
    exploring: float = 0.3  # A machine of values makes this share of its moves at random.


class Point(NamedTuple):
    """The results since the last point, and the machine's exact chances of losing at this one."""

    games: int
    won: int
    drawn: int
    lost: int
    as_x: float
    as_o: float


class Course(NamedTuple):
    """A machine, and all the training that it has had."""

    rules: Rules
    machine: Machine
    points: tuple[Point, ...] = ()

    @property
    def games(self) -> int:
        return self.points[-1].games if self.points else 0


class Played(NamedTuple):
    """One game. The machine moved from the positions at `own`, and at `explored` at random."""

    positions: tuple[Position, ...]
    own: tuple[int, ...]
    explored: tuple[int, ...]

    @property
    def result(self) -> str:
        """Its result for the machine, which against itself is X's."""
        outcome, side = self.positions[-1].outcome, self.positions[self.own[0]].turn
        return "drawn" if outcome == "draw" else "won" if outcome == side else "lost"

    def teaching(self, machine: Machine) -> Machine:
        return machine.after(list(map(BySquares, self.positions)), self.own)


def play(rules: Rules, machine: Machine, terms: Terms, number: int, rng: Random) -> Played:
    """Play one game. With both sides, the machine is X in those whose number is even."""
    side = "XO"[number % 2] if terms.sides == "both" else terms.sides
    positions, own, explored = [Position(rules)], [], []
    while not (position := positions[-1]).outcome:
        if terms.teacher != "itself" and position.turn != side:
            odds = _odds_of_teacher(terms.teacher, position)
        else:
            own.append(position.ply)
            if isinstance(machine, Values) and rng.random() < terms.exploring:
                explored.append(position.ply)
                odds = dict.fromkeys(machine.values(BySquares(position)), 1.0)
            else:
                odds = machine.odds(BySquares(position))
        positions.append(position.place(rng.choices(list(odds), list(odds.values()))[0]))
    return Played(tuple(positions), tuple(own), tuple(explored))


def measured(course: Course, results: Counter[str]) -> Search[Course]:
    """Return the course with a point for these latest results."""
    start, chances = BySquares(Position(course.rules)), []
    yield from preparing(course.rules)
    for side in "XO":
        yield None
        chances.append(chance_of_losing(course.machine, start, side))
    games, (as_x, as_o) = course.games + results.total(), chances
    point = Point(games, results["won"], results["drawn"], results["lost"], as_x, as_o)
    return course._replace(points=(*course.points, point))


def next_point(games: int) -> int:
    """Return the number of games at which to measure next. Early points lie closer together."""
    gap = 10 if games < 200 else 50 if games < 1000 else 10 ** (len(str(games)) - 1) // 4
    return (games // gap + 1) * gap


_WINNERS: dict[tuple[Rules, int], str] = {}  # This has the winner of best play in each position.


def preparing(rules: Rules) -> Search[None]:
    """Visit every position once, a piece at a time, so that no later walk stalls the page."""

    def winner(state: BySquares) -> Search[str]:
        if (key := (rules, label_of(state))) not in _WINNERS:
            yield None
            found: list[str] = [state.outcome] if state.outcome else []
            for _, after in distinct_moves(state, label_of).values():
                found.append((yield from winner(cast(BySquares, after))))
            _WINNERS[key] = _best_for(state.turn, found)
        return _WINNERS[key]

    yield from winner(BySquares(Position(rules)))


def _best_for(side: str, winners: Sequence[str]) -> str:
    return side if side in winners else "draw" if "draw" in winners else winners[0]


@cache
def _odds_of_teacher(teacher: Teacher, position: Position) -> dict[Square, float]:
    """The perfect teacher takes any move that keeps the result, once the game has been prepared."""
    if teacher == "medium":
        odds = defaultdict[Square, float](float)
        for decision, chance in tactics_of(position.rules).medium(position).items():
            odds[decision.square] += chance
        return dict(odds)
    squares = position.legal_squares
    if teacher == "perfect":
        after = (BySquares(position.place(square)) for square in squares)
        winners = [_WINNERS[position.rules, label_of(each)] for each in after]
        best = _best_for(position.turn, winners)
        squares = [
            square for square, winner in zip(squares, winners, strict=True) if winner == best
        ]
    return dict.fromkeys(squares, 1.0)
