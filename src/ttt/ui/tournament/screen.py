"""The tournament as the shell sees it, and its link: `tournament=new&game=connect4`."""

from ttt.game.readers.links import Link
from ttt.game.rules import Rules
from ttt.ui.parts.effects import Effect
from ttt.ui.parts.screen import Change, Screen, Setting
from ttt.ui.running import games
from ttt.ui.tournament import jobs, update, view
from ttt.ui.tournament.model import Model


def from_link(link: Link, model: Model) -> Model:
    """A link chooses the game, and takes away no file or result."""
    link.check_keys("tournament", "game")
    link.choice("tournament", ("", "new"), "")
    if "game" not in link.fields:
        return model
    return model._replace(terms=model.terms._replace(rules=Rules.parse(link.game)))


def _link(model: Model) -> str:
    return f"tournament=new&game={model.terms.rules.name}"


def shown(model: Model, setting: Setting) -> Change[Model]:
    back: list[Effect] = [] if model.replayed is None else [games.focus_on(model.replayed)]
    return model._replace(own_code=setting.code, site=setting.site, replayed=None), back


SCREEN: Screen[Model, update.Event] = Screen(
    actions=update.Action,
    start=Model,
    update=update.update,
    view=view.view,
    title=lambda model: "Tournament",
    from_link=from_link,
    to_link=_link,
    kept_link=_link,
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
