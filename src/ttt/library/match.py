"""A match between two players, in any game."""

import math
import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle
from typing import Any, TypeAlias, TypeVar, cast

from ttt.game.catalogue import DEFAULT
from ttt.game.chance import generator
from ttt.game.errors import GameError, require, require_count, shown
from ttt.game.position import Position
from ttt.game.rules import Rules, rules_of
from ttt.library.arguments import budget
from ttt.meter import Meter, finish
from ttt.players.adaptive import Level
from ttt.players.catalogue import check_player, decide
from ttt.textbook.guard import guarded, unguarded
from ttt.textbook.state import Move, State

Bot: TypeAlias = Callable[[Any], Move]
Turn: TypeAlias = Callable[[State, int], State]  # plays a move, given the number of those before

S = TypeVar("S", bound=State)

USUAL_GAMES = 100
SEEDED_NODES = 20_000  # a time limit would not repeat
DRAWN_AFTER = 200  # A game that may never end is drawn after so many moves.
_SEEMS_ENDLESS = 10_000  # Someone's own game that gets this far is probably a mistake.


class BotError(GameError):
    """A bot raised an exception, which is this one's cause, or gave a move that is not legal."""


@dataclass(frozen=True, repr=False)
class MatchResult:
    """For the first player, who is X in the first of `games`, O in the second, and so on."""

    games: tuple[Any, ...]  # the last state of each

    @property
    def wins(self) -> int:
        return sum(end.outcome == "XO"[number % 2] for number, end in enumerate(self.games))

    @property
    def losses(self) -> int:
        return sum(end.outcome == "OX"[number % 2] for number, end in enumerate(self.games))

    @property
    def draws(self) -> int:
        return len(self.games) - self.wins - self.losses

    @property
    def score(self) -> float:
        """The share of the points, a draw being half of one."""
        return (self.wins + self.draws / 2) / len(self.games)

    @property
    def margin(self) -> float:
        """The margin of error of `score`, at 95%."""
        return margin_of(self.wins, self.draws, self.losses)

    def __repr__(self) -> str:
        return f"MatchResult(wins={self.wins}, draws={self.draws}, losses={self.losses})"


def margin_of(wins: int, draws: int, losses: int) -> float:
    # Two more wins and two more losses (Agresti and Coull), so that a sweep has a margin too.
    games = wins + draws + losses + 4
    mean = (wins + 2 + draws / 2) / games
    variance = (wins + 2 + draws / 4) / games - mean**2
    return 1.96 * math.sqrt(variance / games)


def match(
    a: str | Bot,
    b: str | Bot,
    *,
    game: str | Rules = DEFAULT,
    games: int = USUAL_GAMES,
    seed: int | random.Random | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
    start: State | None = None,
    max_plies: int | None = None,
) -> MatchResult:
    """Play two players, each a name or a function from a state to a move, changing sides.

    Games begin from `start`, or else from the empty board. One that reaches `max_plies` is drawn.
    The budget is for each move of a named player. A seed also seeds the `random` module meanwhile.
    """
    if start is None:
        start = Position(game)
    elif game != DEFAULT and rules_of(game) != getattr(start, "rules", None):
        raise GameError(f"start is not a position of {rules_of(game).name}: give one or the other")
    return MatchResult(tuple(playing(a, b, [start], games, seed, seconds, nodes, max_plies)))


