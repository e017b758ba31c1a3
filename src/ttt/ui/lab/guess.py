"""The guess that the lab's minimax makes at its horizon: simple enough to check by eye."""

from functools import lru_cache

from ttt.game.position import Mark, Position, other
from ttt.game.rules import Square, SquareSet
from ttt.search.values import Score, final_score


def open_lines(position: Position, side: Mark) -> list[SquareSet]:
    """The lines that hold marks of this side, and none of the other."""
    own, blocking = position.marks(side), position.marks(other(side))
    return [line for line in position.rules.lines if line & own and not line & blocking]


def worth(marks: int) -> int:
    return marks * marks


def points(position: Position, side: Mark) -> int:
    own = position.marks(side)
    return sum(worth((line & own).bit_count()) for line in open_lines(position, side))


def guess(position: Position) -> int:
    """For X. In misère an open line is a danger."""
    lead = points(position, "X") - points(position, "O")
    return -lead if position.rules.misere else lead


@lru_cache(maxsize=64)
def best_first(position: Position) -> tuple[Square, ...]:
    """The legal squares, by how the position looks right after each."""

    def look(square: Square) -> Score:
        after = position.place(square)
        return Score(final_score(after)) if after.outcome else Score(0, guess(after))

    return tuple(sorted(position.legal_squares, key=look, reverse=position.turn == "X"))
