"""A best move, and a true reason for it."""

from typing import NamedTuple

from ttt.game.position import Position
from ttt.game.rules import Square, SquareSet
from ttt.players.best import best_squares, describe
from ttt.players.tactics import tactic
from ttt.search.meter import Meter, Search
from ttt.search.survey import best_of, survey
from ttt.search.values import Estimate, Value, from_score

_CLEAREST_FIRST = ("win", "fork", "block", "prevent", "force", "threat", "avoid", None)


class Hint(NamedTuple):
    square: Square
    reason: str
    lines: tuple[SquareSet, ...]  # sets of squares that show the reason
    value: Value  # of the position


def hint(position: Position, meter: Meter) -> Search[Hint]:
    """For an unfinished position."""
    value: Value
    if position.rules.can_be_surveyed:
        prospects = yield from survey(position, meter)
        squares = best_of(position, prospects)
        value = from_score(position, prospects[squares[0]].score)
        has_rivals = len(squares) > 1 or len(prospects) == 1
        side = position.turn == "O"
        squares.sort(key=lambda square: -prospects[square].chances[side])
        is_only_draw = value.winner == "draw" and not has_rivals
    else:
        squares, value = yield from best_squares(position, meter)
        is_only_draw = False
    tactics = {square: tactic(position, square) for square in squares}

    def clarity(square: Square) -> int:
        seen = tactics[square]
        return _CLEAREST_FIRST.index(seen.kind if seen else None)

    square = min(squares, key=clarity)
    verdict = (
        "It is the only move that holds the draw." if is_only_draw else describe(position, value)
    )
    seen = tactics[square]
    if not seen:
        return Hint(square, verdict, (), value)
    is_enough = seen.kind in ("win", "fork") or (
        seen.kind == "block" and isinstance(value, Estimate)
    )
    return Hint(square, seen.text if is_enough else f"{seen.text} {verdict}", seen.lines, value)
