"""What games add up to: each player's score, its margin, and whether it is ahead."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from ttt.game.position import Position
from ttt.referee.games import Game
from ttt.referee.margin import Evidence, margin_of
from ttt.referee.schedule import Entrant

_Seated = tuple[Game, str]  # This is a game, and the side that one player had in it.


class Standing(NamedTuple):
    """One player's results."""

    name: str
    wins: int
    draws: int
    losses: int
    forfeits: int  # These are among the losses.
    score: float  # This is its share of the points, a draw being half of one.
    margin: float


def standings(entrants: Sequence[Entrant], games: Iterable[Game]) -> list[Standing]:
    """Return the best first. Those who are level share a place, and are listed by name."""
    seated = _by_entrant(games)
    rows = (_standing(entrant.name, seated[entrant]) for entrant in entrants)
    return sorted(rows, key=lambda row: (-row.score, row.name))


def standing_in_match(games: Sequence[Game]) -> Standing:
    """Return the results of the player who was X in the first of these games."""
    first = games[0].fixture.x
    return _standing(first.name, _by_entrant(games)[first])


def places(table: Sequence[Standing]) -> list[int]:
    """Return the place of each row, from 1."""
    scores = [row.score for row in table]
    return [1 + scores.index(score) for score in scores]


def cross_table(games: Iterable[Game]) -> dict[tuple[str, str], float]:
    """Return the points of each player against each that it has met."""
    table: dict[tuple[str, str], float] = defaultdict(float)
    for game in games:
        x, o = game.fixture.x.name, game.fixture.o.name
        table[x, o] += game.points("X")
        table[o, x] += game.points("O")
    return dict(table)


def course_of(game: Game) -> Hashable:
    """Return a value that two games share only if one repeats the other."""
    start = game.fixture.start
    return start if isinstance(start, Position) else None, game.moves


def _by_entrant(games: Iterable[Game]) -> dict[Entrant, list[_Seated]]:
    seated = defaultdict(list)
    for game in games:
        for side in "XO":
            seated[game.fixture.entrant(side)].append((game, side))
    return seated


def _standing(name: str, seated: list[_Seated]) -> Standing:
    results = Counter(game.points(side) for game, side in seated)
    wins, draws, losses = results[1], results[0.5], results[0]
    forfeits = sum(forfeit.side == side for game, side in seated for forfeit in game.forfeits)
    score = (wins + draws / 2) / max(len(seated), 1)
    return Standing(name, wins, draws, losses, forfeits, score, margin_of(_evidence(seated)))


def _evidence(seated: list[_Seated]) -> list[Evidence]:
    """Group a player's games into pairs, and join the pairs that repeat each other.

    Rivals that have the same key were given the same openings, so they count as one rival.
    """
    pairs: dict[tuple[str, int], list[_Seated]] = defaultdict(list)
    for game, side in seated:
        rival = game.fixture.o if side == "X" else game.fixture.x
        pairs[rival.key, game.fixture.number // 2].append((game, side))
    alike: dict[Hashable, list[float]] = defaultdict(list)
    for (rival_key, _), pair in pairs.items():
        courses = frozenset((side, course_of(game)) for game, side in pair)
        alike[rival_key, courses] += (game.points(side) for game, side in pair)
    # They are sorted so that not even the last digit depends on the order in which games ended.
    return sorted(Evidence(len(points), sum(points)) for points in alike.values())
