"""Games that the site does not offer, which the tests put into the catalogue for a while.

They have nothing but their rules, and between them they break every habit of k in a row.
"""

import re
import sys
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

from ttt.game import rules
from ttt.game.catalogue import GAMES, Entry
from ttt.ui.bot import view
from ttt.ui.play import choices

RECIPE = (Path(__file__).parents[2] / "docs/adding-a-game.md").read_text(encoding="utf-8")
SOURCE, _ENTRY, OWN_PARTS, _ = re.findall(r"(?s)```python\n(.*?)```", RECIPE)
GUESTS = {
    **eval(f"{{{_ENTRY}}}"),
    "flipping": Entry("support.flipping:RULES", "Flipping", "Discs turn, and sides pass."),
}
EVERY_GAME = list(GAMES | GUESTS)

_module = ModuleType(GUESTS["three"].rules.partition(":")[0])
if sys.modules.setdefault(_module.__name__, _module) is _module:
    exec(SOURCE, vars(_module))


@contextmanager
def in_catalogue(game):
    """Put a guest into the catalogue, and afterwards make the page forget it."""
    if game in GAMES:
        yield
        return
    caches = rules._read, choices._regions, view._choices
    try:
        with patch.dict(GAMES, {game: GUESTS[game]}):
            yield
    finally:
        for cached in caches:
            cached.cache_clear()
