"""A bot's file: its name on the command line, how it is loaded, and which line is at fault."""

import os
import sys
from collections.abc import Iterable
from importlib.machinery import PathFinder
from pathlib import Path
from types import FrameType, ModuleType
from typing import NamedTuple

from ttt.game.errors import GameError, quote
from ttt.library.match import Bot
from ttt.players.catalogue import PLAYERS

_INSTALLED = (Path(__file__).resolve().parents[1], *map(Path, (sys.prefix, sys.base_prefix)))


class BotFile(NamedTuple):
    name: str  # as it was given
    path: Path
    function: str

    def load(self) -> Bot | None:
        """Run the file as `python` would, but for what it keeps to `__main__`.

        This takes over the process's modules, so it is for a process of the bot's own.
        """
        folder = self.path.resolve().parent
        sys.path[: not sys.flags.safe_path] = [str(folder)]
        sys.argv = [str(self.path)]
        self._uncover(folder)
        module = ModuleType("__bot__")
        module.__file__ = str(self.path.absolute())
        # Pickle looks for a class under either name, depending on where the object was made.
        sys.modules["__main__"] = sys.modules[module.__name__] = module
        exec(compile(self.path.read_bytes(), module.__file__, "exec"), vars(module))
        bot: Bot | None = getattr(module, self.function, None)
        return bot if callable(bot) else None

    def _uncover(self, folder: Path) -> None:
        """Forget what this program had imported under the names of the files beside the bot."""
        beside = {name.removesuffix(".py") for name in os.listdir(folder)}  # noqa: PTH208 - faster
        for name in sys.modules.keys() & beside - {"ttt", "encodings", "__main__", self.path.stem}:
            # A folder of data is no module, and nothing hides one that is part of Python itself.
            spec = PathFinder.find_spec(name, [str(folder)])
            origin = getattr(sys.modules[name].__spec__, "origin", None)
            if spec and spec.origin and origin not in ("built-in", "frozen"):
                for loaded in [each for each in sys.modules if each.partition(".")[0] == name]:
                    del sys.modules[loaded]

    def blamed(self, error: BaseException) -> str:
        """The last line of the person's own that an exception passed through."""
        places, step = [], error.__traceback__
        while step:
            places.append((step.tb_frame.f_code.co_filename, step.tb_lineno))
            step = step.tb_next
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            places.append((error.filename, error.lineno))
        return self._first_own(reversed(places))

    def running(self, frame: FrameType | None) -> str:
        """The line of the person's own at which a thread stands."""
        places = []
        while frame:
            places.append((frame.f_code.co_filename, frame.f_lineno))
            frame = frame.f_back
        return self._first_own(places)

    def _first_own(self, places: Iterable[tuple[str, int]]) -> str:
        folder = self.path.resolve().parent
        # The folder may hold this package, or a virtual environment.
        foreign = [each for each in _INSTALLED if not folder.is_relative_to(each)]
        for name, line in places:
            file = Path(name)
            if name == str(self.path.absolute()):
                return f" ({self.path}, line {line})"
            if file.is_relative_to(folder) and not any(map(file.is_relative_to, foreign)):
                return f" ({self.path.parent / file.relative_to(folder)}, line {line})"
        return ""


def player_named(name: str) -> str | BotFile:
    """A built-in player, `file.py:function`, or `file.py` for its function `bot`."""
    if name.lower() in PLAYERS:
        return name.lower()
    path, _, function = (name, "", "bot") if name.lower().endswith(".py") else name.rpartition(":")
    if not path:
        raise GameError(
            f"unknown player {quote(name)}: choose {', '.join(PLAYERS)}, or a file such as mybot.py"
        )
    Path(path).open("rb").close()  # a name that is mistyped is no fault of a bot's
    return BotFile(name, Path(path), function)
