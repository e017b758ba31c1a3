"""The editor as the shell sees it, and its links, such as `bot=starter` and `lesson=minimax`."""

from ttt.game.readers.links import Link
from ttt.game.rules import Rules
from ttt.lessons.catalogue import LESSONS
from ttt.ui.bot import editing, jobs, lesson, update, view
from ttt.ui.bot.actions import EXAMPLES, Action
from ttt.ui.bot.model import Model, example, start
from ttt.ui.parts.screen import Screen


def from_link(link: Link, model: Model) -> Model:
    if "lesson" in link.fields:
        link.check_keys("lesson")
        return lesson.turning_to(
            model, link.choice("lesson", ("", *LESSONS), "") or next(iter(LESSONS))
        )
    link.check_keys("bot", "game")
    model = lesson.turning_to(model, "")
    name = link.choice("bot", ("", *EXAMPLES), "")
    if "game" in link.fields:
        model = model.playing(Rules.parse(link.game))
    return editing.offering(model, example(name)) if name else model


def _link(model: Model) -> str:
    if model.lesson:
        return f"lesson={model.lesson}"
    name = next((name for name, label in EXAMPLES.items() if label == model.saved.name), "")
    return f"bot={name}&game={model.rules.name}"


SCREEN: Screen[Model, update.Event] = Screen(
    actions=Action,
    start=start,
    update=update.update,
    view=view.view,
    title=lambda model: "Lessons" if model.lesson else "Write a bot",
    from_link=from_link,
    to_link=_link,
    kept_link=_link,
    jobs=jobs.wanted,
    on_key=update.on_key,
    shown=update.shown,
    topic=lambda model: "lessons" if model.lesson else "bots",
    bookmark=lambda model: model.lesson,  # The code is not in it, so Back never loses an edit.
    resume=lambda model, left: model if left is None else lesson.turning_to(model, left),
    has_unsaved=lambda model: model.has_unsaved,
    works_unseen=True,
    code=lambda model: model.bot_code,
    revived=lambda model: model,
    position=lambda model: model.position,
)
