"""Puts the questions to a player, and keeps those that it gets wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from ttt.analysis.blame import what_is_wrong, why_better
from ttt.analysis.findings import Finding
from ttt.game.position import Position, other
from ttt.game.rules import Rules, Square
from ttt.grading.questions import Question, Topic, read_set
from ttt.players.claims import Claim, Kind
from ttt.players.tactics import tactics_of
from ttt.referee.faults import FaultError, LateError, LoadError
from ttt.referee.seats import Pausing, Seat

LEVELS_FILE = "levels"
MOVE_SECONDS = 10  # This is generous, so that a grade does not depend on the speed of a machine.
_HOPELESS = 10  # A bot that is late in so many positions, and answers none, is not asked the rest.


class Answer(NamedTuple):
    """What a player did in one position."""

    question: Question
    given: Square | FaultError

    @property
    def is_right(self) -> bool:
        return self.given in self.question.right


def answering(seat: Seat, questions: Sequence[Question]) -> Iterator[Answer]:
    """Yield the answer to each question, in a shuffled order that is the same every time.

    A fault is one wrong answer, but that of a bot which does not load or is hopelessly late answers
    all the rest too.
    """
    return (each for each in asking(seat, questions) if isinstance(each, Answer))


def seed_of(position: Position) -> str:
    """Return the seed of an answer's chance, which depends on its position alone."""
    return f"grade {position}"


def asking(seat: Seat, questions: Sequence[Question]) -> Pausing[None]:
    """Yield the same answers, and between them the pauses of the seat."""
    given: Square | FaultError = 0
    late_from_the_start = 0
    for number, question in enumerate(Random(0).sample(questions, len(questions))):
        if late_from_the_start < _HOPELESS and not isinstance(given, LoadError):
            try:
                given = yield from seat.thinking(question.position, seed_of(question.position))
            except FaultError as fault:
                given = fault.with_traceback(None)
            if isinstance(given, LateError) and late_from_the_start == number:
                late_from_the_start += 1
        elif number == _HOPELESS and isinstance(given, LateError):
            cause = f"it was not asked, since in each of its first {_HOPELESS} {given.cause}"
            given = LateError(cause, given.places)
        yield Answer(question, given)


def misses_in(answers: Sequence[Answer]) -> list[Answer]:
    """Return the wrong answers, with the simplest first."""
    wrong = (answer for answer in answers if not answer.is_right)
    return sorted(wrong, key=lambda answer: answer.question.difficulty)


def by_topic(answers: Sequence[Answer]) -> dict[Topic, tuple[int, int]]:
    """Return, for each topic that was asked, the number of right answers and of questions."""
    asked = Counter(answer.question.topic for answer in answers)
    right = Counter(answer.question.topic for answer in answers if answer.is_right)
    return {topic: (right[topic], asked[topic]) for topic in Topic if asked[topic]}


def percent(right: int, positions: int) -> str:
    """Return a share that is rounded down, so that only a flawless one reads as 100%."""
    return f"{1000 * right // positions / 10:.1f}%"


@cache
def levels(rules: Rules) -> dict[str, int]:
    """Return how many of a game's positions each built-in level gets right, as it was measured."""
    rows = map(str.split, read_set(LEVELS_FILE))
    return {player: int(right) for game, player, right in rows if game == rules.name}


def finding_of(question: Question, square: Square) -> Finding:
    """Return a wrong move as the coach's review would find it."""
    position, tactics = question.position, tactics_of(question.position.rules)
    first = tactics.clearest(position, question.right)
    better = (first, *(each for each in question.right if each != first))
    before, after = question.winner_after(first), question.winner_after(square)
    faults = what_is_wrong(position, square, is_now_lost=after == other(position.turn))
    why = why_better(position, first, square)
    if not (faults or why):
        why = (Claim(Kind.FORCES_WIN if question.winning else Kind.KEEPS_DRAW),)
    return Finding("mistake", position, square, before, after, faults, better, why)
