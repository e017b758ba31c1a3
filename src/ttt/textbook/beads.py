"""Learning with boxes of beads, as in Donald Michie's MENACE.

Each state has a box, with some beads for each of its moves. The machine draws a bead at random, and
plays that move. After the game each move that it made gains beads for a win or a draw, or loses one
for a loss. So what has worked grows likelier. It knows nothing else about the game.
"""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeAlias

from ttt.textbook.learning import Key, distinct_moves, itself
from ttt.textbook.state import Move, State

Box: TypeAlias = Mapping[
    Hashable, int
]  # It counts beads, by the key of the state that each leads to.


class Rewards(NamedTuple):
    """The beads that each move gains after each result."""

    win: int = 3
    draw: int = 1
    loss: int = -1

    def of(self, side: str, outcome: str | None) -> int:
        return self.win if outcome == side else self.draw if outcome == "draw" else self.loss


@dataclass(frozen=True, eq=False)
class Beads:
    key: Key = itself
    rewards: Rewards = field(default_factory=Rewards)
    # These are the ones that it has used.
    boxes: Mapping[Hashable, Box] = field(default_factory=dict)

    def box(self, state: State) -> Box:
        """Return a state's box. One that is new or has been emptied is filled.

        Early moves get more beads, since less of the blame for a loss is theirs. In tic-tac-toe
        this gives Michie's 4, 3, 2 and 1.
        """
        box = self.boxes.get(self.key(state))
        if box and any(box.values()):
            return box
        return dict.fromkeys(distinct_moves(state, self.key), max(_choices(state) // 2, 1))

    def beads(self, state: State) -> dict[Move, int]:
        """Return the number of beads for each distinct move."""
        box = self.box(state)
        return {move: box[label] for label, (move, _) in distinct_moves(state, self.key).items()}

    def odds(self, state: State) -> dict[Move, float]:
        beads = self.beads(state)
        total = sum(beads.values())
        return {move: count / total for move, count in beads.items() if count}

    def after(self, game: Sequence[State], own: Collection[int]) -> Self:
        boxes = dict(self.boxes)
        for index in own:
            state, played = game[index], self.key(game[index + 1])
            if _choices(state) > 1:  # Where there is no choice, there is nothing to learn.
                box, reward = self.box(state), self.rewards.of(state.turn, game[-1].outcome)
                boxes[self.key(state)] = {**box, played: max(box[played] + reward, 0)}
        return replace(self, boxes=boxes)


def _choices(state: State) -> int:
    return len(list(state.legal_moves))
