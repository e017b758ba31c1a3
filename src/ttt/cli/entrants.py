"""The players of `ttt grade` and `ttt tournament`, each of which gets a process."""

from collections import Counter
from collections.abc import Sequence
from glob import glob

from ttt.bots.files import Player, players_named
from ttt.game.errors import GameError, quote
from ttt.referee.seats import require_fixed_strength

MEMORY = 2 * 1024**3  # Each bot may use so many bytes.


def entrants(given: Sequence[str]) -> dict[str, Player]:
    """Return each player under its name as it was given."""
    names = [name for each in given for name in expanded(each)]
    name, times = Counter(names).most_common(1)[0]
    if times > 1:
        raise GameError(f"{quote(name, 100)} is given twice")
    players = players_named(names)
    for player in players:
        if isinstance(player, str):
            require_fixed_strength(player)
    return dict(zip(names, players, strict=True))


def expanded(name: str) -> list[str]:
    """Windows leaves a pattern such as `bots/*.py` for the program to expand."""
    return ("*" in name and sorted(glob(name))) or [name]  # noqa: PTH207
