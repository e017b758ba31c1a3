"""The sources of chance: a search's own generator, and the modules that people's bots draw on."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Integral
from random import Random
from typing import Any

from ttt.game.errors import require


def generator(seed: int | Random | None) -> Random:
    """Return the generator for a seed. Without one, `random.seed` decides what it gives."""
    require(seed, Random | Integral | float | str | bytes | None, "a seed is a whole number")
    if isinstance(seed, Random):
        return seed
    if seed is None:
        return Random(random.getrandbits(64))
    return Random(int(seed) if isinstance(seed, Integral) else seed)


def seed_the_modules(seed: str) -> None:
    """Seed the `random` module, and NumPy's if somebody has imported it."""
    random.seed(seed)
    if numpy_random := _numpy_random():
        numpy_random.seed(random.getrandbits(32))
        random.seed(seed)  # What `random` gives does not depend on whether NumPy is there.


@contextmanager
def modules_kept() -> Iterator[None]:
    """Put those modules back afterwards, so that the caller's own sequence of numbers goes on."""
    numpy_random = _numpy_random()
    state, numpy_state = random.getstate(), numpy_random and numpy_random.get_state()
    try:
        yield
    finally:
        random.setstate(state)
        if numpy_random:
            numpy_random.set_state(numpy_state)


def _numpy_random() -> Any:
    return getattr(sys.modules.get("numpy"), "random", None)
