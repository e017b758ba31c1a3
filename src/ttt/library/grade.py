"""`grade`: how often a player's move keeps the value of a proven position."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ttt.analysis import wording
from ttt.game.catalogue import DEFAULT
from ttt.game.chance import modules_kept
from ttt.game.rules import Rules, rules_of
from ttt.grading.marking import Answer, answering, finding_of, misses_in
from ttt.grading.questions import questions
from ttt.library.arguments import budget
from ttt.library.choose import names_for
from ttt.meter import DEFAULT_SECONDS, Meter
from ttt.referee.faults import FaultError
from ttt.referee.seats import Function, name_of, nodes_for, require_fixed_strength, seat_of


@dataclass(frozen=True)
class Miss:
    """A position in which the player went wrong. `Position.parse` reads `position`."""

    position: str
    move: str | None  # There is none after a fault, which `reason` then names.
    better: list[str]  # These are all the moves that keep the value.
    reason: str


@dataclass(frozen=True, repr=False)
class Grade:
    """The player was `right` in so many of the `positions`. The simplest miss comes first."""

    name: str
    positions: int
    right: int
    misses: list[Miss]

    def __repr__(self) -> str:
        return f"Grade(name={self.name!r}, positions={self.positions}, right={self.right})"


def grade(
    player: str | Function,
    game: str | Rules = DEFAULT,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
) -> Grade:
    """Ask a player, by its name or as a function, for its move in each of a game's positions.

    Chance is seeded, so the same player gets the same grade every time. For that reason too, a
    named player gets `nodes` for each move, or else 20,000 for each of the `seconds`.
    """
    budget(seconds, nodes)
    seat = seat_of(player, partial(Meter, nodes=nodes or nodes_for(seconds or DEFAULT_SECONDS)))
    if isinstance(player, str):
        require_fixed_strength(player)
    with modules_kept():
        return grade_of(name_of(player), list(answering(seat, questions(rules_of(game)))))


def grade_of(name: str, answers: Sequence[Answer]) -> Grade:
    misses = [_miss(name, answer) for answer in misses_in(answers)]
    return Grade(name, len(answers), len(answers) - len(misses), misses)


def _miss(name: str, answer: Answer) -> Miss:
    (question, given), position = answer, answer.question.position
    names = position.rules.move_names
    if isinstance(given, FaultError):
        better = [names[square] for square in question.right]
        return Miss(str(position), None, better, given.in_words(name, position))
    finding = finding_of(question, given)
    better = [names[square] for square in finding.better]
    return Miss(
        str(position), names[given], better, wording.remark(finding, names_for(position.rules))
    )
