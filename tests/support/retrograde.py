"""Retrograde analysis: the value of every state of a game, worked back from those that end it.

It needs no depth and no end, so it is the truth for games that may go on for ever.
"""

from collections import defaultdict, deque
from functools import cache, reduce
from typing import NamedTuple

_MOST_STATES = 150_000
MAGIC = (2, 7, 6, 9, 5, 1, 4, 3, 8)  # Three of these squares make a line if they add up to 15.


class LastSix(NamedTuple):
    """Three marks each, written a second time and in another way than the recipe has it."""

    squares: tuple = ()
    turn: str = "X"

    @property
    def outcome(self):
        own = [MAGIC[square] for square in self.squares[::-2]]
        return "XO"[self.turn == "X"] if len(own) == 3 and sum(own) == 15 else None

    @property
    def legal_moves(self):
        return [square for square in range(9) if square not in self.squares]

    def play(self, square):
        return LastSix((*self.squares, square)[-6:], "XO"[self.turn == "X"])


@cache
def decided(start):
    """Return the winner and the moves to the end of each state that some side can force.

    Return None for a game that is too large.
    """
    parents, undecided, ends, waiting = defaultdict(list), {}, {}, [start]
    while waiting:
        if (state := waiting.pop()) in undecided:
            continue
        if len(undecided) > _MOST_STATES:
            return None
        children = [] if state.outcome else [state.play(move) for move in state.legal_moves]
        undecided[state] = len(children)
        for child in children:
            parents[child].append(state)
        waiting += children
        if state.outcome in ("X", "O"):
            ends[state] = state.outcome, 0
    queue = deque(ends)
    while queue:  # Nearer ends come first, so a winner hurries and a loser stalls.
        winner, plies = ends[state := queue.popleft()]
        for parent in parents[state]:
            undecided[parent] -= 1
            if parent not in ends and (parent.turn == winner or not undecided[parent]):
                ends[parent] = winner, plies + 1
                queue.append(parent)
    return ends


def truth(position):
    """Return the winner of best play and the moves to that win. A draw has no length.

    Return None for a game that is too large.
    """
    start = LastSix() if position.rules.name == "three" else position.rules.start
    state = reduce(lambda state, square: state.play(square), position.history, start)
    return decided(start) and decided(start).get(state, ("draw", None))
