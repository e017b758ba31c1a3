"""The screen for bots without a browser. Its worker's Python is this one."""

import sys
from unittest.mock import patch

from support.headless import Page
from ttt.ui.parts import runs
from ttt.ui.parts.editor import Ask, Edited, Reports
from ttt.ui.parts.effects import Fetched
from ttt.ui.shell.update import Answered
from ttt.worker import Worker


def answer(request):
    """Return all that a new worker reports for a request."""
    said, main = [], sys.modules["__main__"]
    borrowed = ("stdin", "stdout", "stderr", "breakpointhook")
    with patch.multiple(sys, **{name: getattr(sys, name) for name in borrowed}):
        Worker(said.append).handle(runs.encode(request))
    sys.modules["__main__"] = main
    return Reports(tuple(at for at in map(runs.decode, said) if isinstance(at, runs.Report)))


class BotPage(Page):
    def __init__(self, link="bot=starter", code=None):
        super().__init__(link)
        self.send(Answered("bot", Fetched("whole")))
        if code is not None:
            self.edit(code)

    def edit(self, code):
        self.send(Answered("bot", Edited(code)))

    def reports(self, effects=None):
        """What a new worker answers to the request that was just made."""
        (asked,) = (each for each in effects or self.effects if isinstance(each, Ask))
        return answer(asked.request)

    def finish(self):
        while any(isinstance(each, Ask) for each in self.effects):
            self.send(Answered("bot", self.reports()))

    def run(self, action, *values):
        self.use(action, *values)
        self.finish()
