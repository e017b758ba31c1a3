"""The one game loop."""

from collections.abc import Mapping
from typing import NamedTuple

from ttt.game.errors import GameError
from ttt.game.position import Position
from ttt.meter import finish
from ttt.referee.faults import FaultError
from ttt.referee.schedule import Entrant, Fixture
from ttt.referee.seats import Pausing, Seat
from ttt.textbook.guard import guarded, unguarded
from ttt.textbook.state import Move, State

DRAWN_AFTER = 200  # A built-in game that may never end is drawn after so many moves.
_SEEMS_ENDLESS = 10_000  # Someone's own game that gets this far is probably a mistake.


class Forfeit(NamedTuple):
    """A fault that lost a game."""

    side: str
    fault: FaultError
    words: str


class Game(NamedTuple):
    """A game that is over."""

    fixture: Fixture
    moves: tuple[Move, ...]  # These were played after the opening.
    end: State
    forfeits: tuple[Forfeit, ...] = ()

    @property
    def winner(self) -> str | None:
        """The side that won, or "draw". It is None if both sides forfeit."""
        if not self.forfeits:
            return self.end.outcome or "draw"
        return None if self.forfeits[1:] else "O" if self.forfeits[0].side == "X" else "X"

    def points(self, side: str) -> float:
        return 0.5 if self.winner == "draw" else float(self.winner == side)


def play(fixture: Fixture, seats: Mapping[Entrant, Seat], max_plies: int | None = None) -> Game:
    """Play one game. It is drawn after `max_plies` moves, and a bot's fault forfeits it."""
    return finish(refereeing(fixture, seats, max_plies))


def refereeing(
    fixture: Fixture, seats: Mapping[Entrant, Seat], max_plies: int | None = None
) -> Pausing[Game]:
    """Play the same game, and pause wherever a seat does."""
    state, moves = guarded(fixture.start), list[Move]()
    game = [state]
    if state.outcome:
        raise GameError("the game is already over at start")
    if isinstance(state, Position) and state.plies_left is None:
        max_plies = max_plies or DRAWN_AFTER
    while not state.outcome and len(moves) != max_plies:
        if len(moves) == _SEEMS_ENDLESS and not max_plies:
            raise GameError(
                f"a game has not ended in {len(moves):,} moves: give max_plies, to draw it"
            )
        mover = fixture.entrant(state.turn)
        try:
            move = yield from seats[mover].thinking(state, f"{fixture.seed} {len(moves)}")
        except FaultError as fault:
            forfeit = Forfeit(state.turn, fault, fault.in_words(mover.name, state, len(moves)))
            return Game(fixture, tuple(moves), unguarded(state), (forfeit,))
        state = state.place(move) if isinstance(state, Position) else state.play(move)
        moves.append(move)
        game.append(state)
    for side in "XO":
        seats[fixture.entrant(side)].learn(game, side)
    return Game(fixture, tuple(moves), unguarded(state))


def unplayed(fixture: Fixture, absent: Mapping[Entrant, FaultError]) -> Game | None:
    """Return a game as forfeited at its start, if either of its bots cannot play."""
    forfeits = tuple(
        Forfeit(side, absent[entrant], absent[entrant].in_words(entrant.name))
        for side, entrant in (("X", fixture.x), ("O", fixture.o))
        if entrant in absent
    )
    return Game(fixture, (), fixture.start, forfeits) if forfeits else None
