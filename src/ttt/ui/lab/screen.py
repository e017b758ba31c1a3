"""The lab as the shell sees it, and its links: `lab=minimax&game=connect4&moves=4453&depth=3`."""

from ttt.game.position import Position
from ttt.game.readers.links import GAME_KEYS, LAB_KEYS, Link
from ttt.ui.lab import jobs, update, view
from ttt.ui.lab.model import Lab, start
from ttt.ui.lab.plan import ALGORITHMS, SETTINGS, Plan
from ttt.ui.lab.update import Action
from ttt.ui.parts.screen import Screen


def from_link(link: Link, last: Lab) -> Lab:
    link.check_keys(*LAB_KEYS, *GAME_KEYS)
    settings = {
        name: values[link.choice(key, values, "")]
        for key, (name, values) in SETTINGS.items()
        if key in link.fields
    }
    settings["algorithm"] = link.choice("lab", ALGORITHMS, "")
    if link.fields.keys() & {"game", "moves"}:
        return last._replace(follows_game=False).searching(
            Plan(Position.parse(link.moves, link.game), **settings)
        )
    plan = Plan(last.position_for(settings["algorithm"]), **settings)
    return last.searching(plan._replace(position=last.spare) if plan.is_endless else plan)


SCREEN: Screen[Lab, update.Event] = Screen(
    actions=Action,
    start=start,
    update=update.update,
    view=view.view,
    title=lambda lab: "Search lab",
    from_link=from_link,
    to_link=lambda lab: lab.plan.link,
    jobs=jobs.wanted,
    on_key=update.on_key,
    shown=update.shown,
    topic=lambda lab: "lab",
)
