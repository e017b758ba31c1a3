"""Write a bot: how soon and how fast it runs, and what it leaves behind."""

import time
from statistics import median

from playwright.sync_api import sync_playwright

from bench.in_browser import WATCH
from bench.report import row
from bench.startup import visit_twice
from bench.tournament import megabytes
from support.answers import RIGHT
from support.chromium import launch
from support.hosting import hosted
from support.path import steps
from support.visit import Visit
from ttt_site.pages import make_site

WORK = """import random, time
from ttt.game.position import Position
def work():
    rng, began = random.Random(1), time.perf_counter()
    for _ in range(1500):
        position = Position("connect4")
        while not position.outcome:
            position = position.play(rng.choice(position.legal_moves))
    return time.perf_counter() - began
"""
ON_THE_PAGE = """async code => {
    const { start } = JSON.parse(document.getElementById("downloads").textContent);
    return (await (await import(start.url)).loadPyodide()).runPython(code + "work()");
}"""
# From the press, which comes as soon as the button is there, to the bot's first mark.
FIRST_MOVE = """async () => {
    const until = async (selector) => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return document.querySelector(selector);
    };
    const side = await until("#bot-side");
    side.value = "O";
    side.dispatchEvent(new Event("change", {bubbles: true}));
    const began = performance.now();
    document.querySelector("[data-action=play-it]").click();
    await until("#bot-buttons:not([data-running]) ~ #bot-board [data-mark=X]");
    return (performance.now() - began) / 1000;
}"""
CLICK = "action => document.querySelector(`[data-action=${action}]`).click()"


def run(game, code, until=""):
    game.page.get_by_role("textbox", name="Your bot").fill(code)
    game.page.evaluate(CLICK, "run-match")
    if until:
        game.page.wait_for_function(
            "text => document.getElementById('bot-log').textContent.includes(text)", arg=until
        )


def bot_editor():
    with sync_playwright() as playwright, hosted(make_site()) as server:
        warm = median(visit_twice(playwright, server.url, None)[1] for _ in range(3))
        browser, firsts = launch(playwright), []
        for _ in range(3):
            game = Visit(browser.new_page(), server.url, script=WATCH)
            game.open("#bot=starter")
            firsts.append(game.page.evaluate(FIRST_MOVE))
            if len(firsts) < 3:
                game.page.close()
        first, later = median(firsts), max(game.page.evaluate(FIRST_MOVE) for _ in range(5))
        figure = f"{first:.2f} s; our warm start {warm:.2f} s: {first / warm:.2f}×"
        row("From the first press to the bot's move", figure, "1.5×", first <= 1.5 * warm)
        row("The same in later runs, at most", f"{later:.2f} s", "0.3 s", later <= 0.3)
        speed(game)
        tasks(game)
        memory(game, browser)


def class_in_the_page():
    """Measure a grade and each lesson's check, and then a tournament of thirty trivial bots."""
    with sync_playwright() as playwright, hosted(make_site()) as server:
        browser = launch(playwright)
        game = Visit(browser.new_page(), server.url, script=WATCH)
        game.open("#bot=minimax&game=connect4")
        seconds, found = timed(game, "grade")
        figure = f"{seconds:.1f} s; tasks over 50 ms: {found or 'none'}"
        row("Grading the minimax example in the page", figure, "20 s", seconds <= 20)
        for lesson, answers in RIGHT.items():
            game.paste_link(f"lesson={lesson}")
            game.page.get_by_role("textbox", name="Your bot").fill(next(iter(answers.values())))
            seconds, _ = timed(game, "check")
            row(f"A check of {lesson} in the page", f"{seconds:.1f} s", "3 s", seconds <= 3)
        game.paste_link("tournament=new&game=connect4")
        code = "import random\ndef bot(position): return random.choice(position.legal_moves)  # {}"
        game.page.get_by_label("Add bots").set_input_files(
            [
                {"name": f"{n}.py", "mimeType": "", "buffer": code.format(n).encode()}
                for n in range(30)
            ]
        )
        game.page.locator("#tournament-bots li", has_text="29.py Loads").wait_for()
        sizes = []
        seconds, found = timed(game, "run", lambda: sizes.append(tab_megabytes(browser)))
        assert "870 of 870" in game.page.locator("#tournament-progress").text_content()
        figure = f"{seconds:.0f} s, {max(sizes):.0f} MB; tasks over 50 ms: {found or 'none'}"
        is_met = seconds <= 60 and max(sizes) < 500 and not found
        row("30 trivial bots in the page, 870 games", figure, "60 s, 500 MB, none", is_met)


