"""The checks of a first bot, an evaluation and a playout, all of which are on real boards."""

import math
from collections import Counter
from functools import cache, partial
from numbers import Real
from random import Random
from typing import Any

from ttt.game.chance import seed_the_modules
from ttt.game.errors import GameError, shown
from ttt.game.look import look_of
from ttt.game.position import Position
from ttt.game.rules import Rules, Square
from ttt.grading.marking import percent
from ttt.grading.questions import questions
from ttt.lessons.verdict import Board, FailedError, Student
from ttt.textbook.minimax import minimax

EVALUATE_DEPTH, EVALUATE_PERCENT = 2, 75
_RANDOM_GAMES = 70
# Each has a game, its moves so far, and the number of playouts from there.
_PLAYOUTS = (
    ("classic", "14253", 1), ("classic", "123546879", 1), ("classic", "12354687", 5),
    ("classic", "1523749", 300), ("classic", "152374", 500), ("classic", "142573", 500),
    ("classic", "1425", 600), ("classic", "159", 500),
    ("connect4", "2145544545445212226325633337317117", 300), ("connect4", "", 10),
)  # fmt: skip
# Each outcome of each position fails a right answer at most this often. There are under forty.
_BAD_LUCK = 1e-5
_OUTCOMES = ("X", "O", "draw")


def _ask(student: Student, position: Position) -> Any:
    try:
        return student(position)
    except FailedError as error:
        raise error.on(board=_board(position)) from None


def _named(rules: Rules, square: Square) -> str:
    return f"{rules.move_names[square]} ({look_of(rules).move(square)})"


def _board(
    position: Position, played: Square | None = None, right: tuple[Square, ...] = ()
) -> Board:
    return Board(position.rules.name, str(position), played, right)


def check_first_bot(student: Student) -> str:
    for position in (positions := _early_positions()):
        move = _ask(student, position)
        try:
            square = position.play(move).history[-1]
        except GameError:
            reason = f"It returned {shown(move)}, which is not one of legal_moves."
            raise FailedError(reason, board=_board(position)) from None
        wins, blocks = position.winning_squares, position.blocking_squares
        right = tuple(wins or (blocks if len(blocks) == 1 else ()))  # Two cannot both be blocked.
        if right and square not in right:
            played, better = (_named(position.rules, each) for each in (square, right[0]))
            due = f"{better} wins" if wins else f"it must block at {better}"
            slip = " A win comes before a block." if wins and square in blocks else ""
            reason = f"As {position.turn}, it played {played}, but {due}.{slip}"
            raise FailedError(reason, board=_board(position, square, right))
    return f"It took every win and made every block, in {len(positions)} positions."


@cache
def _early_positions() -> list[Position]:
    """Return the positions of some random games of tic-tac-toe, with the shortest first."""
    rng, found = Random(1), dict[Position, None]()
    for _ in range(_RANDOM_GAMES):
        position = Position()
        while not position.outcome:
            found[position] = None
            position = position.place(rng.choice(position.legal_squares))
    return sorted(found, key=lambda position: position.ply)


def check_evaluate(student: Student) -> str:
    asked, guess = questions(Rules.parse("connect4")), partial(_guess, student)
    played = {
        each: each.position.play(minimax(each.position, EVALUATE_DEPTH, guess).move or "").history[
            -1
        ]
        for each in asked
    }
    misses = [each for each in asked if played[each] not in each.right]
    right = len(asked) - len(misses)
    said = f"Looking {EVALUATE_DEPTH} moves ahead, its grade is {percent(right, len(asked))}"
    if 100 * right >= EVALUATE_PERCENT * len(asked):
        return f"{said}."
    miss = misses[0]
    reason = f"{said}, and it needs {EVALUATE_PERCENT}%. {_slip_of_guess(student)}".strip()
    raise FailedError(reason, board=_board(miss.position, played[miss], miss.right))


