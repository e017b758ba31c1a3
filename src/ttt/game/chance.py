"""The one source of chance for a search or a match."""

from random import Random

from ttt.game.errors import require


def generator(seed: int | Random | None) -> Random:
    require(seed, Random | int | float | str | bytes | None, "a seed is a whole number")
    return seed if isinstance(seed, Random) else Random(seed)
