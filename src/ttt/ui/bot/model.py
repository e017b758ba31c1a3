"""Everything that the screen knows, as one immutable value."""

from pkgutil import get_data
from typing import Literal, NamedTuple, TypeAlias

from ttt.game.catalogue import DEFAULT
from ttt.game.position import Mark, Position
from ttt.game.rules import Rules
from ttt.ui.bot.actions import EXAMPLES
from ttt.ui.parts.board_input import BoardInput
from ttt.ui.parts.editor import Saved
from ttt.ui.parts.runs import Failed, Played


class Source(NamedTuple):
    """Code that would survive its loss from the editor: an example, or a file."""

    name: str
    code: str


class Draft(NamedTuple):
    """Unsaved code that something else has replaced, and the source that it grew from."""

    code: str
    saved: Source


class BotGame(NamedTuple):
    """The person against the bot, as its code was when the game began."""

    code: str
    side: Mark  # the person's
    position: Position


class Match(NamedTuple):
    code: str
    rules: Rules
    opponent: str
    games: int
    played: tuple[Played, ...] = ()


# What has become of the last request to the bot.
Progress: TypeAlias = Literal["running", "done", "stopped"] | Failed


class Run(NamedTuple):
    activity: BotGame | Match
    progress: Progress = "running"
    log: tuple[str, ...] = ()
    line: int | None = None  # the one at fault, until the code is edited

    @property
    def rules(self) -> Rules:
        activity = self.activity
        return activity.position.rules if isinstance(activity, BotGame) else activity.rules


class Model(NamedTuple):
    code: str
    saved: Source
    offered: Source | None = None  # to replace unsaved code, if the person agrees
    replaced: tuple[Draft, ...] = ()  # the latest first
    last_save: Saved | None = None
    refusal: str = ""  # of the last file that was opened

    rules: Rules = Rules.parse(DEFAULT)
    side: Mark = "X"
    opponent: str = "random"
    games: int = 20

    run: Run | None = None
    input: BoardInput = BoardInput()

    @property
    def is_unsaved(self) -> bool:
        return self.code != self.saved.code

    @property
    def save(self) -> Saved | None:
        """The last save, while the code is still what it was then."""
        return self.last_save if self.last_save and self.last_save.code == self.code else None

    @property
    def is_running(self) -> bool:
        return bool(self.run and self.run.progress == "running")

    @property
    def position(self) -> Position:
        """Where the bot failed, or else the game with the person, or else an empty board."""
        if not self.run:
            return Position(self.rules)
        progress, activity = self.run.progress, self.run.activity
        if isinstance(activity, BotGame):
            return activity.position
        moves = progress.moves if isinstance(progress, Failed) else None
        return Position.parse(moves or "", activity.rules)


def example(name: str) -> Source:
    data = get_data("ttt.examples", f"{name.replace('-', '_')}.py") or b""
    return Source(EXAMPLES[name], data.decode())


def start() -> Model:
    starter = example("starter")
    return Model(starter.code, starter)
