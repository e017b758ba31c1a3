"""The page's players as the referee sees them. Each person's bot has a worker of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from ttt.game.position import Position
from ttt.game.rules import Square
from ttt.referee.faults import FaultError, LoadError
from ttt.referee.seats import BuiltIn, Pausing, Seat
from ttt.textbook.state import Move, State
from ttt.ui.parts.jobs import Tools, uncollected
from ttt.ui.running import messages
from ttt.ui.running.files import Source
from ttt.ui.running.sandbox import Sandbox

PATIENCE = 10  # A file gets so many seconds to load, and in the editor a move gets as many.


class Pace(NamedTuple):
    """How long a bot has taken over its moves, in seconds."""

    moves: int = 0
    total: float = 0
    longest: float = 0

    def adding(self, seconds: float) -> "Pace":
        return Pace(self.moves + 1, self.total + seconds, max(self.longest, seconds))


class PageSeat(BuiltIn):
    """A built-in player, which thinks on the page's own thread as it does against a person."""

    def thinking(self, state: State, seed: str) -> Pausing[Move]:
        yield None
        return (yield from uncollected(super().thinking(state, seed)))

    def close(self) -> None:
        """It holds nothing."""


class WorkerSeat(Seat):
    """A bot that is loaded when it is needed, and again once it has been closed.

    The seed serves while it loads. Without `hear`, all that it prints is thrown away. Seats that
    have the same `key` share the bot's variables, one after another.
    """

    def __init__(
        self,
        tools: Tools,
        source: Source,
        seed: str,
        seconds: float = PATIENCE,
        hear: Callable[[str], None] | None = None,
        key: object = None,
    ) -> None:
        self._tools, self._seconds, self._hear, self._key = tools, seconds, hear, key
        self._load = messages.Load(source.code, source.name, seed, bool(hear))
        self._sandbox: Sandbox | None = None
        self._may_print_more = True
        self.pace = Pace()
        self.last_asked: Position | None = None

    def loading(self) -> Pausing[Sandbox]:
        """Run the bot's file unless that has been done. Raise a `LoadError` if it fails."""
        if not self._sandbox:
            self._sandbox = Sandbox(self._tools, self._hear or print, self._key)
            try:
                if self._sandbox.is_fresh:
                    yield from self._sandbox.ask(self._load, PATIENCE)
            except FaultError as fault:
                self.close()
                raise LoadError(fault.cause, fault.places) from None
        return self._sandbox

    def thinking(self, state: State, seed: str) -> Pausing[Square]:
        sandbox, position = (yield from self.loading()), cast(Position, state)
        request = messages.Move(position.rules.name, position.history, seed, self._may_print_more)
        self._may_print_more, self.last_asked = False, position
        square, seconds = yield from sandbox.ask(request, self._seconds)
        self.pace = self.pace.adding(seconds)
        if type(square) is not int or square not in position.legal_squares:
            raise FaultError(
                "it has changed the rules in its own Python, and its move is not legal"
            )
        return square

    def learn(self, game: Sequence[State], side: str) -> None:
        self._may_print_more = True

    def close(self) -> None:
        if self._sandbox:
            self._sandbox.close()
            self._sandbox = None
