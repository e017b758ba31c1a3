"""The machines that learn: how soon they do, and how fast the page trains them."""

import time
from random import Random
from statistics import mean

from playwright.sync_api import sync_playwright

from bench.in_browser import WATCH
from bench.report import row
from support.chromium import launch
from support.hosting import hosted
from support.visit import Visit
from ttt.game.position import BySquares, Position
from ttt.players.learner import knowing_nothing, label_of
from ttt.textbook.learning import chance_of_losing
from ttt.textbook.values import Values
from ttt.ui.learner.training import Terms, play
from ttt_site.pages import make_site

START = Position()


def games(machine, terms, count, seed):
    """Yield whether each game was lost, and the machine after it."""
    rng = Random(seed)
    for number in range(count):
        played = play(START.rules, machine, terms, number, rng)
        machine = played.teaching(machine)
        yield played.result == "lost", machine


def learning():
    for teacher, spans in (("medium", ((0, 20), (190, 210))), ("random", ((1000, 1100),))):
        terms, count = Terms(teacher, "X"), spans[-1][1]
        runs = [
            [lost for lost, _ in games(knowing_nothing(), terms, count, seed)] for seed in range(50)
        ]
        for first, last in spans:
            share = mean(lost for run in runs for lost in run[first:last])
            row(f"Beads against {teacher}: lost of games {first + 1} to {last}", f"{share:.1%}")
    unbeatable = {3000: 0, 10_000: 0}
    for seed in range(10):
        run = games(Values(label_of), Terms("itself", "both"), 10_000, seed)
        for number, (_, machine) in enumerate(run, 1):
            if number in unbeatable:
                chances = (chance_of_losing(machine, BySquares(START), side) for side in "XO")
                unbeatable[number] += not any(chances)
    for number, count in unbeatable.items():
        row(f"Values: unbeatable after {number:,} games", f"{count} of 10 runs")


def in_the_page():
    with sync_playwright() as playwright, hosted(make_site()) as server:
        browser = launch(playwright)
        for method, teacher in (("beads", "medium"), ("beads", "perfect"), ("values", "itself")):
            game = Visit(browser.new_page(), server.url, script=WATCH)
            game.open(f"#learner={method}")
            game.choose_here("Teacher", teacher)
            game.choose_here("Length", "1000")
            time.sleep(2)  # The page is still importing its other screens.
            game.page.evaluate("longTasks.length = 0")
            began = time.perf_counter()
            game.page.evaluate("document.querySelector('[data-action=train]').click()")
            game.until_there_is("[data-trained='1000']")
            seconds, found = time.perf_counter() - began, game.page.evaluate("longTasks")
            figure = f"{seconds:.2f} s; tasks over 50 ms: {found or 'none'}"
            row(
                f"1,000 games, {method} against {teacher}",
                figure,
                "2 s",
                seconds <= 2 and not found,
            )
            game.page.close()
