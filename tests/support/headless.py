"""The interface without a browser: the same loop, with jobs run only when asked."""

import itertools
from random import Random

from ttt.ui import jobs
from ttt.ui.events import Control, OpenLink, Tap
from ttt.ui.model import Model
from ttt.ui.update import update
from ttt.ui.views.page import view
from ttt.ui.work import Send, Tools


def walk(element):
    yield element
    for child in () if isinstance(element.content, str) else element.content:
        yield from walk(child)


class Page:
    def __init__(self, link=None):
        self.model, self.effects = Model(), []
        ticks = itertools.count()
        self.tools = Tools(Random(1), lambda: next(ticks) / 200)
        if link:
            self.send(OpenLink(link))

    def send(self, event):
        self.model, self.effects = update(self.model, event)

    def use(self, action, value=""):
        self.send(Control(action, str(value)))

    def play(self, digits):
        for digit in digits:
            self.send(Tap(int(digit) - 1))
            self.work()

    def answers(self):
        """What the wanted jobs would send, without sending it."""
        outputs = (output for job in jobs.wanted(self.model).values() for output in job(self.tools))
        return [output.event for output in outputs if isinstance(output, Send)]

    def work(self):
        for event in self.answers():
            self.send(event)

    def elements(self, **attributes):
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}.items()
        return [
            each
            for region in view(self.model)
            for each in walk(region)
            if wanted <= each.attributes.items()
        ]

    def text(self, name):
        (region,) = self.elements(id=name)
        return "".join(each.content for each in walk(region) if isinstance(each.content, str))
