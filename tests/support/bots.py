"""The screens that run code, without a browser. Each worker's Python is this one."""

import itertools
import sys
from random import Random
from unittest.mock import patch

from support.headless import Page
from ttt import worker
from ttt.ui.parts.effects import BotsRead, Edited, Fetched
from ttt.ui.parts.jobs import Tools, Worker
from ttt.ui.running.messages import RESET, Begun, encode
from ttt.ui.shell.update import ToScreen

HANGS = "# hangs"  # A file that ends so stands for one whose moves never come.


class WorkerHere(Worker):
    is_ended = False

    def post(self, text):
        assert not self.is_ended
        if text == RESET:
            self._python, self._hangs = worker.Worker(self.inbox.append), False
        elif self._hangs:
            self.inbox.append(encode(Begun()))
        else:
            self._hangs, main = HANGS in text, sys.modules["__main__"]
            borrowed = ("stdin", "stdout", "stderr", "breakpointhook")
            with patch.multiple(sys, **{name: getattr(sys, name) for name in borrowed}):
                self._python.handle(text)
            sys.modules["__main__"] = main

    def end(self):
        self.is_ended = True


def read(*files):
    """Return the answer to a choice of files, each of which is a name and its text or bytes."""
    data = ((name, at.encode() if isinstance(at, str) else at) for name, at in files)
    return BotsRead(tuple(data), len(files))


class BotPage(Page):
    def __init__(self, link="bot=starter", code=None):
        super().__init__(link)
        ticks = itertools.count()
        self.tools = Tools(Random(1), lambda: next(ticks) / 200, WorkerHere)
        self.send(ToScreen("bot", Fetched("whole")))
        if code is not None:
            self.edit(code)

    def edit(self, code):
        self.send(ToScreen("bot", Edited(code)))

    def run(self, action, *values):
        self.use(action, *values)
        self.work(None)


class TournamentPage(BotPage):
    def __init__(self, *files, game="connect4"):
        super().__init__(f"tournament=new&game={game}")
        self.act(Fetched("whole"))
        if files:
            self.add(*files)

    def add(self, *files):
        self.act(read(*files))
        while self.answers():
            self.work()
