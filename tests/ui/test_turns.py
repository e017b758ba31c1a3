"""The page's scheduler, on an event loop that the test turns by hand."""

import asyncio
import itertools
import time

import pytest

from ttt.ui.parts.jobs import Send, Wait
from ttt.web.runner import Runner
from ttt.web.turns import Turns


class Loop:
    """Like Pyodide's, it runs all that is due in one task."""

    def __init__(self):
        self.due, self.timers, self.log = [], [], []

    def call_soon(self, act):
        self.due.append(act)

    def call_later(self, seconds, act, job):
        self.timers.append(lambda: act(job))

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
    turns = Turns(pytest.fail)

    def drawing():
        for letter in "DDD":
            loop.log.append(letter)
            yield

    def draw(report):
        turns.chores.append(lambda: turns.step_through(drawing()))
        turns.do_chores(began=-1)

    Runner(turns).run_only({1: loop.job("a!aa")}, draw)
    Runner(turns).run_only({1: loop.job("bbbbbbb")}, draw)
    assert loop.tasks() == ["a!", "bb", "D", "D", "D", "bb", "aa", "bb", ".", "b."]


def test_a_job_that_is_not_wanted_goes_no_further_even_if_it_is_wanted_again(loop):
    runner = Runner(Turns(pytest.fail))
    runner.run_only({1: loop.job("zaa"), 2: loop.job("!bb")}, lambda report: runner.stop())
    assert sorted(loop.tasks()) == ["!", ".", "z"]
    runner.run_only({1: loop.job("c")}, pytest.fail)
    loop.timers.pop()()
    assert loop.tasks() == ["c.", "."]


def test_a_job_that_fails_is_reported_and_the_next_one_runs(loop):
    errors = []
    turns = Turns(errors.append)
    turns.run(1 / 0 for _ in "a")
    Runner(turns).run_only({1: loop.job("b")}, pytest.fail)
    assert loop.tasks() == ["b."]
    assert list(map(type, errors)) == [ZeroDivisionError]
