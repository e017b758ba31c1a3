"""The tournament as the shell sees it, and its link: `tournament=new&game=connect4`."""

from ttt.game.readers.links import Link
from ttt.game.rules import Rules
from ttt.ui.parts.effects import Reveal
from ttt.ui.parts.screen import Change, Screen, Setting
from ttt.ui.tournament import jobs, update, view
from ttt.ui.tournament.model import Model


def from_link(link: Link, model: Model) -> Model:
    """A link chooses the game, and takes away no file or result."""
    link.check_keys("tournament", "game")
    link.choice("tournament", ("", "new"), "")
    if "game" not in link.fields:
        return model
    return model._replace(terms=model.terms._replace(rules=Rules.parse(link.game)))


def shown(model: Model, setting: Setting) -> Change[Model]:
    back_to_the_list = [Reveal("#tournament-games")] if model.chosen else []
    return model._replace(own_code=setting.code, site=setting.site), [*back_to_the_list]


SCREEN: Screen[Model, update.Event] = Screen(
    actions=update.Action,
    start=Model,
    update=update.update,
    view=view.view,
    title=lambda model: "Tournament",
    from_link=from_link,
    to_link=lambda model: "tournament=new",
    jobs=jobs.wanted,
    on_key=lambda model, press: None,
    shown=shown,
    topic=lambda model: "tournament",
    bookmark=lambda model: None,
    resume=lambda model, bookmark: model,
    has_unsaved=lambda model: any(each.games and not each.is_saved for each in model.held),
    works_unseen=True,
    revived=lambda model: model,
)
