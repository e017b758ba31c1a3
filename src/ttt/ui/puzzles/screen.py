from ttt.ui.parts import board_input
from ttt.ui.parts.screen import Screen
from ttt.ui.puzzles import jobs, links, update, view
from ttt.ui.puzzles.actions import Action
from ttt.ui.puzzles.model import Model, start

SCREEN: Screen[Model, update.Event] = Screen(
    actions=Action,
    start=start,
    update=update.update,
    view=view.view,
    title=lambda model: "Puzzles",
    from_link=links.from_link,
    to_link=links.to_link,
    jobs=jobs.wanted,
    on_key=lambda model, press: board_input.on_key(model.position.rules, press),
    shown=update.shown,
)
