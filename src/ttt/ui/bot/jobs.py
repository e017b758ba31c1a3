"""Carries out the runs. The referee and the built-in players are here, and each bot in a worker.

A job reports its whole run as it stands. One that is started again goes on from there.
"""

from collections import Counter
from contextlib import closing
from functools import partial
from itertools import islice
from typing import assert_never, cast

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.grading.marking import Answer, asking, misses_in, seed_of
from ttt.grading.questions import Topic, reading
from ttt.lessons.catalogue import CHECK_SECONDS, verdict_of
from ttt.lessons.verdict import Verdict
from ttt.referee.faults import FaultError, LateError
from ttt.referee.games import refereeing
from ttt.referee.schedule import Entrant, fixtures
from ttt.referee.seats import Pausing
from ttt.referee.standings import standing_in_match
from ttt.ui.bot import words
from ttt.ui.bot.model import Model
from ttt.ui.bot.runs import (
    YOUR_BOT,
    Activity,
    BotGame,
    Checking,
    ClassCheck,
    Failure,
    Grading,
    Marks,
    Match,
    Progress,
    Run,
    Trial,
    side_in,
)
from ttt.ui.parts.jobs import Job, Jobs, Tools, Work, loading_searches, reporting
from ttt.ui.running.files import Source
from ttt.ui.running.messages import Check
from ttt.ui.running.sandbox import FatalError, Sandbox, keeping_a_spare
from ttt.ui.running.seat import PageSeat, WorkerSeat

OPPONENT_SECONDS = 0.2
_FILE = "mybot.py"
_MOST_LOG = 10_000  # This counts characters.


def wanted(model: Model) -> Jobs[Run]:
    jobs: dict[object, Job[Run]] = {"spare": keeping_a_spare}
    for run in model.running:
        position = run.activity.position if isinstance(run.activity, BotGame) else None
        jobs["run", run.number, position] = partial(_carry_out, run)
    return jobs


def _carry_out(run: Run, tools: Tools) -> Work[Run]:
    runner = _Runner(run, tools)
    with closing(runner.bot):
        yield from reporting(runner.work(), tools, runner.so_far)


class _Runner:
    def __init__(self, run: Run, tools: Tools) -> None:
        self._run, self._tools = run, tools
        self._activity: Activity = run.activity
        self._progress: Progress = "running"
        self._log, self._printed = run.log, list[str]()
        seed = "grade" if isinstance(run.activity, Grading | Trial) else str(tools.rng.random())
        key = run.number if isinstance(run.activity, BotGame) else None
        source = Source(_FILE, run.code)
        self.bot = WorkerSeat(tools, source, seed, hear=self._printed.append, key=key)
        self.bot.pace = run.pace

    def so_far(self) -> Run:
        if self._printed:
            self._log = _logged(self._log, "".join(self._printed))
            self._printed.clear()
        if self._activity is not self._run.activity or self._progress != "running":
            self._run = self._run._replace(activity=self._activity, pace=self.bot.pace)
        return self._run._replace(progress=self._progress, log=self._log)

    def work(self) -> Pausing[None]:
        try:
            if not isinstance(self._activity, Checking | ClassCheck):
                yield from self.bot.loading()
            match activity := self._activity:
                case Checking(lesson):
                    source = Source(_FILE, self._run.code)
                    verdict = yield from self._check(lesson, source, is_heard=True)
                    self._activity = Checking(lesson, verdict)
                case ClassCheck(lesson, files, verdicts):
                    for file in files[len(verdicts) :]:
                        verdicts += ((yield from self._check(lesson, file, is_heard=False)),)
                        self._activity = activity._replace(verdicts=verdicts)
                case BotGame():
                    yield from self._reply(activity)
                case Trial(position):
                    square = yield from self.bot.thinking(position, seed_of(position))
                    self._activity = activity._replace(square=square)
                case Match():
                    yield from self._match(activity)
                case Grading():
                    yield from self._grade(activity)
                case _:
                    assert_never(activity)
        except FaultError as fault:
            self._progress = Failure(fault, self.bot.last_asked)
            self._printed.append(words.trace(self.so_far()))
        else:
            self._progress = "done"

    def _check(self, lesson: str, file: Source, *, is_heard: bool) -> Pausing[Verdict]:
        with closing(Sandbox(self._tools, self._printed.append)) as sandbox:
            try:
                request = Check(file.code, file.name, lesson, is_heard)
                done = yield from sandbox.ask(request, CHECK_SECONDS)
            except FaultError as fault:
                return verdict_of(fault)
        return Verdict.from_lists(done.answer)

    def _reply(self, game: BotGame) -> Pausing[None]:
        position = game.position
        while not position.outcome and position.turn != game.side:
            square: Square = yield from self.bot.thinking(position, str(self._tools.rng.random()))
            position = position.place(square)
        self._activity = game._replace(position=position)

    def _match(self, match: Match) -> Pausing[None]:
        """Play the games. A fault of an earlier version forfeits only the game in which it is."""
        yield from loading_searches(match.rules)
        seed = match.seed or self._tools.rng.getrandbits(64)
        ours, theirs = Entrant(YOUR_BOT, "a"), Entrant(words.rival(match), "b")
        schedule = islice(fixtures(ours, theirs, match.rules, seed), len(match.games), match.length)
        rival: WorkerSeat | PageSeat
        if isinstance(match.opponent, Source):
            rival = WorkerSeat(self._tools, match.opponent, str(seed))
        else:
            rival = PageSeat(match.opponent, partial(self._tools.meter, OPPONENT_SECONDS))
        with closing(rival):
            for fixture in schedule:
                yield None
                game = yield from refereeing(fixture, {ours: self.bot, theirs: rival})
                for forfeit in game.forfeits:
                    if forfeit.side == side_in(game):
                        raise forfeit.fault
                    rival.close()
                games = (*match.games, game)
                match = match._replace(seed=seed, games=games, standing=standing_in_match(games))
                self._activity = match

    def _grade(self, grading: Grading) -> Pausing[None]:
        """Mark every answer. An exception is one miss, but a move that never comes ends the run."""
        yield from loading_searches(grading.rules)
        questions = yield from reading(grading.rules)
        answers: list[Answer] = []
        asked, right = Counter[Topic](), Counter[Topic]()
        for answer in asking(self.bot, questions):
            if not isinstance(answer, Answer):
                yield answer
                continue
            if isinstance(answer.given, LateError | FatalError):
                raise answer.given
            answers.append(answer)
            asked[topic := answer.question.topic] += 1
            right[topic] += answer.is_right
            self._activity = grading._replace(share_done=round(len(answers) / len(questions), 2))
            yield None
        misses = tuple(misses_in(answers))
        if not self.bot.pace.moves:  # It failed in every position.
            self.bot.last_asked = misses[0].question.position
            raise cast(FaultError, misses[0].given)
        yield None
        by_topic = {topic: (right[topic], asked[topic]) for topic in Topic if asked[topic]}
        missed = frozenset[Position](miss.question.position for miss in misses)
        self._activity = Grading(grading.rules, 1, Marks(len(answers), misses, by_topic, missed))


def _logged(log: tuple[str, ...], text: str) -> tuple[str, ...]:
    """Return the last part of all that has been printed, in the pieces in which it came."""
    log = (*log, text[-_MOST_LOG:])
    while sum(map(len, log)) > _MOST_LOG:
        log = log[len(log) // 2 :]  # This is seldom done, since every piece then moves.
    return log
