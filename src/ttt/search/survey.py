"""Everything that can follow from a position on a board that `can_be_surveyed`."""

from typing import NamedTuple

from ttt.bitboards.symmetry import images_of
from ttt.game.position import Position, blocks_of
from ttt.game.rules import Square
from ttt.meter import Meter, Search
from ttt.search.values import final_score


class Prospect(NamedTuple):
    """One position's future."""

    score: int  # of best play, for the side that has just moved
    games: tuple[int, ...]  # how many of the games from here X wins, O wins, and are drawn
    chances: tuple[float, ...]  # of X and of O to beat a random player with best moves alone


def survey(position: Position, meter: Meter) -> Search[dict[Square, Prospect]]:
    """The prospect after each legal square."""
    symmetry = images_of(position.rules)
    seen: dict[int, Prospect] = {}

    def children(parent: Position, images: int) -> Search[dict[Square, Prospect]]:
        empty = parent.rules.size - parent.ply
        found = {}
        for square in parent.legal_squares:
            after = images | symmetry.marks[empty & 1][square]
            key = symmetry.key(after, empty - 1)
            if key not in seen:
                if meter.count():
                    yield None
                child = parent.place(square)
                following = yield from children(child, after)
                seen[key] = _combine(child, list(following.values()))
            found[square] = seen[key]
        return found

    return (yield from children(position, symmetry.of(position)))


def best_of(position: Position, prospects: dict[Square, Prospect]) -> list[Square]:
    """The squares that win soonest, or else draw, or else lose latest."""
    score = max(prospect.score for prospect in prospects.values())
    best = [square for square, prospect in prospects.items() if prospect.score == score]
    # Against two threats every move loses as fast, but only a block makes sense to a person.
    blocks = blocks_of(position)
    return [square for square in best if square in blocks] or best


def _combine(position: Position, following: list[Prospect]) -> Prospect:
    if position.outcome:
        games = tuple(int(position.outcome == outcome) for outcome in ("X", "O", "draw"))
        return Prospect(final_score(position), games, games[:2])
    scores, splits, chances = zip(*following, strict=True)
    mover = int(position.turn == "O")
    score = max(scores)
    own = max(prospect.chances[mover] for prospect in following if prospect.score == score)
    waiting = sum(chance[1 - mover] for chance in chances) / len(chances)
    games = tuple(map(sum, zip(*splits, strict=True)))
    return Prospect(-score, games, (waiting, own) if mover else (own, waiting))
