"""The page's scheduler, on an event loop that the test turns by hand."""

import asyncio
import gc
import itertools
import time
from types import SimpleNamespace

import pytest

from support.headless import Page
from ttt.ui.parts.jobs import Send, Wait, Worker
from ttt.ui.shell.update import jobs
from ttt.web.scheduler import Scheduler


class Loop:
    """Like Pyodide's, it runs all that is due in one task."""

    def __init__(self):
        self.due, self.timers, self.log = [], [], []

    def call_soon(self, act):
        self.due.append(act)
        return SimpleNamespace(cancel=lambda: act in self.due and self.due.remove(act))

    def call_later(self, seconds, act, job):
        self.timers.append(timer := lambda: act(job))
        return SimpleNamespace(cancel=lambda: timer in self.timers and self.timers.remove(timer))

    def tasks(self):
        """What each task logs, of those that log anything."""
        tasks = []
        while self.due:
            due, self.due = self.due, []
            for act in due:
                act()
            tasks.append("".join(self.log))
            self.log.clear()
        return list(filter(None, tasks))

    def job(self, letters):
        def work(tools):
            try:
                for letter in letters:
                    self.log.append(letter)
                    yield {"!": Send("report"), "z": Wait(1)}.get(letter)
            finally:
                self.log.append(".")

        return work


@pytest.fixture
def loop(monkeypatch):
    loop, ticks = Loop(), itertools.count()
    monkeypatch.setattr(asyncio, "get_event_loop", lambda: loop)
    monkeypatch.setattr(time, "perf_counter", lambda: next(ticks) * 0.006)
    return loop


def test_jobs_take_turns_and_drawing_goes_first(loop):
    def drawing():
        for letter in "DDD":
            loop.log.append(letter)
            yield

    def draw(key, report):
        scheduler.drawing.append(drawing())
        scheduler.draw(began=-1)

    scheduler = Scheduler(draw, pytest.fail)
    scheduler.run_only({1: loop.job("a!aa"), 2: loop.job("bbbbbbb")})
    assert loop.tasks() == ["a!", "bb", "D", "D", "D", "bb", "aa", "bb", ".", "b."]


def test_a_job_that_is_not_wanted_goes_no_further_even_if_it_is_wanted_again(loop):
    scheduler = Scheduler(lambda key, report: scheduler.stop(), pytest.fail)
    scheduler.run_only({1: loop.job("zaa"), 2: loop.job("!bb")})
    assert sorted(loop.tasks()) == ["!", ".", "z"]
    scheduler.run_only({1: loop.job("c")})
    loop.timers.pop()()
    assert loop.tasks() == ["c.", "."]


def test_a_wait_ends_when_its_worker_speaks_or_its_job_is_dropped(loop):
    worker = Worker()

    def listening(tools):
        yield Wait(1, worker)
        yield from loop.job("azb")(tools)

    scheduler = Scheduler(pytest.fail, pytest.fail)
    scheduler.run_only({1: listening})
    assert loop.tasks() == []
    worker.wake()
    assert loop.tasks() == ["az"]
    scheduler.run_only({2: loop.job("c")})
    assert (loop.tasks(), loop.timers) == ([".", "c."], [])


def test_a_job_that_fails_is_reported_and_the_next_one_runs(loop):
    errors = []
    scheduler = Scheduler(pytest.fail, errors.append)
    scheduler.run_only({1: lambda tools: (1 / 0 for _ in "a"), 2: loop.job("b")})
    assert loop.tasks() == ["b."]
    assert list(map(type, errors)) == [ZeroDivisionError]


@pytest.mark.parametrize("is_lost", [True, False])
def test_it_starts_afresh_whether_or_not_the_browser_lost_the_task_that_was_due(loop, is_lost):
    scheduler = Scheduler(pytest.fail, pytest.fail)
    scheduler.run_only({1: loop.job("a")})
    if is_lost:
        loop.due.clear()
    scheduler.stop()
    scheduler.run_only({2: loop.job("bbbb")})
    assert loop.tasks() == ["bb", "bb", "."]


def test_the_collector_rests_during_a_reply_and_returns_if_that_is_dropped():
    page = Page("game=ultimate&opponent=best&side=O")
    (job,) = jobs(page.shell).values()
    work = job(page.tools)
    assert any(not gc.isenabled() for _ in work)
    work.close()
    assert gc.isenabled()
