"""Write a bot: what it costs a player, how soon and how fast it runs, and what it leaves behind."""

import re
import time
import zipfile
import zlib
from io import BytesIO
from statistics import median

from playwright.sync_api import sync_playwright

from bench.in_browser import WATCH
from bench.report import row
from bench.startup import visit_twice
from bench.tournament import megabytes
from support.chromium import launch
from support.hosting import hosted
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
# Its style, its template, its help and its loader.
ITS_PARTS = (
    rb"#bot\{.*?(?=</style>)|data-screen=.\"bot.*?(?=<template)"
    rb"|replaces=.\"later-bots.*?</template>|// For web/later.*"
)
CLICK = "action => document.querySelector(`[data-action=${action}]`).click()"


def run(game, code, until=""):
    game.page.get_by_role("textbox", name="Your bot").fill(code)
    game.page.evaluate(CLICK, "run-match")
    if until:
        game.page.wait_for_function(
            "text => document.getElementById('bot-log').textContent.includes(text)", arg=until
        )


def bot_editor():
    with sync_playwright() as playwright, hosted(site := make_site()) as server:
        cost(site)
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


def cost(site):
    """What a first visit would be spared without it: its modules, and its parts of start.js."""
    start, app = (next(site[at] for at in site if f"/{name}." in at) for name in ("start", "app"))
    modules = zipfile.ZipFile(BytesIO(zipfile.ZipFile(BytesIO(app)).read("app.zip")))
    names = modules.namelist()
    others = [name for name in names if not re.search("ui/bot/|web/later", name)]
    without, found = re.subn(ITS_PARTS, b"", start, flags=re.DOTALL)
    assert found == 4
    sent, spared = (
        sum(len(zlib.compress(data)) for data in (script, b"".join(map(modules.read, kept))))
        for script, kept in ((start, names), (without, others))
    )
    size = (sent - spared) / 1000
    row("Its share of a first visit that never opens it", f"{size:.1f} KB", "10 KB", size <= 10)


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
    devtools, tab, sizes = (
        browser.new_browser_cdp_session(),
        game.page.context.new_cdp_session(game.page),
        [],
    )
    for stop in range(1, 31):
        run(game, f"print('run {stop}')\nwhile True: pass", until=f"run {stop}")
        game.page.evaluate(CLICK, "stop")
        if stop in (1, 30):
            time.sleep(6)  # for the next worker to start, and the last to be cleared away
            tab.send("HeapProfiler.collectGarbage")
            processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
            sizes.append(max(megabytes(at["id"]) for at in processes if at["type"] == "renderer"))
    figure = f"{sizes[1]:.0f} MB; {sizes[0]:.0f} MB after the first"
    row("Memory after 30 stops", figure, "within 10%", sizes[1] <= 1.1 * sizes[0])
