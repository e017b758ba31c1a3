"""Everything the page knows, as one immutable value."""

from typing import Any, NamedTuple

from ttt.ui.parts.screen import Screen
from ttt.ui.shell.screens import HOME, load


class Page(NamedTuple):
    """One use of a screen, such as a game with its score. Several visits can show it."""

    key: int  # never used twice
    name: str
    model: Any

    @property
    def screen(self) -> Screen[Any, Any]:
        return load(self.name)

    @property
    def holds_play(self) -> bool:
        return self.screen.holds_play(self.model)


class Visit(NamedTuple):
    """What one entry of the browser's history shows. The entry itself holds only its index."""

    key: int
    topic: str | None = None  # of the help, which opens over the page


class Shell(NamedTuple):
    pages: tuple[Page, ...]  # oldest first
    visits: tuple[Visit, ...]
    place: int  # the index of the visit on show
    alert: str = ""
    address: str | None = None  # while the address bar holds a link: the page's link at that time
    is_wide: bool = False
    today: int = 0

    @property
    def visit(self) -> Visit:
        return self.visits[self.place]

    @property
    def page(self) -> Page:
        return self.page_of(self.visit)

    @property
    def earlier_game(self) -> int | None:
        """The index of the last visit to another game that the person has played in."""
        for index in reversed(range(self.place)):
            visit = self.visits[index]
            page = self.page_of(visit)
            if page.key != self.visit.key and page.holds_play and not visit.topic:
                return index
        return None

    def page_of(self, visit: Visit) -> Page:
        return next(page for page in self.pages if page.key == visit.key)

    def last_page(self, name: str) -> Page | None:
        """The screen as the person left it on the way here, or else its newest use."""
        behind = map(self.page_of, self.visits[: self.place + 1])
        return next((page for page in reversed((*self.pages, *behind)) if page.name == name), None)

    def with_model(self, model: object) -> "Shell":
        shown = self.page
        if model is shown.model:
            return self
        pages = (page._replace(model=model) if page is shown else page for page in self.pages)
        return self._replace(pages=tuple(pages))


def start(index: int = 0) -> Shell:
    """After a reload the history's earlier entries are still there. They all show the new game."""
    return Shell((Page(0, HOME, load(HOME).start()),), (Visit(0),) * (index + 1), index)