def timed(game, action, sample=lambda: None):
    """Return the seconds that a run takes, and its long tasks."""
    game.until_there_is(f"[data-action={action}]")
    time.sleep(3)  # A person takes longer than the worker does to start.
    game.page.evaluate("longTasks.length = 0")
    began = time.perf_counter()
    game.page.evaluate(CLICK, action)
    while game.page.evaluate("Boolean(document.querySelector('[data-running]'))"):
        sample()
        time.sleep(0.25)
    return time.perf_counter() - began, game.page.evaluate("longTasks.splice(0)")


def tab_megabytes(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return max(megabytes(at["id"]) for at in processes if at["type"] == "renderer")


def path(games=100):
    """Measure each step of the help's path, in the page, since the last one goes by the clock."""
    with sync_playwright() as playwright, hosted(make_site()) as server:
        game = Visit(launch(playwright).new_page(), server.url, script=WATCH)
        game.open("#bot=starter&game=connect4")
        game.choose_here("Opponent", "hard")
        game.choose_here("Match", str(games))
        for number, code in steps().items():
            game.page.get_by_role("textbox", name="Your bot").fill(code)
            for action in ("grade", "run-match"):
                timed(game, action)
            match, pace, grade = game.page.locator("#bot-runs li p > *").all_inner_texts()[:3]
            is_met = number < 5 or int(match.partition("%")[0]) > 50
            row(
                f"Step {number}: grade; score against Hard",
                f"{grade}; {match}; {pace}",
                "50% at last",
                is_met,
            )


def speed(game):
    ours, pages = [], []
    for _ in range(5):
        run(game, WORK + "print(work(), 'seconds')", until="seconds")
        ours.append(float(game.page.get_by_role("log").text_content().split()[0]))
        pages.append(game.page.evaluate(ON_THE_PAGE, WORK))
    ratio = min(pages) / min(ours)
    row("A bot's speed, against the page's own Python", f"{ratio:.2f}×", "0.9×", ratio >= 0.9)


def tasks(game):
    found = []
    for body in (
        "while True: pass",
        "while True: print('x' * 70)",
        "for n in range(999): print(n)",
    ):
        game.page.locator("#bot-length").select_option("100")
        code = f"def bot(position):\n    {body}\n    return position.legal_moves[0]"
        game.page.get_by_role("textbox", name="Your bot").fill(code)
        time.sleep(2)
        game.page.evaluate("longTasks.length = 0")
        for action in ("run-match", "stop"):
            game.page.evaluate(CLICK, action)
            time.sleep(3)
        found += game.page.evaluate("longTasks.splice(0)")
    figure = f"{len(found)} {found or ''}"
    row("Tasks over 50 ms while a bot runs, or floods the log", figure, "none", not found)


def memory(game, browser):
    """Of the tab's process, with its worker."""
    tab, sizes = game.page.context.new_cdp_session(game.page), []
    for stop in range(1, 31):
        run(game, f"print('run {stop}')\nwhile True: pass", until=f"run {stop}")
        game.page.evaluate(CLICK, "stop")
        if stop in (1, 30):
            time.sleep(6)  # for the next worker to start, and the last to be cleared away
            tab.send("HeapProfiler.collectGarbage")
            sizes.append(tab_megabytes(browser))
    figure = f"{sizes[1]:.0f} MB; {sizes[0]:.0f} MB after the first"
    row("Memory after 30 stops", figure, "within 10%", sizes[1] <= 1.1 * sizes[0])
