"""`solve` and `analyze`: the exact value of a position, and of each of its moves."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ttt.game.notation import move_name
from ttt.game.position import Outcome, Position
from ttt.game.rules import Rules
from ttt.library.arguments import budget, check_position
from ttt.meter import Meter, Search, finish, within
from ttt.search.searches import searches_of
from ttt.search.values import Proven

Winner: TypeAlias = Outcome | Literal["unknown"]

_UNKNOWN: Winner = "unknown"


@dataclass(frozen=True)
class MoveValue:
    """The result of best play after a move. `plies` counts the move itself; None if unproven."""

    winner: Winner
    plies: int | None


@dataclass(frozen=True)
class Solution:
    """The result of best play. Unless `plies` is known, `move` may not be the very best."""

    winner: Winner
    plies: int | None
    move: str | None
    nodes: int
    seconds: float
    move_is_guess: bool = False  # the book knows the winner, but no move was proven in time


@dataclass(frozen=True)
class CountedValue(MoveValue):
    """The value of a move in a game that is won by the most discs."""

    discs: int | None = None  # This is X's lead at the end of best play, if that is proven.


@dataclass(frozen=True)
class CountedSolution(Solution):
    """The solution of a game that is won by the most discs."""

    discs: int | None = None  # This is X's lead at the end of best play, if that is proven.


@dataclass(frozen=True)
class Analysis:
    moves: dict[str, MoveValue]
    nodes: int
    seconds: float


def solve(
    position: Position, *, seconds: float | None = None, nodes: int | None = None
) -> Solution:
    """Who wins, how soon and by which move. Without a budget it takes at most one second."""
    return finish(solving(position, budget(seconds, nodes)))


def analyze(
    position: Position, *, seconds: float | None = None, nodes: int | None = None
) -> Analysis:
    """The value of every legal move."""
    return finish(analyzing(position, budget(seconds, nodes)))


def solving(position: Position, meter: Meter) -> Search[Solution]:
    """`solve` as a generator, to run in slices."""
    check_position(position)
    rules = position.rules
    if position.outcome:
        return _solution(rules, Proven(position.outcome, 0, position.lead), None, meter)
    solver = searches_of(rules).solver(position, meter)
    yield from within(solver.prove_position(), meter)
    value, move = solver.value(), move_name(rules, solver.best_squares()[0])
    if not value and (winner := searches_of(rules).known_winner(position)):
        return Solution(winner, None, move, meter.nodes, meter.seconds, move_is_guess=True)
    return _solution(rules, value, move, meter)


def analyzing(position: Position, meter: Meter) -> Search[Analysis]:
    """`analyze` as a generator."""
    check_position(position)
    if position.outcome:
        return Analysis({}, meter.nodes, meter.seconds)
    solver = searches_of(position.rules).solver(position, meter)
    yield from within(solver.prove_each_move(), meter)
    moves = {
        move_name(position.rules, square): _spelled(position.rules, solver.value([square]))
        for square in position.legal_squares
    }
    return Analysis(moves, meter.nodes, meter.seconds)


def _spelled(rules: Rules, value: Proven | None) -> MoveValue:
    winner, plies, lead = value or (_UNKNOWN, None, None)
    return CountedValue(winner, plies, lead) if rules.counts else MoveValue(winner, plies)


def _solution(rules: Rules, value: Proven | None, move: str | None, meter: Meter) -> Solution:
    winner, plies, lead = value or (_UNKNOWN, None, None)
    found = winner, plies, move, meter.nodes, meter.seconds
    return CountedSolution(*found, discs=lead) if rules.counts else Solution(*found)
