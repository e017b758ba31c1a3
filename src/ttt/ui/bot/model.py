"""Everything that the screen knows, as one immutable value."""

from pkgutil import get_data
from typing import NamedTuple

from ttt.game.catalogue import DEFAULT
from ttt.game.position import Mark, Position
from ttt.game.rules import Rules
from ttt.players.catalogue import PLAYERS
from ttt.ui.bot.actions import EXAMPLES
from ttt.ui.bot.runs import ClassCheck, Run
from ttt.ui.parts.board_input import BoardInput
from ttt.ui.parts.effects import Saved
from ttt.ui.running.files import Source
from ttt.ui.running.roster import Refusal

MISSES_AT_A_TIME = 3


class Draft(NamedTuple):
    """Unsaved code that something else has replaced, and the source that it grew from."""

    code: str
    saved: Source


class Model(NamedTuple):
    code: str
    saved: Source  # This is an example or a file, and so would survive its loss from the editor.
    offered: Source | None = None  # This replaces unsaved code, if the person agrees.
    replaced: tuple[Draft, ...] = ()  # The latest comes first.
    last_save: Saved | None = None
    refusal: str = ""  # This is about the last file that was opened.

    lesson: str = ""  # Without one, the code is a bot.
    # Each lesson has its own code, as the bot has. These are the ones that are not on show.
    shelved: tuple[tuple[str, Draft], ...] = ()
    classes: tuple[Run, ...] = ()  # Each lesson may have one check of a class's files.
    class_refusals: tuple[Refusal, ...] = ()

    rules: Rules = Rules.parse(DEFAULT)
    side: Mark = "X"
    opponent: str = "random"
    games: int = 20

    runs: tuple[Run, ...] = ()  # These are the grades and the matches, which are listed.
    aside: Run | None = None  # This is a game with the person, a trial or a check, begun since.
    runs_begun: int = 0
    chosen: int | None = None  # This numbers the run whose results are on show, if not the last.
    reviewed: int | None = None  # This is the index of the game for which the screen was left.
    misses_shown: int = MISSES_AT_A_TIME
    input: BoardInput = BoardInput()

    @property
    def is_unsaved(self) -> bool:
        return self.code != self.saved.code

    @property
    def has_unsaved(self) -> bool:
        return self.is_unsaved or any(each.code != each.saved.code for _, each in self.shelved)

    @property
    def bot_code(self) -> str:
        return dict(self.shelved)[""].code if self.lesson else self.code

    @property
    def class_check(self) -> Run | None:
        """The check of a class's files for the lesson on show."""
        return next((run for run in self.classes if _lesson_of(run) == self.lesson), None)

    @property
    def save(self) -> Saved | None:
        """The last save, while the code is still what it was then."""
        return self.last_save if self.last_save and self.last_save.code == self.code else None

    @property
    def run(self) -> Run | None:
        """The latest run, of which the status, the board and the log speak."""
        return self.aside or (self.runs[-1] if self.runs and not self.lesson else None)

    @property
    def on_show(self) -> Run | None:
        """The grade or match whose results are on show."""
        return next((run for run in reversed(self.runs) if self.chosen in (None, run.number)), None)

    @property
    def running(self) -> list[Run]:
        return [
            run
            for run in (*self.runs[-1:], *self.classes, self.aside)
            if run and run.progress == "running"
        ]

    @property
    def position(self) -> Position:
        return (self.run and self.run.position) or Position(self.rules)

    @property
    def versions(self) -> dict[str, Source]:
        """The code of each listed run, under a name such as `version-2`."""
        codes = enumerate(dict.fromkeys(run.code for run in self.runs), 1)
        return {f"version-{number}": Source(f"Version {number}", code) for number, code in codes}

    def version_of(self, run: Run) -> str:
        return next(name for name, code in self.versions.values() if code == run.code)

    def grade_before(self, run: Run) -> Run | None:
        """Return the last grade in the same game that was finished before this run."""
        earlier = (each for each in reversed(self.runs) if each.number < run.number)
        return next((each for each in earlier if each.marks and each.rules == run.rules), None)

    def playing(self, rules: Rules) -> "Model":
        """Return the model with another game, and with an opponent that can play it."""
        is_able = self.opponent not in PLAYERS or PLAYERS[self.opponent].plays(rules)
        return self._replace(rules=rules, opponent=self.opponent if is_able else "random")

    def with_run(self, run: Run) -> "Model":
        """Return the model with this run in place of its earlier self."""
        if self.aside and self.aside.number == run.number:
            return self._replace(aside=run)
        if lesson := _lesson_of(run):
            others = (each for each in self.classes if _lesson_of(each) != lesson)
            return self._replace(classes=(*others, run))
        return self._replace(runs=(*self.runs[:-1], run))

    def without_dead_ends(self) -> "Model":
        """Return the model without a last run that has ended with no result to list."""
        runs = tuple(run for run in self.runs if run.has_result or run.progress == "running")
        model = self._replace(runs=runs)
        is_gone = self.opponent in self.versions and self.opponent not in model.versions
        return model._replace(opponent="random") if is_gone else model


def _lesson_of(run: Run) -> str:
    return run.activity.lesson if isinstance(run.activity, ClassCheck) else ""


def example(name: str) -> Source:
    data = get_data("ttt.examples", f"{name.replace('-', '_')}.py") or b""
    return Source(EXAMPLES[name], data.decode())


def start() -> Model:
    starter = example("starter")
    return Model(starter.code, starter)
