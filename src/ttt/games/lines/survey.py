"""Everything that can follow from a position on a board that `can_be_surveyed`."""

from typing import NamedTuple

from ttt.game.rules import Square
from ttt.games.lines.bitboards.symmetry import images_of
from ttt.games.lines.position import LinePosition
from ttt.meter import Meter, Search
from ttt.search.prover import from_score, score_of_end
from ttt.search.values import Survey


class Prospect(NamedTuple):
    """One position's future."""

    score: int  # of best play, for the side that has just moved
    games: tuple[int, ...]  # how many of the games from here X wins, O wins, and are drawn
    chances: tuple[float, ...]  # of X and of O to beat a random player with best moves alone


def survey(position: LinePosition, meter: Meter) -> Search[Survey]:
    """Visit each position that can follow, once for all its turns and reflections."""
    symmetry = images_of(position.rules)
    seen: dict[int, Prospect] = {}

    def children(parent: LinePosition, images: int) -> Search[dict[Square, Prospect]]:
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

    prospects = yield from children(position, symmetry.of(position))
    score = max(prospect.score for prospect in prospects.values())
    best = [square for square, prospect in prospects.items() if prospect.score == score]
    # Against two threats every move loses as fast, but only a block makes sense to a person.
    best = [square for square in best if square in position.blocking_squares] or best
    return Survey(
        from_score(position, score, position.rules.size),
        {square: prospects[square].chances[position.turn == "O"] for square in best},
        safe_moves=sum(prospect.score >= 0 for prospect in prospects.values()),
        games=tuple(map(sum, zip(*(each.games for each in prospects.values()), strict=True))),
    )


def _combine(position: LinePosition, following: list[Prospect]) -> Prospect:
    if position.outcome:
        games = tuple(int(position.outcome == outcome) for outcome in ("X", "O", "draw"))
        score = score_of_end(position, position.last_mover, position.rules.size)
        return Prospect(score, games, games[:2])
    scores, splits, chances = zip(*following, strict=True)
    mover = int(position.turn == "O")
    score = max(scores)
    own = max(prospect.chances[mover] for prospect in following if prospect.score == score)
    waiting = sum(chance[1 - mover] for chance in chances) / len(chances)
    games = tuple(map(sum, zip(*splits, strict=True)))
    return Prospect(-score, games, (waiting, own) if mover else (own, waiting))
