"""What a bot did wrong, and where in its own code."""

import traceback
from collections.abc import Callable, Iterable
from types import FrameType
from typing import NamedTuple, TypeAlias

from ttt.game.errors import GameError
from ttt.game.position import Position
from ttt.textbook.guard import unguarded
from ttt.textbook.state import State

# This gives the name under which a file is shown, or nothing if the bot's author did not write it.
Naming: TypeAlias = Callable[[str], str]

WHAT_A_BOT_IS = (
    "A bot is given one Position, and returns one of its legal_moves. For code that expects "
    'something else, copy a wrapper from "Bots from other courses", in the help or docs/bots.md'
)


class BotError(GameError):
    """A bot raised an exception, which is this one's cause, or gave a move that is not legal."""


class Place(NamedTuple):
    """A line of a bot's own code."""

    file: str
    line: int
    function: str


class FaultError(Exception):
    """A bot's fault, before it is put into words. The innermost of its places comes last."""

    absence = "did not load"  # This says why the bot made no move at all.

    def __init__(self, cause: str, places: tuple[Place, ...] = ()) -> None:
        super().__init__(cause, places)
        self.cause, self.places = cause, places

    @property
    def line(self) -> int | None:
        """The last of the person's own lines that was running, if that is known."""
        return self.places[-1].line if self.places else None

    @property
    def sentence(self) -> str:
        """The cause, with a full stop unless it has an ending of its own."""
        return self.cause + ("" if self.cause.endswith((".", "?")) else ".")

    def in_words(self, name: str, state: State | None = None, ply: int = 0) -> str:
        """Return one line about a move in this state, or about loading if there is no state.

        A game of one's own does not count its moves, so `ply` says how many have been played.
        """
        where = "".join(f" ({file}, line {line})" for file, line, _ in self.places[-1:])
        if state is None or isinstance(self, LoadError):
            words = f"{name} {self.absence}: {self.cause}{where}"
        else:
            number = 1 + (state.ply if isinstance(state, Position) else ply)
            moment = f"move {number} in {unguarded(state)!r}"
            words = f"{name}, playing {state.turn}, failed at {moment}: {self.cause}{where}"
        return "".join(each if each.isprintable() else "?" for each in words)


class LoadError(FaultError):
    """A bot's file did not load, so the bot was asked for no move."""


class RetiredError(FaultError):
    """A bot has held a tournament up too often, so it is asked for no more moves."""

    absence = "did not play"


class LateError(FaultError):
    """A bot took longer than it was allowed."""

    @classmethod
    def after(cls, seconds: float, places: tuple[Place, ...] = ()) -> "LateError":
        return cls(f"it was late, taking more than {seconds:g} s", places)


def fault_of(error: BaseException, naming: Naming, given: State | None = None) -> FaultError:
    """Return the fault of a bot that raised this while it loaded, or when it was given a state."""
    places = own_places(traceback.walk_tb(error.__traceback__), naming)
    if isinstance(error, SyntaxError) and error.lineno and (file := naming(error.filename or "")):
        places += (Place(file, error.lineno, "<module>"),)
    cause = _cause(error)
    if isinstance(given, Position) and _expects_something_else(error, given):
        cause = f"{cause.replace(type(given).__name__, 'Position').rstrip('.')}. {WHAT_A_BOT_IS}"
    return FaultError(cause, places)


def own_places(frames: Iterable[tuple[FrameType, int]], naming: Naming) -> tuple[Place, ...]:
    """Return those of these frames that are in the bot's own files."""
    return tuple(
        Place(file, line, frame.f_code.co_name)
        for frame, line in frames
        if line and (file := naming(frame.f_code.co_filename))
    )


def _cause(error: BaseException) -> str:
    """Return an exception in one short line, with Python's guess at a name that was mistyped."""
    told = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
    if isinstance(error, NameError | AttributeError):
        told = next(traceback.TracebackException.from_exception(error).format_exception_only())
    words = " ".join(told.split())[:200].rstrip(":")
    if isinstance(error, MemoryError):
        return f"it ran out of memory ({words})"
    return f"it exited ({words})" if isinstance(error, SystemExit) else words


def _expects_something_else(error: BaseException, given: Position) -> bool:
    """Return whether an exception shows that a function was written for some other board."""
    if not isinstance(error, TypeError):
        return False
    is_of_the_call = not (error.__traceback__ and error.__traceback__.tb_next)
    return is_of_the_call or repr(type(given).__name__) in str(error)
