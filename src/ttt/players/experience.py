"""What a built-in player carries from one game to the next."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ttt.game.position import Position
from ttt.meter import Meter, Search
from ttt.players import learner
from ttt.players.adaptive import Level
from ttt.players.catalogue import LEARNER, decide
from ttt.players.decision import Decision
from ttt.textbook.learning import Machine


class Experienced(NamedTuple):
    """A player by its name, with the level of `adaptive` or the machine of `learner`."""

    name: str
    level: Level = Level()
    machine: Machine | None = None

    def decide(self, position: Position, meter: Meter, rng: Random) -> Search[Decision]:
        return decide(position, self.name, meter, rng, self.level.number, self.machine)

    def after(self, game: Sequence[Position], side: str) -> "Experienced":
        """Return the player after a game in which it made all the moves of `side`."""
        outcome = game[-1].outcome
        if self.name == LEARNER and outcome:
            own = [index for index, position in enumerate(game[:-1]) if position.turn == side]
            return self._replace(machine=learner.taught(self.machine, game, own))
        return self._replace(level=self.level.after(outcome, side))
