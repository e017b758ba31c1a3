from ttt.ui.parts.names import game_of
from ttt.ui.parts.screen import Screen
from ttt.ui.play import jobs, links, update, view
from ttt.ui.play.actions import Action
from ttt.ui.play.model import Model

SCREEN: Screen[Model, update.Event] = Screen(
    actions=Action,
    start=Model,
    update=update.update,
    view=view.view,
    title=lambda model: game_of(model.pairing.rules).title,
    from_link=links.from_link,
    to_link=links.to_link,
    jobs=jobs.wanted,
    on_key=update.on_key,
    shown=update.shown,
    position=lambda model: model.position,
    replies=jobs.replies,
    holds_play=lambda model: model.holds_play and not model.is_sent,  # the friend has it
)
