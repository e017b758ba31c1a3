"""The screen as the shell sees it, its links, and the wait for the editor.

Once that has arrived, the model is `model.Model`, and the other modules here take over.
"""

from typing import Any, Literal, NamedTuple

from ttt.game.position import Position
from ttt.game.readers.links import Link
from ttt.game.rules import Rules
from ttt.markup import Element, element
from ttt.ui.bot.actions import EXAMPLES, Action, Press
from ttt.ui.parts import board_input
from ttt.ui.parts.board_input import KeyPress
from ttt.ui.parts.effects import Fetched, FetchEditor, Fetching
from ttt.ui.parts.screen import Change, Screen, Setting
from ttt.ui.parts.widgets import button

_FAILURES = {
    "failed": "The editor did not download. Check your connection.",
    "absent": "Writing a bot needs the site. The editor is too large for this one-file copy.",
}


class Waiting(NamedTuple):
    link: Link | None = None
    state: int | Literal["unasked", "failed", "absent"] = "unasked"  # or the percentage so far


def _from_link(link: Link, model: Any) -> Any:
    link.check_keys("bot", "game")
    link.choice("bot", ("", *EXAMPLES), "")
    Rules.parse(link.game)
    if isinstance(model, Waiting):
        return model._replace(link=link)
    from ttt.ui.bot.update import following

    return following(model, link)


def _shown(model: Any, setting: Setting | None = None) -> Change[Any]:
    if isinstance(model, Waiting):
        is_fetching = isinstance(model.state, int)
        return (model, []) if is_fetching else (Waiting(model.link, 0), [FetchEditor()])
    from ttt.ui.bot.update import in_editor

    return model, in_editor(model)


def _update(model: Any, event: Any) -> Change[Any]:
    if not isinstance(model, Waiting):
        from ttt.ui.bot.update import update

        return update(model, event)
    match event:
        case Fetching(percent):
            return model._replace(state=percent), []
        case Fetched("failed" | "absent" as outcome):
            return model._replace(state=outcome), []
        case Fetched():
            from ttt.ui.bot.model import start

            return _shown(_from_link(model.link, start()) if model.link else start())
    return _shown(model) if event == Press.TRY_AGAIN else (model, [])


def _view(model: Any) -> list[Element]:
    if not isinstance(model, Waiting):
        from ttt.ui.bot.view import view

        return [element("div", id="bot-waiting", hidden=True), *view(model)]
    failure = _FAILURES.get(str(model.state))
    words = failure or "Fetching the editor, about 3.6 MB…"
    return [
        element(
            "div.stack",
            element("p", words, role="alert" if failure else "status", data_key=words),
            element(
                "progress",
                max=100,
                value=model.state if isinstance(model.state, int) else None,
                aria_label="Loading",
                hidden=bool(failure),
            ),
            button("Try again", Press.TRY_AGAIN, hidden=model.state != "failed"),
            id="bot-waiting",
        )
    ]


def _on_key(model: Any, press: KeyPress) -> Any:
    if isinstance(model, Waiting):
        return None
    if press.key == "Escape" and model.offered:
        return Press.KEEP
    if press.ctrl and press.key.lower() == "s":
        return Press.SAVE
    return board_input.on_key(model.position.rules, press)


SCREEN: Screen[Any, Any] = Screen(
    actions=Action,
    start=Waiting,
    update=_update,
    view=_view,
    title=lambda model: "Write a bot",
    from_link=_from_link,
    to_link=lambda model: "",
    jobs=lambda model: {},
    on_key=_on_key,
    shown=_shown,
    topic=lambda model: "bots",
    bookmark=lambda model: None,  # there is one piece of code, and Back never loses an edit
    resume=lambda model, bookmark: model,
    position=lambda model: Position() if isinstance(model, Waiting) else model.position,
    has_unsaved=lambda model: not isinstance(model, Waiting) and model.is_unsaved,
    revived=lambda model: model,
)
