"""Everything the page knows, as one immutable value, and every change to its history."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ttt.ui.parts.screen import Screen
from ttt.ui.shell.routes import HOME, load

_MOST_ENTRIES = 100  # no browser keeps more
_SURE_REACH = 40  # and each keeps at least 50


class Page(NamedTuple):
    """An entry of the browser's history that shows a screen."""

    name: str
    bookmark: Any  # the screen's own, as it was when the page was last left


class Help(NamedTuple):
    topic: str
    over: int  # the index of the page beneath


class Address(NamedTuple):
    """A link in the address bar. It stays while it describes what is on show."""

    fragment: str
    described: str  # the screen's own link, as it was then


class Shell(NamedTuple):
    models: Mapping[str, Any]  # one for each screen that has been shown
    history: tuple[Page | Help | None, ...]  # None for an entry from before this visit
    place: int  # the index of the entry on show, which is all that the browser's entry holds
    alert: str = ""
    address: Address | None = None
    is_wide: bool = False
    today: int = 0
    has_sound: bool = False

    @property
    def topic(self) -> str | None:
        entry = self.history[self.place]
        return entry.topic if isinstance(entry, Help) else None

    @property
    def page(self) -> int:
        """The index of the page on show, or beneath the help."""
        entry = self.history[self.place]
        return entry.over if isinstance(entry, Help) else self.place

    @property
    def name(self) -> str:
        page = self.history[self.page]
        assert isinstance(page, Page)
        return page.name

    @property
    def screen(self) -> Screen[Any, Any]:
        return load(self.name)

    @property
    def model(self) -> Any:
        return self.models[self.name]

    @property
    def has_unsaved(self) -> bool:
        return any(load(name).has_unsaved(model) for name, model in self.models.items())

    def model_of(self, name: str) -> Any:
        return self.models[name] if name in self.models else load(name).start()

    def with_model(self, model: object) -> "Shell":
        if model is self.model:
            return self
        return self._replace(models={**self.models, self.name: model})

    def knows(self, index: int) -> bool:
        entry = self.history[index] if index < len(self.history) else None
        return self.knows(entry.over) if isinstance(entry, Help) else entry is not None

    def at(self, index: int) -> "Shell":
        """After Back or Forward. An entry that is not known shows the first game."""
        shell = self._leaving()
        if not shell.knows(index):
            shell = shell._with_entry(index, _first_page())
        shell = shell._replace(place=index)
        if shell.page == self.page:
            return shell
        page = shell.history[shell.page]
        assert isinstance(page, Page)
        return shell.with_model(shell.screen.resume(shell.model, page.bookmark))

    def opening(self, name: str, model: object, *, in_place: bool = False) -> "Shell":
        """With this model on show, on a new page or in place of the one that is there."""
        page = Page(name, load(name).bookmark(model))
        shell = self._with_entry(self.place, page) if in_place else self._leaving()._pushing(page)
        return shell._replace(models={**self.models, name: model})

    def showing(self, name: str) -> "Shell":
        """On a new page, with the screen as it was left."""
        screen, model = load(name), self.model_of(name)
        return self.opening(name, screen.resume(model, screen.bookmark(model)))

    def going_home(self) -> "Shell":
        """Back to the last game if the browser can go there, so that its history does not grow."""
        for index in range(self.place, max(self.place - _SURE_REACH, -1), -1):
            if isinstance(entry := self.history[index], Page) and entry.name == HOME:
                return self.at(index)
        return self.showing(HOME)

    def helping(self, topic: str) -> "Shell":
        entry = Help(topic, self.page)
        is_too_deep = self.place - self.page >= _SURE_REACH  # for Close to go back
        if topic == self.topic or is_too_deep:
            return self._with_entry(self.place, entry)
        return self._pushing(entry)

    def _leaving(self) -> "Shell":
        return self._with_entry(self.page, Page(self.name, self.screen.bookmark(self.model)))

    def _pushing(self, entry: Page | Help) -> "Shell":
        index = self.place + 1
        gone = max(index - _MOST_ENTRIES, 0)
        return self._replace(
            history=(*[None] * gone, *self.history[gone:index], entry), place=index
        )

    def _with_entry(self, index: int, entry: Page | Help) -> "Shell":
        history = [*self.history, *[None] * (index + 1 - len(self.history))]
        history[index] = entry
        return self._replace(history=tuple(history))


def start(index: int = 0) -> Shell:
    """After a reload, the history's earlier entries are still there."""
    return Shell({HOME: load(HOME).start()}, (*[None] * index, _first_page()), index)


def _first_page() -> Page:
    home = load(HOME)
    return Page(HOME, home.bookmark(home.start()))
