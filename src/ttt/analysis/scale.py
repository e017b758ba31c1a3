"""Why depth-first search cannot scale: it visits about b^d positions, for b moves a turn and d
turns a game. Sizes are kept as powers of ten, because Go's is too large for a float.
"""

import math
from typing import NamedTuple


class TreeShape(NamedTuple):
    """Rough averages, not exact counts."""

    name: str
    branching: int
    depth: int

    @property
    def log_nodes(self) -> float:
        return self.depth * math.log10(self.branching)

    @property
    def log_times_longer(self) -> float:
        return self.log_nodes - TIC_TAC_TOE.log_nodes


TIC_TAC_TOE = TreeShape("Tic-tac-toe", 4, 9)
LARGER_GAMES = (
    TreeShape("Connect Four", 4, 36),
    TreeShape("Othello", 10, 58),
    TreeShape("Gomoku", 210, 30),
    TreeShape("Chess", 35, 80),
    TreeShape("Go", 250, 150),
)

_YEAR = 365.25 * 86_400
_UNITS = (
    ("millisecond", 0.001),
    ("second", 1),
    ("minute", 60),
    ("hour", 3600),
    ("day", 86_400),
    ("year", _YEAR),
    ("million years", 1e6 * _YEAR),
    ("billion years", 1e9 * _YEAR),
)
_LOG_AGE_OF_UNIVERSE = math.log10(13.8e9 * _YEAR)
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def power_of_ten(log: float) -> str:
    """A number given by its logarithm, as people write it: 0.25, 262,144 or 1.80 × 10¹⁶."""
    if 0 <= log < 6:
        return f"{round(10**log):,}"
    if -3 <= log < 0:
        return f"{10**log:.3g}"
    exponent = math.floor(log)
    mantissa, carry = f"{10 ** (log - exponent):.2e}".split("e")
    return f"{mantissa} × 10{str(exponent + int(carry)).translate(_SUPERSCRIPTS)}"


def duration(log_seconds: float) -> str:
    """A time given by its logarithm, in terms a person can picture."""
    if log_seconds >= _LOG_AGE_OF_UNIVERSE + math.log10(2):
        return f"{power_of_ten(log_seconds - _LOG_AGE_OF_UNIVERSE)} times the age of the universe"
    seconds = 10**log_seconds
    for unit, length in reversed(_UNITS):
        if seconds >= length:
            count = round(seconds / length)
            return f"{count:,} {unit}{'s' * (count != 1 and not unit.endswith('s'))}"
    return "less than a millisecond"