def _guess(student: Student, position: Position) -> float:
    value = _ask(student, position)
    if not isinstance(value, Real) or value != value:  # NaN is not itself.
        raise FailedError(f"It returned {shown(value)}, and not a number.", board=_board(position))
    return float(value)


def _slip_of_guess(student: Student) -> str:
    """Name a slip by the guesses for lopsided boards, in which one side holds the whole centre."""
    x_ahead, x_ahead_and_to_move, o_ahead, o_ahead_and_to_move = (
        _guess(student, Position.parse(moves, "connect4"))
        for moves in ("41475", "414757", "147415", "1474157")
    )
    if len({x_ahead, x_ahead_and_to_move, o_ahead, o_ahead_and_to_move}) == 1:
        return "It gave the same number for boards on which X or O is far ahead."
    if max(x_ahead, x_ahead_and_to_move) < min(o_ahead, o_ahead_and_to_move):
        return "Its sign is the wrong way round: a board that is good for X must score higher."
    if min(x_ahead_and_to_move, o_ahead_and_to_move) > max(x_ahead, o_ahead):
        return "It seems to score for the side to move, but it must always score for X."
    return "Count the lines of both sides, and let one with more discs in it count for more."


def check_playout(student: Student) -> str:
    for game, moves, count in _PLAYOUTS:
        position = Position.parse(moves, game)
        seed_the_modules(f"playout {moves}")
        ends = Counter(_outcome(student, position) for _ in range(count))
        if position.plies_left and position.plies_left > 9 and not position.outcome:
            if ends["draw"] > count / 2:  # Fewer than one such game in a hundred is drawn.
                reason = f"{ends['draw']} of its {count} games were drawn. Does it play to the end?"
                raise FailedError(reason, board=_board(position))
            continue
        for outcome, chance in zip(_OUTCOMES, _chances(position), strict=True):
            if _is_too_unlikely(ends[outcome], count, chance):
                raise FailedError(
                    _unlikely(position, ends, outcome, chance), board=_board(position)
                )
    return "Its outcomes came as often as those of random games do."


def _outcome(student: Student, position: Position) -> str:
    outcome = _ask(student, position)
    if not isinstance(outcome, str) or outcome not in _OUTCOMES:
        reason = f'It returned {shown(outcome)}, but an outcome is "X", "O" or "draw".'
        raise FailedError(reason, board=_board(position))
    return outcome


@cache
def _chances(position: Position) -> tuple[float, ...]:
    """Return the exact chance of each outcome, if both sides move at random."""
    if position.outcome:
        return tuple(float(position.outcome == outcome) for outcome in _OUTCOMES)
    after = [_chances(position.place(square)) for square in position.legal_squares]
    return tuple(sum(column) / len(after) for column in zip(*after, strict=True))


def _is_too_unlikely(hits: int, count: int, chance: float) -> bool:
    """Return whether so many hits are too far from their chance, by Chernoff's bound."""
    surprise = 0.0
    for seen, due in ((hits, chance), (count - hits, 1 - chance)):
        if seen:
            surprise += seen * math.log(seen / count / due) if due > 1e-12 else math.inf
    return surprise > math.log(2 / _BAD_LUCK)


def _unlikely(position: Position, ends: Counter[str], outcome: str, chance: float) -> str:
    if position.outcome:
        return f"This game is over, and its outcome is {position.outcome!r}, not {min(ends)!r}."
    what = "were drawn" if outcome == "draw" else f"were won by {outcome}"
    said = (
        f"{ends[outcome]} of its {ends.total()} games from here {what}, and {chance:.0%} should be."
    )
    if ends["draw"] == ends.total():
        return f"{said} They were all drawn. Does it play to the end?"
    if len(ends) == 1 and ends.total() > 99:
        return f"{said} They all ended alike: is each move chosen at random?"
    return f"{said} Is every legal move as likely as the others, even where one wins?"
