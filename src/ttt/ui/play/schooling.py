"""What the opponent `learner` has learned from the person's games."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ttt.game.position import Position
from ttt.game.rules import Rules
from ttt.players.catalogue import LEARNER
from ttt.ui.play.game import Game

if TYPE_CHECKING:  # It is loaded on first use.
    from ttt.textbook.learning import Machine


class Lesson(NamedTuple):
    """A game that it has learned from, and the indices of the positions in which it moved."""

    game: int
    positions: tuple[Position, ...]
    own: tuple[int, ...]


class Pupil(NamedTuple):
    """The learner of one game. Each lesson names its game, so that no game can count twice."""

    rules: Rules
    first: Machine | None = None  # This is what it knew before the lessons.
    lessons: tuple[Lesson, ...] = ()
    machines: tuple[Machine, ...] = ()  # These are what it knew after each of them.

    @property
    def machine(self) -> Machine | None:
        return self.machines[-1] if self.machines else self.first

    def following(self, game: Game) -> Pupil:
        """Return the learner with this game as it now stands, which counts only while it scores."""
        due = []
        if game.pairing.opponent == LEARNER and game.scores:
            own = tuple(index for index, turn in enumerate(game.turns[1:]) if turn.by == "computer")
            due.append(Lesson(game.number, tuple(turn.position for turn in game.turns), own))
        if due == [lesson for lesson in self.lessons if lesson.game == game.number]:
            return self
        from ttt.players.learner import taught

        numbers = [lesson.game for lesson in self.lessons]
        kept = numbers.index(game.number) if game.number in numbers else len(numbers)
        pupil = Pupil(self.rules, self.first, self.lessons[:kept], self.machines[:kept])
        for lesson in (*self.lessons[kept + 1 :], *due):
            machine = taught(pupil.machine, lesson.positions, lesson.own)
            pupil = pupil._replace(
                lessons=(*pupil.lessons, lesson), machines=(*pupil.machines, machine)
            )
        return pupil
