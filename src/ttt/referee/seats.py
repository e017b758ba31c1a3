"""The players of a match, as the referee sees them: a built-in one, or somebody's function."""

import sys
from collections.abc import Callable, Generator, Sequence
from random import Random
from types import ModuleType
from typing import Any, TypeAlias, TypeVar, cast

from ttt.game.chance import seed_the_modules
from ttt.game.errors import GameError, Unreadable, require, shown
from ttt.game.position import Position
from ttt.meter import Meter, finish
from ttt.players.catalogue import PLAYERS, check_player
from ttt.players.experience import Experienced
from ttt.referee.faults import WHAT_A_BOT_IS, FaultError, Naming, fault_of
from ttt.textbook.guard import Guard, unguarded
from ttt.textbook.state import Move, State

T = TypeVar("T")
Function: TypeAlias = Callable[[Any], Move]
# This is work that can be paused, as a search can. What it yields is for whoever runs it.
Pausing: TypeAlias = Generator[Any, None, T]

NODES_A_SECOND = 20_000  # Where a game must repeat, a built-in player gets nodes in place of time.
_MODULE = "__mp_main__"  # Under this name, the workers of a bot's own pool find its functions.


class Seat:
    """A player at a match. Subclasses say how it moves."""

    def move(self, state: State, seed: str) -> Move:
        """Return a legal move, which for a `Position` is a square, or raise a `FaultError`.

        All the chance in the move comes from the seed, so it does not depend on other games.
        """
        raise NotImplementedError

    def thinking(self, state: State, seed: str) -> Pausing[Move]:
        """Return the same move. A seat that the page uses pauses on the way to it."""
        yield from ()
        return self.move(state, seed)

    def learn(self, game: Sequence[State], side: str) -> None:
        """Take in a game that was played as `side`, from the end of its opening."""


class BuiltIn(Seat):
    """One of the named players. `budget` makes the meter for each of its moves."""

    def __init__(self, name: str, budget: Callable[[], Meter]) -> None:
        check_player(name)
        self._player, self._budget = Experienced(name), budget

    def move(self, state: State, seed: str) -> Move:
        return finish(self.thinking(state, seed))

    def thinking(self, state: State, seed: str) -> Pausing[Move]:
        rng = Random(seed)
        if isinstance(state, Position):
            return (yield from self._player.decide(state, self._budget(), rng)).square
        if self._player.name != "random":
            advice = "in your own game, a player is a function or 'random'"
            raise GameError(f"{advice}, not {shown(self._player.name)}")
        return rng.choice(list(state.legal_moves))

    def learn(self, game: Sequence[State], side: str) -> None:
        if isinstance(game[0], Position):
            self._player = self._player.after(cast(Sequence[Position], game), side)


class Bot(Seat):
    """Somebody's function from a state to a move. `naming` tells its own files from others."""

    # In the caller's own program, Ctrl-C must get through.
    _faults: tuple[type[BaseException], ...] = (Exception, SystemExit)

    def __init__(self, function: Function, naming: Naming = lambda file: "") -> None:
        self.function, self._naming = function, naming

    @classmethod
    def load(cls, code: str | bytes, file: str, name: str, naming: Naming, seed: str) -> "Bot":
        """Run a bot's file, and return its function of this name."""
        module = run_file(code, file, naming, seed)
        if not callable(function := getattr(module, name, None)):
            raise FaultError(f"it has no function {name!r}: give yours that name. {WHAT_A_BOT_IS}")
        bot = cls(function, naming)
        bot._faults = (BaseException,)
        return bot

    def move(self, state: State, seed: str) -> Move:
        legal = state.legal_moves if isinstance(state, Guard) else ()
        seed_the_modules(seed)
        try:
            move = self.function(unguarded(state))
        except self._faults as error:
            raise fault_of(error, self._naming, state) from error
        if isinstance(state, Position):
            return _square_of(move, state)
        if move in legal:
            return legal[legal.index(move)]
        if isinstance(state, Guard) and state.has_fresh_moves and type(move) in map(type, legal):
            return move
        raise _illegal(move, "it is not one of legal_moves")


def run_file(code: str | bytes, file: str, naming: Naming, seed: str) -> ModuleType:
    """Run a person's file as `python` would, or raise a `FaultError`.

    Only what stands under `if __name__ == "__main__"` is left out. The file takes the place of the
    main module, so this is for a Python that does nothing else.
    """
    module = ModuleType(_MODULE)
    module.__file__ = file
    # Pickle looks for a class under either name, depending on where the object was made.
    sys.modules["__main__"] = sys.modules[_MODULE] = module
    seed_the_modules(seed)
    try:
        exec(compile(code, file, "exec", dont_inherit=True), vars(module))
    except BaseException as error:
        raise fault_of(error, naming) from error
    return module


def seat_of(player: str | Function, budget: Callable[[], Meter]) -> Seat:
    """Return the seat of a player as the library takes one."""
    if callable(player):
        return Bot(player)
    require(player, str, "a player is a name, or a function from a position to a move")
    return BuiltIn(player, budget)


def nodes_for(seconds: float) -> int:
    """Return the budget of nodes that stands in for so much time."""
    return max(round(NODES_A_SECOND * min(seconds, 3600)), 1)


def require_fixed_strength(name: str) -> None:
    """Refuse a player that changes from game to game, where one figure must stand for it."""
    if name in PLAYERS and PLAYERS[name].changes:
        raise GameError(f"{name} changes from game to game, so it cannot be ranked")


def name_of(player: str | Function) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


def _square_of(move: Move, position: Position) -> Move:
    """A position knows its moves by more names than it lists, and says why it refuses one."""
    try:
        return position.play(move).history[-1]
    except GameError as error:
        why = "".join(str(part) for part in error.args if not isinstance(part, Unreadable))
    raise _illegal(move, f"{why}. {WHAT_A_BOT_IS}" if isinstance(move, tuple | list) else why)


def _illegal(move: Move, why: str) -> FaultError:
    if move is None:
        return FaultError("it returned None, and no move. Every way through it needs a return")
    why = "return its .move" if hasattr(move, "move") else why
    return FaultError(f"it returned {shown(move)}, which is not a legal move: {why}")
