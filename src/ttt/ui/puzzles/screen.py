"""The puzzles as the shell sees them, and their links: `puzzle=daily`, `puzzle=123`."""

from ttt.game.errors import GameError, quote
from ttt.game.readers.links import Link
from ttt.puzzles.catalogue import daily, puzzles
from ttt.ui.parts import board_input
from ttt.ui.parts.screen import Change, Screen, Setting
from ttt.ui.puzzles import update, view
from ttt.ui.puzzles.model import Model, begin, start


def _from_link(link: Link, last: Model) -> Model:
    link.check_keys("puzzle")
    name = link.fields["puzzle"]
    if name in ("daily", ""):
        return last._replace(wants_daily=True)
    if name not in puzzles():
        raise GameError(f"there is no puzzle {quote(name)}: they run from 1 to {len(puzzles())}")
    return begin(puzzles()[name], last)


def _shown(model: Model, setting: Setting) -> Change[Model]:
    model = model._replace(today=setting.today)
    return begin(daily(model.today), model) if model.wants_daily else model, []


def _resume(model: Model, earlier: Model) -> Model:
    """The records are of the whole visit."""
    return earlier._replace(records=model.records).now(is_fresh=False)


SCREEN: Screen[Model, update.Event] = Screen(
    actions=update.Action,
    start=start,
    update=update.update,
    view=view.view,
    title=lambda model: "Puzzles",
    from_link=_from_link,
    to_link=lambda model: model.link,
    jobs=update.wanted,
    on_key=lambda model, press: board_input.on_key(model.position.rules, press),
    shown=_shown,
    topic=lambda model: model.position.rules.entry.topic,
    resume=_resume,
    position=lambda model: model.position,
    ending=lambda model: "win" if model.has_result else None,
)