def playing(
    a: str | Bot,
    b: str | Bot,
    starts: Iterable[State],
    games: int,
    seed: int | random.Random | None,
    seconds: float | None,
    nodes: int | None,
    max_plies: int | None = None,
) -> Iterator[Any]:
    """The last state of each game of a match, as it ends. Each start serves two, by turns."""
    rng = generator(seed)
    require_count(games, "games")
    if max_plies is not None:
        require_count(max_plies, "max_plies")
    budget(seconds, nodes)
    if seed is not None and seconds is None:
        nodes = nodes or SEEDED_NODES
    meter, levels = partial(budget, seconds, nodes), [Level(), Level()]
    firsts = (first for first in cycle(map(guarded, starts)) for _ in "XO")
    with _seeded(rng if seed is not None else None):
        for number, first in zip(range(games), firsts, strict=False):
            if first.outcome:
                raise GameError("the game is already over at start")
            sides, seats = (("X", "O"), ("O", "X"))[number % 2], zip((a, b), levels, strict=True)
            pair = [_turn_of(player, first, rng, meter, level.number) for player, level in seats]
            x, o = reversed(pair) if number % 2 else pair
            is_endless = isinstance(first, Position) and first.plies_left is None
            end = _play_out(first, x, o, max_plies or (DRAWN_AFTER if is_endless else None))
            levels = [at.after(end.outcome, side) for at, side in zip(levels, sides, strict=True)]
            yield unguarded(end)


def _turn_of(
    player: str | Bot, start: State, rng: random.Random, meter: Callable[[], Meter], level: int
) -> Turn:
    if callable(player):
        return partial(after_bot, player)
    require(player, str, "a player is a name, or a function from a position to a move")
    if not isinstance(start, Position) and player != "random":
        raise GameError(
            f"in your own game, a player is a function or 'random', not {shown(player)}"
        )
    check_player(player)

    def turn(state: State, ply: int) -> State:
        if isinstance(state, Position):
            return state.place(finish(decide(state, player, meter(), rng, level)).square)
        return state.play(rng.choice(list(state.legal_moves)))

    return turn


def _play_out(state: State, x: Turn, o: Turn, max_plies: int | None) -> State:
    for ply in count():
        if state.outcome or ply == max_plies:
            break
        if ply == _SEEMS_ENDLESS and not max_plies:
            raise GameError(f"a game has not ended in {ply:,} moves: give max_plies, to draw it")
        state = (x if state.turn == "X" else o)(state, ply)
    return state


def after_bot(bot: Bot, state: S, ply: int, name: str = "") -> S:
    """The state that a bot's move leads to, or a `BotError`."""
    # A position knows its moves by more names than it lists, and says itself why it refuses one.
    legal = None if isinstance(state, Position) else tuple(state.legal_moves)
    name = name or getattr(bot, "__name__", type(bot).__name__)
    try:
        move = bot(unguarded(state))
    except (Exception, SystemExit) as error:
        who, where = moving(name, state, ply)
        raise BotError(f"{who} failed at {where}: {failure_of(error)}") from error
    cause: object = "it is not one of legal_moves"
    if legal is None:
        try:
            return cast(S, state.play(move))
        except GameError as error:
            cause = error
    elif move in legal:
        return cast(S, state.play(legal[legal.index(move)]))
    cause = "return its .move" if hasattr(move, "move") else cause
    who, where = moving(name, state, ply)
    raise BotError(f"{who} gave {shown(move)} as {where}: {cause}")


def moving(name: str, state: State, ply: int) -> tuple[str, str]:
    """Who is to move, and which move it is in which position."""
    number = 1 + (state.ply if isinstance(state, Position) else ply)
    return f"{name}, playing {state.turn},", f"move {number} in {unguarded(state)!r}"


def failure_of(error: BaseException) -> str:
    """In one short line."""
    told = error.msg if isinstance(error, SyntaxError) else error
    words = " ".join(f"{type(error).__name__}: {told}".split())[:200].rstrip(":")
    if isinstance(error, MemoryError | SystemExit):
        return f"it {'ran out of memory' if isinstance(error, MemoryError) else 'exited'} ({words})"
    return words


@contextmanager
def _seeded(rng: random.Random | None) -> Iterator[None]:
    """Bots draw on the `random` module. The caller's own sequence goes on afterwards."""
    if rng is None:
        yield
        return
    state = random.getstate()
    random.seed(rng.random())
    try:
        yield
    finally:
        random.setstate(state)
