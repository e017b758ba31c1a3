"""Which games there are: who has which side, from which opening, and with which luck.

All of it follows from the seed and the two players' keys. So a game does not depend on a name, on
the order in which the players were given, on who else plays, or on what is played at the same time.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, repeat
from random import Random
from typing import NamedTuple, TypeAlias
from zlib import crc32

from ttt.game.position import Mark
from ttt.game.rules import Rules
from ttt.referee.openings import openings
from ttt.textbook.state import State

_ROUND = 10  # Starting two bots costs as much as so many trivial games.


class Entrant(NamedTuple):
    """A player as the schedule knows it. Entrants that have the same key get the same luck."""

    name: str
    key: str

    @classmethod
    def of_code(cls, name: str, code: bytes, function: str) -> "Entrant":
        """Return an entrant whose key comes from its code, whatever its spaces and line ends."""
        words = b" ".join(code.removeprefix(b"\xef\xbb\xbf").split())
        return cls(name, f"{crc32(words)}:{function}")


class Fixture(NamedTuple):
    """A game that is to be played. Games 0 and 1 of two players are a pair, as are 2 and 3."""

    x: Entrant
    o: Entrant
    number: int
    start: State
    seed: str

    def entrant(self, side: Mark | str) -> Entrant:
        return self.x if side == "X" else self.o


Round: TypeAlias = tuple[Fixture, ...]  # These games of two players share their bots' variables.


def fixtures(a: Entrant, b: Entrant, start: Rules | State, seed: int) -> Iterator[Fixture]:
    """Yield the games of two players without end. In each pair, `a` is X and then `b` is.

    Given a game's rules, each pair has an opening of its own. Otherwise all begin at `start`.
    """
    rng = Random(f"{seed} {a.key} {b.key}")
    starts = openings(start, rng) if isinstance(start, Rules) else repeat(start)
    for pair, first in enumerate(starts):
        for number, (x, o) in enumerate([(a, b), (b, a)], 2 * pair):
            yield Fixture(x, o, number, first, f"{seed} {x.key} {o.key} {pair}")


def luck(seed: int | None) -> int:
    """Return the number from which all of a tournament's chance follows."""
    return Random(seed).getrandbits(64)


def loading_seed(entrant: Entrant, seed: int) -> str:
    """Return the seed of whatever chance a bot's file uses while it loads."""
    return f"{seed} {entrant.key}"


def even(games: int) -> int:
    """Round a number of games up, so that both players have each colour as often."""
    return games + games % 2


def rounds(entrants: Sequence[Entrant], rules: Rules, games: int, seed: int) -> Iterator[Round]:
    """Yield a tournament's rounds, in an order that keeps the standings fair if it is cut short.

    Each two players get openings of their own. If all shared a few, a bot's whole score would rest
    on those few.
    """
    ordered = sorted(entrants, key=lambda entrant: (entrant.key, entrant.name))
    places = sorted(combinations(range(len(ordered)), 2), key=lambda two: sum(two) % len(ordered))
    meetings = [
        islice(fixtures(ordered[first], ordered[second], rules, seed), even(games))
        for first, second in places
    ]
    size = _ROUND if games >= _ROUND else 2
    for _ in range(0, games, size):
        for meeting in meetings:
            yield tuple(islice(meeting, size))
