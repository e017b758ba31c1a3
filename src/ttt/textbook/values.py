"""Learning a value for each state by temporal differences, much as in Sutton and Barto's book.

A value is a guess at X's share of the points, from 0 to 1. It is known where the game is over, and
elsewhere begins at a half. The machine plays to the state whose value suits it best. After a game
it moves the value of each state in it a step towards that of its best move. So the results spread
back from the ends of games, and the values come to be those of minimax.

It learns only about states that it meets, so in training some moves must *explore* at random.
"""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ttt.textbook.learning import Key, distinct_moves, itself
from ttt.textbook.state import Move, State

_FINAL = {"X": 1.0, "draw": 0.5, "O": 0.0}


@dataclass(frozen=True, eq=False)
class Values:
    key: Key = itself
    step: float = 0.5
    table: Mapping[Hashable, float] = field(default_factory=dict)

    def values(self, state: State) -> dict[Move, float]:
        """Return the value that each distinct move leads to."""
        return {
            move: _FINAL[after.outcome] if after.outcome else self.table.get(label, 0.5)
            for label, (move, after) in distinct_moves(state, self.key).items()
        }

    def best(self, state: State) -> float:
        return (max if state.turn == "X" else min)(self.values(state).values())

    def odds(self, state: State) -> dict[Move, float]:
        """Return even chances for the moves that have the best value."""
        best = self.best(state)
        moves = [move for move, value in self.values(state).items() if value == best]
        return dict.fromkeys(moves, 1 / len(moves))

    def after(self, game: Sequence[State], own: Collection[int]) -> Self:
        """Learn from the states of both sides, going back from the end."""
        table = dict(self.table)
        learned = replace(self, table=table)
        for state in reversed(game[:-1]):
            value = table.get(label := self.key(state), 0.5)
            table[label] = value + self.step * (learned.best(state) - value)
        return learned
