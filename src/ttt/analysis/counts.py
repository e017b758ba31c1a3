"""How many games and positions a 3×3 board allows, found by walking them all."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import TypedDict

from ttt.game.position import Outcome, Position
from ttt.game.rules import Rules, SquareSet, squares_in

_START = Position("classic")
_SYMMETRIES = _START.symmetries


class Stats(TypedDict):
    """The numbers of games and positions of the classic game."""

    games: int
    x_wins: int
    o_wins: int
    draws: int
    games_by_length: dict[str, int]
    games_up_to_symmetry: int
    arrangements: int
    positions: int
    positions_up_to_symmetry: int
    finished_boards: int
    finished_boards_up_to_symmetry: int
    tree_nodes: int


def layers(rules: Rules) -> Iterator[Counter[Position]]:
    """Yield the positions after 0, 1, 2… moves, each with how many move orders reach it."""
    layer = Counter([Position(rules)])
    while layer:
        yield layer
        following: Counter[Position] = Counter()
        for position, ways in layer.items():
            for square in position.legal_squares:
                following[position.place(square)] += ways
        layer = following


def canonical(position: Position) -> tuple[SquareSet, SquareSet]:
    """Return a key shared by exactly the positions that are turns or reflections of this one."""
    x, o = list(squares_in(position.x)), list(squares_in(position.o))
    return min(
        (sum(1 << image[square] for square in x), sum(1 << image[square] for square in o))
        for image in _SYMMETRIES
    )


@cache
def _games_up_to_symmetry(position: Position) -> int:
    """Count the games from here, taking moves that lead to equivalent positions as one."""
    children = {canonical(child): child for child in map(position.place, position.legal_squares)}
    return sum(map(_games_up_to_symmetry, children.values())) or 1


def stats() -> Stats:
    """Return the counts of the classic game."""
    ways = {position: count for layer in layers(_START.rules) for position, count in layer.items()}
    finished = [position for position in ways if position.outcome]
    by_outcome: Counter[Outcome | None] = Counter()
    by_length: Counter[str] = Counter()
    for position in finished:
        by_outcome[position.outcome] += ways[position]
        by_length[str(position.ply)] += ways[position]
    return Stats(
        games=by_outcome.total(),
        x_wins=by_outcome["X"],
        o_wins=by_outcome["O"],
        draws=by_outcome["draw"],
        games_by_length=dict(by_length),
        games_up_to_symmetry=_games_up_to_symmetry(_START),
        arrangements=math.factorial(_START.rules.size),
        positions=len(ways),
        positions_up_to_symmetry=len(set(map(canonical, ways))),
        finished_boards=len(finished),
        finished_boards_up_to_symmetry=len(set(map(canonical, finished))),
        tree_nodes=sum(ways.values()),
    )
