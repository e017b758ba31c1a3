"""The training as the shell sees it, and its link: `learner=beads&game=misere`."""

from ttt.game.readers.links import Link
from ttt.game.rules import Rules
from ttt.players.catalogue import LEARNER, check_game
from ttt.ui.learner import update, view
from ttt.ui.learner.model import Model
from ttt.ui.parts.screen import Screen


def from_link(link: Link, model: Model) -> Model:
    """A link chooses the method and the game. No machine is in it, and none is lost by it."""
    link.check_keys("learner", "game")
    is_values = link.choice("learner", ("", "beads", "values"), "") == "values"
    check_game(LEARNER, rules := Rules.parse(link.game))
    return model.at_rest()._replace(method="values" if is_values else "beads", rules=rules)


def _link(model: Model) -> str:
    return f"learner={model.method}&game={model.rules.name}"


SCREEN: Screen[Model, update.Event] = Screen(
    actions=update.Action,
    start=Model,
    update=update.update,
    view=view.view,
    title=lambda model: "Learner",
    from_link=from_link,
    to_link=_link,
    kept_link=_link,
    jobs=update.wanted,
    on_key=update.on_key,
    shown=lambda model, setting: (model, []),
    topic=lambda model: "learner",
    bookmark=lambda model: None,  # Back never undoes any training.
    resume=lambda model, bookmark: model,
    position=lambda model: model.position,
)
