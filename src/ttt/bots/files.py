"""A bot's file: its name on the command line, its folder, and which files are its own."""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ttt.game.errors import GameError, quote
from ttt.lessons.verdict import Verdict
from ttt.players.catalogue import PLAYERS
from ttt.referee.schedule import Entrant
from ttt.referee.seats import Bot, run_file

_INSTALLED = (Path(__file__).resolve().parents[1], *map(Path, (sys.prefix, sys.base_prefix)))


class BotFile(NamedTuple):
    """A bot as it was when the command began."""

    given: Path  # Messages show the path as it was given.
    path: Path
    function: str
    code: bytes
    neighbours: frozenset[str] = frozenset()  # These are the entrants of its folder, as modules.

    def load(self, seed: str) -> Bot:
        self._move_in()
        return Bot.load(self.code, str(self.path), self.function, self.name_of, seed)

    def check(self, lesson: str) -> Verdict:
        """Run the file, and check it as an answer to this lesson."""
        from ttt.lessons.catalogue import check  # A tournament's processes start sooner without it.

        self._move_in()
        return check(
            lesson, run_file(self.code, str(self.path), self.name_of, lesson), self.name_of
        )

    def _move_in(self) -> None:
        """Make the bot's folder the current one. This takes over the whole process."""
        folder = self.path.parent
        os.chdir(folder)
        sys.meta_path.insert(0, _PastEntrants(self.neighbours, sys.path.copy()))
        sys.path.insert(0, str(folder))
        sys.argv = [str(self.path)]
        self._uncover(folder)

    def name_of(self, file: str) -> str:
        """Return the name under which a file is shown, or nothing if it is not the bot's own."""
        path, folder = Path(file), self.path.parent
        if path == self.path:
            return str(self.given)
        # The folder may hold this package, or a virtual environment.
        foreign = [each for each in _INSTALLED if not folder.is_relative_to(each)]
        if path.is_relative_to(folder) and not any(map(path.is_relative_to, foreign)):
            return str(self.given.parent / path.relative_to(folder))
        return ""

    def _uncover(self, folder: Path) -> None:
        """Forget what this program had imported under the names of the bot's helper files."""
        beside = {name.removesuffix(".py") for name in os.listdir(folder)}  # noqa: PTH208 - faster
        for name in (
            sys.modules.keys() & beside - {"ttt", "encodings", "__main__"} - self.neighbours
        ):
            # A folder of data is no module, and nothing hides one that is part of Python itself.
            spec = PathFinder.find_spec(name, [str(folder)])
            origin = getattr(sys.modules[name].__spec__, "origin", None)
            if spec and spec.origin and origin not in ("built-in", "frozen"):
                for loaded in [each for each in sys.modules if each.partition(".")[0] == name]:
                    del sys.modules[loaded]


class _PastEntrants(NamedTuple):
    """A finder of modules by which an entrant named `random.py` does not hide the real one."""

    entrants: frozenset[str]
    installed: list[str]

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, self.installed) if name in self.entrants else None


Player: TypeAlias = str | BotFile  # A built-in player goes by its name.


def players_named(names: Sequence[str]) -> list[Player]:
    """Read each name as a built-in player, `file.py:function`, or `file.py` for its `bot`."""
    players = list(map(_player_named, names))
    paths = [each.path for each in players if isinstance(each, BotFile)]

    def introduced(bot: BotFile) -> BotFile:
        beside = (path.stem for path in paths if path.parent == bot.path.parent)
        return bot._replace(neighbours=frozenset(beside))

    return [introduced(each) if isinstance(each, BotFile) else each for each in players]


def entrant_of(name: str, player: Player) -> Entrant:
    if isinstance(player, BotFile):
        return Entrant.of_code(name, player.code, player.function)
    return Entrant(name, player)


def _player_named(name: str) -> Player:
    if name.lower() in PLAYERS:
        return name.lower()
    path, _, function = (name, "", "bot") if name.lower().endswith(".py") else name.rpartition(":")
    if not path:
        raise GameError(
            f"unknown player {quote(name)}: choose {', '.join(PLAYERS)}, or a file such as mybot.py"
        )
    # It is read here, since a name that is mistyped is no fault of a bot's.
    return BotFile(Path(path), Path(path).resolve(), function, Path(path).read_bytes())
