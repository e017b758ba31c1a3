"""Everything the page knows, as one immutable value, and every change to its history."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ttt.ui.parts.screen import Screen
from ttt.ui.shell.course import step_marked_by
from ttt.ui.shell.routes import HOME, load
from ttt.ui.shell.waiting import first_model, screen_of

_MOST_ENTRIES = 100  # no browser keeps more
_SURE_REACH = 40  # and each keeps at least 50


class Page(NamedTuple):
    """An entry of the browser's history that shows a screen."""

    name: str
    bookmark: Any  # the screen's own, as it was when the page was last left
    source: str = ""  # the screen in the entry before, if a link of that screen's opened this one
    step: str = ""  # This is the step of the course whose link opened it.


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
    site: str = ""  # This is the address to which a link's fragment is added.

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
        return screen_of(self.name, self.model)

    @property
    def screens(self) -> list[tuple[str, Screen[Any, Any], Any]]:
        """Each screen that has been shown, between its name and its model."""
        return [(name, screen_of(name, model), model) for name, model in self.models.items()]

    @property
    def model(self) -> Any:
        return self.models[self.name]

    @property
    def source(self) -> str:
        """The screen that the game on show belongs to, such as the puzzles, or else nothing."""
        page = self.history[self.page]
        assert isinstance(page, Page)
        return page.source if self.screen.is_borrowed(self.model) else ""

    @property
    def step(self) -> str:
        """The step of the course to which the page belongs, or nothing."""
        page = self.history[self.page]
        assert isinstance(page, Page)
        return page.step if self.name == HOME else step_marked_by(self.screen.to_link(self.model))

    @property
    def own_game(self) -> Any:
        """The game screen's model, turned to the person's own game."""
        home, model = load(HOME), self.models[HOME]
        if not home.is_borrowed(model):
            return model
        index = self._last_own_game()
        page = _first_page() if index is None else self.history[index]
        assert isinstance(page, Page)
        return home.resume(model, page.bookmark)

    @property
    def has_unsaved(self) -> bool:
        return any(screen.has_unsaved(model) for _, screen, model in self.screens)

    def model_of(self, name: str) -> Any:
        return self.models[name] if name in self.models else first_model(name)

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
        shell = shell._replace(alert="")
        page = shell.history[shell.page]
        assert isinstance(page, Page)
        return shell.with_model(shell.screen.resume(shell.model, page.bookmark))

    def opening(
        self, name: str, model: object, source: str = "", *, in_place: bool = False, step: str = ""
    ) -> "Shell":
        """Return the shell with this model on show, on a new page or in place of the last."""
        page = Page(name, screen_of(name, model).bookmark(model), source, step)
        shell = self._with_entry(self.place, page) if in_place else self._leaving()._pushing(page)
        return shell._replace(models={**self.models, name: model}, alert="")

    def showing(self, name: str) -> "Shell":
        """Return the shell on a new page, with the screen as it was left."""
        model = self.own_game if name == HOME else self.model_of(name)
        screen = screen_of(name, model)
        return self.opening(name, screen.resume(model, screen.bookmark(model)))

    def going_home(self) -> "Shell":
        """Return the shell at the person's own game.

        It goes back if the browser can reach that entry, so that the history does not grow.
        """
        index = self._last_own_game()
        if index is None or self.place - index >= _SURE_REACH:
            return self.showing(HOME)
        return self.at(index)

    def helping(self, topic: str) -> "Shell":
        entry = Help(topic, self.page)
        is_too_deep = self.place - self.page >= _SURE_REACH  # for Close to go back
        if topic == self.topic or is_too_deep:
            return self._with_entry(self.place, entry)
        return self._pushing(entry)

    def _last_own_game(self) -> int | None:
        """Return the index of the latest game, up to here, that is not another screen's."""
        home, model = load(HOME), self.models[HOME]
        for index in range(self.place, -1, -1):
            entry = self.history[index]
            if not (isinstance(entry, Page) and entry.name == HOME):
                continue
            if not (entry.source and home.is_borrowed(home.resume(model, entry.bookmark))):
                return index
        return None

    def _leaving(self) -> "Shell":
        page = self.history[self.page]
        assert isinstance(page, Page)
        return self._with_entry(self.page, page._replace(bookmark=self.screen.bookmark(self.model)))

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
