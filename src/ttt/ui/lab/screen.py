from ttt.ui.lab import jobs, links, update, view
from ttt.ui.lab.actions import Action
from ttt.ui.lab.model import Lab, start
from ttt.ui.parts.screen import Screen

SCREEN: Screen[Lab, update.Event] = Screen(
    actions=Action,
    start=start,
    update=update.update,
    view=view.view,
    title=lambda lab: "Search lab",
    from_link=links.from_link,
    to_link=links.to_link,
    jobs=jobs.wanted,
    on_key=update.on_key,
    shown=update.shown,
)
