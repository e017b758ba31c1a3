"""Everything that can follow from a position on a board that `can_be_surveyed`."""

from typing import NamedTuple

from ttt.game.rules import Square
from ttt.games.lines.bitboards.symmetry import images_of
from ttt.games.lines.position import LinePosition
from ttt.meter import Meter, Search
from ttt.search.prover import from_score, score_of_end
from ttt.search.values import Survey


class Prospect(NamedTuple):
    """What can follow from one position."""

    score: int  # This is the score of best play, for the side that has just moved.
    games: tuple[int, ...]  # These count the games from here that X wins, O wins, and are drawn.
    # These are the chances of X and of O to beat a random player with best moves alone.
    chances: tuple[float, ...]


def survey(position: LinePosition, meter: Meter) -> Search[Survey]:
    """Visit each position that can follow, once for all its rotations and reflections."""
    symmetry = images_of(position.rules)
    seen: dict[int, Prospect] = {}

    def children(parent: LinePosition, images: int) -> Search[dict[Square, Prospect]]:
        """Return the prospect after each legal move, searching those that are not yet known."""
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
    blocks = position.blocking_squares
    best = [square for square in best if square in blocks] or best
    return Survey(
        from_score(position, score, position.rules.size),
        {square: prospects[square].chances[0 if position.turn == "X" else 1] for square in best},
        safe_moves=sum(prospect.score >= 0 for prospect in prospects.values()),
        games=tuple(
            map(sum, zip(*(prospect.games for prospect in prospects.values()), strict=True))
        ),
    )


def _combine(position: LinePosition, following: list[Prospect]) -> Prospect:
    """Return a position's prospect, from its outcome or from the prospects after its moves."""
    if position.outcome:
        games = tuple(int(position.outcome == outcome) for outcome in ("X", "O", "draw"))
        score = score_of_end(position, position.last_mover, position.rules.size)
        return Prospect(score, games, games[:2])
    scores, splits, chances = zip(*following, strict=True)
    mover = 0 if position.turn == "X" else 1
    score = max(scores)
    own = max(prospect.chances[mover] for prospect in following if prospect.score == score)
    waiting = sum(chance[1 - mover] for chance in chances) / len(chances)
    games = tuple(map(sum, zip(*splits, strict=True)))
    return Prospect(-score, games, (waiting, own) if mover else (own, waiting))
