"""What games add up to: each player's score, its margin, and whether it is ahead."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from ttt.game.notation import count_of
from ttt.game.position import Position
from ttt.referee.games import Forfeit, Game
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


class Table:
    """Standings that grow a game at a time. Only a row that has changed is worked out again."""

    def __init__(self, entrants: Sequence[Entrant], games: Iterable[Game] = ()) -> None:
        self._entrants, self._seated = entrants, _by_entrant(games)
        self._rows: dict[Entrant, Standing] = {}

    def add(self, game: Game) -> None:
        for side in "XO":
            self._seated[entrant := game.fixture.entrant(side)].append((game, side))
            self._rows.pop(entrant, None)

    def row(self, entrant: Entrant) -> Standing:
        if entrant not in self._rows:
            self._rows[entrant] = _standing(entrant.name, self._seated[entrant])
        return self._rows[entrant]

    def rows(self) -> list[Standing]:
        """Return the best first. Those who are level share a place, and are listed by name."""
        return sorted(map(self.row, self._entrants), key=lambda row: (-row.score, row.name))


def standings(entrants: Sequence[Entrant], games: Iterable[Game]) -> list[Standing]:
    return Table(entrants, games).rows()


def standing_in_match(games: Sequence[Game]) -> Standing:
    """Return the results of the player who was X in the first of these games."""
    first = games[0].fixture.x
    return _standing(first.name, _by_entrant(games)[first])


def places(table: Sequence[Standing]) -> list[int]:
    """Return the place of each row, from 1."""
    scores = [row.score for row in table]
    return [1 + scores.index(score) for score in scores]


def lead_in_words(table: Sequence[Standing]) -> list[str]:
    """Say whether the lead is more than luck. It is if no other margin reaches the leader's."""
    leader, *others = table
    close = [row for row in others if row.score + row.margin >= leader.score - leader.margin]
    if not close:
        return [f"{leader.name} leads by more than luck can explain."]
    return [
        "That is too little evidence to say who is best. More games would tell more.",
        f"The leader's margin overlaps {count_of(len(close), 'other')}.",
    ]


def first_faults(table: Sequence[Standing], games: Iterable[Game]) -> list[tuple[Game, Forfeit]]:
    """Return the first forfeit of each player that has one, in the order of the table."""
    first: dict[str, tuple[Game, Forfeit]] = {}
    for game in games:
        for forfeit in game.forfeits:
            first.setdefault(game.fixture.entrant(forfeit.side).name, (game, forfeit))
    return [first[row.name] for row in table if row.name in first]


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
