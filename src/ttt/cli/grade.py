"""`ttt grade`: one player's grade with its simplest miss, or a table of several."""

import argparse
import dataclasses
import json
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count

from ttt.bots.files import Player
from ttt.bots.host import Terms
from ttt.bots.processes import Processes, cores
from ttt.bots.seat import ProcessSeat
from ttt.cli.arguments import INTERRUPTED
from ttt.cli.entrants import MEMORY, entrants
from ttt.cli.progress import show
from ttt.game.catalogue import DEFAULT
from ttt.game.notation import capital, count_of, listed
from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.grading.marking import MOVE_SECONDS, Answer, answering, by_topic, levels, percent
from ttt.grading.questions import questions
from ttt.library.grade import Grade, grade_of
from ttt.meter import DEFAULT_SECONDS
from ttt.referee.seats import nodes_for


def run(options: argparse.Namespace) -> int:
    rules, players = Rules.parse(options.game or DEFAULT), entrants(options.players)
    answers = _answers(players, rules, options)
    grades = [grade_of(name, answers[name]) for name in players if name in answers]
    if options.json:
        for grade in grades:
            print(json.dumps(dataclasses.asdict(grade)))
    elif len(grades) == 1:
        print(*_about_one(grades[0], answers[grades[0].name], rules), sep="\n")
    elif grades:
        print(*_table(grades, answers, rules), sep="\n")
    if unfinished := [name for name in players if name not in answers]:
        print(f"ttt: stopped before {listed(unfinished)} had a grade", file=sys.stderr)
    return INTERRUPTED if unfinished else 0


def _answers(
    players: dict[str, Player], rules: Rules, options: argparse.Namespace
) -> dict[str, list[Answer]]:
    """Return the answers of every player, or after Ctrl-C of those that had finished."""
    asked, done = questions(rules), count(1)
    nodes = options.nodes or nodes_for(options.time or DEFAULT_SECONDS)
    terms = Terms("nowhere", options.time or MOVE_SECONDS, memory=MEMORY, nodes=nodes)
    answers: dict[str, list[Answer]] = {}

    def ask(name: str) -> None:
        given = []
        with closing(ProcessSeat(players[name], terms, "grade", processes)) as seat:
            for answer in answering(seat, asked):
                given.append(answer)
                show(f"Graded {next(done):,} of {len(asked) * len(players):,} moves")
        answers[name] = given

    try:
        with suppress(KeyboardInterrupt), Processes(many=True) as processes:
            processes.in_parallel(ask, players, options.jobs or cores())
    finally:
        show("")
    return answers


def _about_one(grade: Grade, answers: list[Answer], rules: Rules) -> Iterator[str]:
    if not any(miss.move for miss in grade.misses) and not grade.right:  # It never moved.
        yield f"{grade.name} gave no move in any position, so its grade is 0%."
        yield grade.misses[0].reason
        return
    share, positions = percent(grade.right, grade.positions), f"{grade.positions:,} positions"
    yield f"{grade.name} is right in {grade.right:,} of {positions} of {rules.name}: {share}.\n"
    for topic, (right, asked) in by_topic(answers).items():
        yield f"  {capital(topic.value):<18}{right:>6,} of {asked:<6,}{percent(right, asked):>7}"
    yield from _levels(rules)
    if not grade.misses:
        if rules.can_be_surveyed:
            yield "\nThose are all that have a wrong move, so a bot without chance is perfect."
        return
    miss = grade.misses[0]
    position = Position.parse(miss.position, rules)
    yield f"\nIts simplest miss is in {position!r}:"
    yield f"\n{position.board()}\n"
    if miss.move:
        yield f"As {position.turn}, it played {miss.move}. {miss.reason}"
    else:
        yield f"It gave no move. Better: {miss.better[0]}."
    yield from _faults([grade])


def _table(grades: list[Grade], answers: dict[str, list[Answer]], rules: Rules) -> Iterator[str]:
    grades = sorted(grades, key=lambda grade: (-grade.right, grade.name))
    width = max(len("Player"), *(len(grade.name) for grade in grades))
    topics = by_topic(answers[grades[0].name])
    yield f"{grades[0].positions:,} positions of {rules.name}.\n"
    headings = "".join(f"{topic.name.title():>8}" for topic in topics)
    yield f"{'Player':<{width}}  Right   Grade{headings}  Faults"
    for grade in grades:
        shares = [(grade.right, grade.positions), *by_topic(answers[grade.name]).values()]
        cells = "".join(f"{percent(*share):>8}" for share in shares)
        faults = sum(miss.move is None for miss in grade.misses)
        yield f"{grade.name:<{width}}{grade.right:>7,}{cells}{faults:>8,}"
    yield from _levels(rules)
    yield from _faults(grades)
    yield "\nGrade one player alone to see its simplest miss."


def _levels(rules: Rules) -> Iterator[str]:
    if known := levels(rules):
        shares = (
            f"{name} {percent(right, len(questions(rules)))}" for name, right in known.items()
        )
        yield f"\nThe built-in levels: {', '.join(shares)}."


def _faults(grades: list[Grade]) -> Iterator[str]:
    for grade in grades:
        if faults := [miss for miss in grade.misses if miss.move is None]:
            yield f"\n{grade.name} gave no move in {count_of(len(faults), 'position')}. In one:"
            yield f"  {faults[0].reason}"
