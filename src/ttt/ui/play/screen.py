"""The game as the shell sees it."""

from ttt.ui.parts.screen import Screen
from ttt.ui.play import jobs, opening, update, view
from ttt.ui.play.actions import Action
from ttt.ui.play.game import Opened, WithFriend
from ttt.ui.play.model import Model


def _kept_link(model: Model) -> str:
    """So that a reload brings back what a friend has sent."""
    origin = model.game.origin
    return origin.link if isinstance(origin, WithFriend) else ""


def _revived(model: Model) -> Model | None:
    """Keep only the unsent moves, since some browsers never ask before the person leaves."""
    if not model.unsent:
        return None
    page, *others = model.unsent
    return Model(page, tuple(others), games_begun=model.games_begun)


SCREEN: Screen[Model, update.Event] = Screen(
    actions=Action,
    start=Model,
    update=update.update,
    view=view.view,
    title=lambda model: model.game.pairing.rules.entry.title,
    from_link=opening.from_link,
    to_link=update.to_link,
    jobs=jobs.wanted,
    on_key=update.on_key,
    shown=lambda model, setting: (model, [update.FOLLOW_MOVES] if model.game.last else []),
    topic=lambda model: model.game.pairing.rules.entry.topic,
    bookmark=lambda model: model.page.key,
    resume=Model.resuming,
    kept_link=_kept_link,
    is_borrowed=lambda model: isinstance(model.game.origin, Opened),
    has_unsaved=lambda model: bool(model.unsent),
    revived=_revived,
    position=lambda model: model.position,
    ending=lambda model: model.ending,
    replies=jobs.replies,
)
