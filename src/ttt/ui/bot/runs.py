"""A run is one thing that the editor's code was asked to do, and what has come of it so far."""

from typing import Literal, NamedTuple, TypeAlias

from ttt.game.position import Mark, Position
from ttt.game.rules import Rules, Square
from ttt.grading.marking import Answer
from ttt.grading.questions import Question, Topic
from ttt.lessons.catalogue import LESSONS
from ttt.lessons.verdict import Verdict
from ttt.referee.faults import FaultError
from ttt.referee.games import Game
from ttt.referee.standings import Standing
from ttt.ui.running.files import Source
from ttt.ui.running.seat import Pace

YOUR_BOT = "Your bot"


class BotGame(NamedTuple):
    """The person against the bot."""

    side: Mark  # This is the person's.
    position: Position


class Trial(NamedTuple):
    """One position, which is put to the bot."""

    position: Position
    before: Square | None  # This was played there in a game or a grade.
    question: Question | None = None  # A position from a grade has its right moves here.
    square: Square | None = None  # This is the bot's answer.


class Match(NamedTuple):
    rules: Rules
    opponent: str | Source  # This is a built-in player, or an earlier version.
    length: int
    seed: int | None = None
    games: tuple[Game, ...] = ()
    standing: Standing | None = None


class Marks(NamedTuple):
    """A whole grade. The simplest miss comes first."""

    positions: int
    misses: tuple[Answer, ...]
    by_topic: dict[Topic, tuple[int, int]]  # Each has its right answers, and its questions.
    missed: frozenset[Position]

    @property
    def right(self) -> int:
        return self.positions - len(self.misses)


class Grading(NamedTuple):
    rules: Rules
    share_done: float = 0
    marks: Marks | None = None


class Checking(NamedTuple):
    """A check of the code as an answer to a lesson."""

    lesson: str
    verdict: Verdict | None = None


class ClassCheck(NamedTuple):
    """A check of several students' files. The verdicts are those of the first files."""

    lesson: str
    files: tuple[Source, ...]
    verdicts: tuple[Verdict, ...] = ()
    unread: tuple[tuple[str, Verdict], ...] = ()  # These files held no code to check.


class Failure(NamedTuple):
    """A fault that ended a run, and the position that the bot had been given, if any."""

    fault: FaultError
    position: Position | None = None


Activity: TypeAlias = BotGame | Trial | Match | Grading | Checking | ClassCheck
Progress: TypeAlias = Literal["running", "done", "stopped"] | Failure


class Run(NamedTuple):
    number: int
    code: str
    activity: Activity
    progress: Progress = "running"
    log: tuple[str, ...] = ()
    pace: Pace = Pace()

    @property
    def rules(self) -> Rules:
        activity = self.activity
        if isinstance(activity, Checking | ClassCheck):
            return Rules.parse(LESSONS[activity.lesson].game)
        return activity.position.rules if isinstance(activity, BotGame | Trial) else activity.rules

    @property
    def marks(self) -> Marks | None:
        return self.activity.marks if isinstance(self.activity, Grading) else None

    @property
    def games(self) -> tuple[Game, ...]:
        return self.activity.games if isinstance(self.activity, Match) else ()

    @property
    def has_result(self) -> bool:
        return bool(self.marks or self.games)

    @property
    def failure(self) -> Failure | None:
        return self.progress if isinstance(self.progress, Failure) else None

    @property
    def position(self) -> Position | None:
        """The board that goes with the run: its game, its trial, or where the bot failed."""
        match self.activity:
            case Trial(position, square=int(square)):
                return position.place(square)
            case BotGame(position=position) | Trial(position):
                return position
        return self.failure.position if self.failure else None


def side_in(game: Game) -> Mark:
    """Return the side that the editor's bot had in a game of a match."""
    return "O" if game.fixture.number % 2 else "X"
