"""The wait for a screen that runs people's code, which no player need download.

A stand-in takes its place, whose model turns into the screen's own once that has arrived.
"""

from enum import Enum, auto
from functools import cache
from typing import Any, Literal, NamedTuple

from ttt.game.errors import GameError
from ttt.game.readers.links import Link
from ttt.markup import Element, element
from ttt.ui.parts.effects import Alert, Fetched, FetchEditor, Fetching
from ttt.ui.parts.names import titled
from ttt.ui.parts.screen import Change, Screen
from ttt.ui.parts.widgets import button
from ttt.ui.shell.routes import LATE, ROUTES, load

_FAILURES = {
    "failed": "The editor did not download. Check your connection.",
    "absent": "Running code needs the site. The editor is too large for this one-file copy.",
}


class Waiting(NamedTuple):
    name: str
    link: Link | None = None
    state: int | Literal["unasked", "failed", "absent"] = "unasked"  # A number is a percentage.


class Press(Enum):
    TRY_AGAIN = auto()


def first_model(name: str) -> Any:
    return Waiting(name) if name in LATE else load(name).start()


def screen_of(name: str, model: object) -> Screen[Any, Any]:
    return _stand_in(name) if isinstance(model, Waiting) else load(name)


def refusal(error: GameError) -> str:
    return f"That link did not open: {titled(error)}."


def region(model: object) -> Element:
    if not isinstance(model, Waiting):
        return element("div", id="waiting", hidden=True)
    failure = _FAILURES.get(str(model.state))
    words = failure or "Fetching the editor, about 3.6 MB…"
    percent = model.state if isinstance(model.state, int) else None
    return element(
        "div",
        element("p", words, role="alert" if failure else "status", data_key=words),
        element("progress", max=100, value=percent, aria_label="Loading", hidden=bool(failure)),
        button("Try again", Press.TRY_AGAIN, hidden=model.state != "failed"),
        id="waiting",
    )


def _asking(model: Waiting) -> Change[Waiting]:
    if isinstance(model.state, int):
        return model, []
    return model._replace(state=0), [FetchEditor()]


def _update(model: Waiting, event: Press | Fetching | Fetched) -> Change[Any]:
    match event:
        case Fetching(percent):
            return model._replace(state=percent), []
        case Fetched("failed" | "absent" as outcome):
            return model._replace(state=outcome), []
        case Fetched():
            screen = load(model.name)
            try:
                first = screen.start()
                return screen.from_link(model.link, first) if model.link else first, []
            except GameError as error:
                return first, [Alert(refusal(error))]
    return _asking(model)


@cache
def _stand_in(name: str) -> Screen[Any, Any]:
    return Screen(
        actions=Press,
        start=lambda: Waiting(name),
        update=_update,
        view=lambda model: [],
        title=lambda model: ROUTES[name].title_meanwhile,
        from_link=lambda link, model: model._replace(link=link),
        to_link=lambda model: "",
        jobs=lambda model: {},
        on_key=lambda model, press: None,
        shown=lambda model, setting: _asking(model),
        topic=lambda model: "bots",
        bookmark=lambda model: None,
        resume=lambda model, bookmark: model,
        revived=lambda model: model,
    )
