"""Links to a puzzle: `puzzle=daily`, `puzzle=123`."""

from ttt.game.errors import GameError, quote
from ttt.game.links import Fields
from ttt.puzzles.catalogue import puzzles
from ttt.ui.parts import links
from ttt.ui.puzzles.model import Model, begin


def to_link(model: Model) -> str:
    return links.write(puzzle=model.puzzle.id)


def from_link(fields: Fields, last: Model) -> Model:
    links.check_keys(fields, "puzzle")
    name = fields["puzzle"]
    if name in ("daily", ""):
        return last._replace(wants_daily=True)
    if name not in puzzles():
        raise GameError(f"there is no puzzle {quote(name)}: they run from 1 to {len(puzzles())}")
    return begin(puzzles()[name], last)
