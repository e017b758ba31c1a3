"""`ttt match`, and the loading of bots from files."""

import argparse
import json
import sys
import traceback
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType

from ttt import BotError, GameError, MatchResult, Position
from ttt.cli import words
from ttt.cli.progress import show
from ttt.library.match import Bot, playing


def run(options: argparse.Namespace) -> None:
    start, ends = Position(options.game or "classic"), list[Position]()
    # What a bot prints must not get into the JSON.
    with redirect_stdout(sys.stderr if options.json else sys.stdout):
        a, b = _player(options.a), _player(options.b)
        try:
            show(f"Playing game 1 of {options.games:,}")
            for end in playing(
                a, b, start, options.games, options.seed, options.time, options.nodes
            ):
                ends.append(end)
                if len(ends) % (1 + len(ends) // 100) == 0:  # less often, as the tally takes longer
                    so_far = words.tally(MatchResult(tuple(ends)))
                    show(f"{len(ends):,} of {options.games:,} games: {so_far}")
        except BotError as error:
            raise GameError(f"{error}{_place(error.__cause__, a, b)}") from None
        finally:
            show("")
    result = MatchResult(tuple(ends))
    if options.json:
        fields = {name: getattr(result, name) for name in ("wins", "draws", "losses")}
        print(
            json.dumps(
                fields | {"games": len(ends), "score": result.score, "margin": result.margin}
            )
        )
    else:
        print(words.about_match(options.a, options.b, result))


def _player(name: str) -> str | Bot:
    path, _, function = name.rpartition(":")
    if name.endswith(".py"):
        raise GameError(f"name the function too, as in {name}:bot")
    if not path:
        return name.lower()
    bot: Bot | None = getattr(_load(Path(path)), function, None)
    if not callable(bot):
        raise GameError(f"{path} has no function {function!r}")
    return bot


@cache
def _load(path: Path) -> ModuleType:
    source = path.read_bytes()
    module = ModuleType(f"bot {path}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look it up there
    sys.path.append(str(path.parent))  # so that it can import the files beside it
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        failure = " ".join(traceback.format_exception_only(error)[-1].split())
        line = getattr(error, "lineno", None) or _last_line(error, {str(path)})[1]
        raise GameError(f"{path} did not load: {failure} (line {line})") from None
    return module


def _place(error: BaseException | None, *players: str | Bot) -> str:
    files = {code.co_filename for each in players if (code := getattr(each, "__code__", None))}
    file, line = _last_line(error, files) if error else ("", None)
    return f" ({file}, line {line})" if line else ""


def _last_line(error: BaseException, files: set[str]) -> tuple[str, int | None]:
    """The last place in the person's own files that the exception passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [(frame.filename, frame.lineno) for frame in frames if frame.filename in files]
    return own[-1] if own else ("", None)
