"""What a tournament's games add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ttt.library.match import margin_of
from ttt.tournament.referee import Played


class Standing(NamedTuple):
    name: str
    wins: int
    draws: int
    losses: int
    forfeits: int  # among the losses
    score: float  # the share of the points
    margin: float


def standings(names: Sequence[str], games: Iterable[Played]) -> list[Standing]:
    """The best first. Those who are level keep their order."""
    counts: dict[str, Counter[str]] = {name: Counter() for name in names}
    for game in games:
        for name, _, gained in _points(game):
            counts[name][{1: "wins", 0.5: "draws", 0: "losses"}[gained]] += 1
        for name, _ in game.faults:
            counts[name]["forfeits"] += 1
    rows = []
    for name, count in counts.items():
        wins, draws, losses = count["wins"], count["draws"], count["losses"]
        score = (wins + draws / 2) / max(wins + draws + losses, 1)
        margin = margin_of(wins, draws, losses)
        rows.append(Standing(name, wins, draws, losses, count["forfeits"], score, margin))
    return sorted(rows, key=lambda row: -row.score)


def cross_table(games: Iterable[Played]) -> dict[tuple[str, str], float]:
    """The points of each player against each that it has met."""
    table: dict[tuple[str, str], float] = defaultdict(float)
    for game in games:
        for name, rival, gained in _points(game):
            table[name, rival] += gained
    return dict(table)


def _points(game: Played) -> tuple[tuple[str, str, float], ...]:
    half = 0.5 * (game.winner == "draw")
    return (
        (game.x, game.o, half + (game.winner == "X")),
        (game.o, game.x, half + (game.winner == "O")),
    )
