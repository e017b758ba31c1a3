"""The interface without a browser: the same loop, with jobs run only when asked."""

import itertools
from random import Random

from ttt.players.decision import Decision
from ttt.ui.parts.board_input import KeyPress, Tap
from ttt.ui.parts.jobs import Send, Tools
from ttt.ui.shell.model import start
from ttt.ui.shell.update import (
    Arrived,
    OpenLink,
    Reported,
    ToScreen,
    Way,
    jobs,
    pressed,
    update,
    used,
)
from ttt.ui.shell.view import view

WIN, LOSS, DRAW = "14253", "152367", "123546879"  # for X


def walk(element):
    yield element
    for child in () if isinstance(element.content, str) else element.content:
        yield from walk(child)


def text_of(element):
    return "".join(each.content for each in walk(element) if isinstance(each.content, str))


def _unhidden(element):
    if "hidden" not in element.attributes:
        yield element
        for child in () if isinstance(element.content, str) else element.content:
            yield from _unhidden(child)


class Page:
    def __init__(self, link=None):
        self.shell, self.effects, self._drawn = start(), [], None
        ticks = itertools.count()
        self.tools = Tools(Random(1), lambda: next(ticks) / 200)
        if link:
            self.send(OpenLink(link, Way.AT_LAUNCH))

    @property
    def model(self):
        return self.shell.model

    @property
    def score(self):
        counts = {at.attributes.get("data-score"): at.content for at in self.elements()}
        return tuple(int(counts[name]) for name in ("x", "o", "draw"))

    def send(self, event):
        self.shell, self.effects = update(self.shell, event) if event else (self.shell, [])

    def act(self, event):
        """One of the screen's own events."""
        self.send(ToScreen(self.shell.name, event))

    def use(self, action, *values):
        """A control, by what its element says."""
        if action.startswith("#"):
            return self.send(OpenLink(action[1:], Way.CLICKED))
        if action == "tap":
            return self.act(Tap(*values))
        return self.send(used(self.shell, self.shell.name, action, *map(str, values)))

    def press(self, key, **where):
        self.send(pressed(self.shell, KeyPress(key, **where)))

    def paste(self, link):
        self.send(OpenLink(link, Way.PASTED))

    def go(self, steps):
        assert 0 <= self.shell.place + steps < len(self.shell.history)
        self.send(Arrived(self.shell.place + steps))

    def play(self, digits):
        for digit in digits:
            self.act(Tap(int(digit) - 1))
            self.work()

    def answers(self, slices=20_000):
        """What the wanted jobs would send, without sending it. Some would run for ever."""
        return [
            Reported(key, output.event)
            for key, job in jobs(self.shell).items()
            for output in itertools.islice(job(self.tools), slices)
            if isinstance(output, Send)
        ]

    def work(self, slices=20_000):
        for event in self.answers(slices):
            self.send(event)

    def dictate(self, digits):
        """The computer's moves too."""
        for square in (int(digit) - 1 for digit in digits):
            is_reply = self.model.shown.waits_for == "computer"
            self.act(Decision(square, ()) if is_reply else Tap(square))

    def elements(self, **attributes):
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}.items()
        self._draw()
        return [each for each in self._elements if wanted <= each.attributes.items()]

    def visible(self):
        self._draw()
        return [each for region in self._regions for each in _unhidden(region)]

    def text(self, name):
        (region,) = self.elements(id=name)
        return text_of(region)

    def _draw(self):
        if self._drawn is not self.shell:
            self._drawn, self._regions = self.shell, view(self.shell)
            self._elements = [each for region in self._regions for each in walk(region)]


def play(page, *games):
    """Each game after a press of New game. The computer's moves are dictated too."""
    for moves in games:
        page.use("new-game")
        page.dictate(moves)
    return page
