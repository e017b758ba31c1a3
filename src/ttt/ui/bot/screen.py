"""The editor as the shell sees it, and its links, such as `bot=starter&game=connect4`."""

from ttt.game.readers.links import Link
from ttt.game.rules import Rules
from ttt.ui.bot import editing, jobs, update, view
from ttt.ui.bot.actions import EXAMPLES, Action
from ttt.ui.bot.model import Model, example, start
from ttt.ui.parts.screen import Screen


def from_link(link: Link, model: Model) -> Model:
    link.check_keys("bot", "game")
    name = link.choice("bot", ("", *EXAMPLES), "")
    if "game" in link.fields:
        model = model._replace(rules=Rules.parse(link.game))
    return editing.offering(model, example(name)) if name else model


SCREEN: Screen[Model, update.Event] = Screen(
    actions=Action,
    start=start,
    update=update.update,
    view=view.view,
    title=lambda model: "Write a bot",
    from_link=from_link,
    to_link=lambda model: "",
    jobs=jobs.wanted,
    on_key=update.on_key,
    shown=lambda model, setting: (model, [editing.in_editor(model)]),
    topic=lambda model: "bots",
    bookmark=lambda model: None,  # There is one piece of code, and Back never loses an edit.
    resume=lambda model, bookmark: model,
    has_unsaved=lambda model: model.is_unsaved,
    works_unseen=True,
    code=lambda model: model.code,
    revived=lambda model: model,
    position=lambda model: model.position,
)
