"""Write a bot, with its real editor and worker. Each start of a worker costs seconds."""

import re

from playwright.sync_api import expect

from support.command import answers
from support.hosting import hosted
from support.visit import STORED
from ttt.ui.bot.actions import EXAMPLES

WORKS = "def bot(position): return position.legal_moves[0]"
STORES = """import js, pyodide_js, statistics, fractions, datetime, pprint, queue, ttt
open("/kept", "w").write("x")
print([name for name in ("indexedDB", "caches", "fetch", "navigator", "self") if hasattr(js, name)])
pyodide_js.FS.mkdir("/db")
pyodide_js.FS.mount(pyodide_js.FS.filesystems.IDBFS, js, "/db")
pyodide_js.FS.syncfs(False, print)
"""
IN_THE_WORKER = """["indexedDB", "caches", "navigator", "fetch", "Worker", "WebSocket"]
    .filter(name => name in self)"""
SKIP_TEN_SECONDS = (
    "() => { const now = performance.now.bind(performance); performance.now = () => now() + 1e4 }"
)


class Screen:
    def __init__(self, visit):
        self.visit, self.page, self.status = visit, visit.page, visit.status
        self.code = visit.page.get_by_role("textbox", name="Your bot")
        self.log = visit.page.get_by_role("log")

    def start(self, code, button="Run a match"):
        self.code.fill(code)
        self.visit.press(button)

    def tally(self):
        self.visit.until_there_is("#bot-buttons:not([data-running])")
        return [int(count) for count in self.page.locator("[data-match]").all_text_contents()]

    def works(self):
        self.start(WORKS)
        assert sum(self.tally()) == 20


def test_the_examples_each_failure_and_the_next_run_all_offline(visit):
    game = visit("#moves=15")
    game.follow("Write a bot")
    bot, page = Screen(game), game.page
    expect(bot.code).to_contain_text("def bot")
    page.context.set_offline(True)
    game.requests.clear()

    for name, label in EXAMPLES.items():
        game.press(label)
        # The starter would fail to lead in one match of 20 games in a hundred.
        game.choose("Match", "100" if name == "starter" else "20")
        game.press("Run a match")
        wins, _, losses = bot.tally()
        assert wins > losses, name
    page.locator("#bot-games a").first.click()
    expect(game.button("Close review")).to_be_visible()
    game.go(-1)
    expect(bot.code).to_contain_text("random_game")

    bot.start("def bot(position):\n    print('<img src=x><b>bold')\n    return 1 / 0")
    expect(bot.log).to_contain_text("<img src=x><b>bold")
    expect(page.locator(".at-fault")).to_have_text("return 1 / 0")
    assert (bot.log.locator("b, img").count(), game.marks().count(".")) == (0, 7)
    assert game.violations() == []
    for code, cause in (
        ("def bot(at): return at.legalmoves", "Did you mean: 'legal_moves'?"),
        ("import numpy", "no module 'numpy'"),
        ("def bot(position): return 'z9'", "not a legal move"),
        (STORES, "no function named bot"),
        ("kept = []\nwhile True: kept.append(bytearray(10**8))", "ran out of memory"),
    ):
        bot.start(code)
        expect(bot.status).to_contain_text(cause)
        if code is STORES:
            expect(bot.log).to_contain_text("[] ReferenceError: indexedDB is not defined")
            assert page.workers[-1].evaluate(IN_THE_WORKER) == []
        bot.works()
    for end, cause in (
        (lambda: game.press("Stop"), "Stopped"),
        (lambda: page.evaluate(SKIP_TEN_SECONDS), "more than 10 seconds"),
    ):
        bot.start("def bot(position):\n    while True: print('more')")
        expect(bot.log).to_contain_text("not shown")
        end()
        expect(bot.status).to_contain_text(cause)
        bot.works()

    assert [url for url in game.requests if not url.startswith("blob:")] == []
    game.requests.clear()
    game.press("Your game")
    game.settle()
    assert game.marks() == "X...O...."
    page.context.set_offline(False)
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    game.open("help/privacy.html", wait=False)
    assert (asked, page.evaluate(STORED)) == (["beforeunload"], [[], [], [], [], [], "", 0])


def test_a_failed_download_the_keyboard_a_game_and_files(visit, site, tmp_path):
    files = {name: data for name, data in site.items() if not re.search(r"editor\.\w+\.zip", name)}
    with hosted(files) as server:
        game = visit("#bot=starter&game=connect4", url=server.url, expects_trouble=True)
        bot, page, keys = Screen(game), game.page, game.page.keyboard
        expect(page.locator("#bot-waiting")).to_contain_text("did not download")
        files.update(site)
        game.press("Try again")
        game.button("Monte Carlo").focus()
    expect(bot.code).to_contain_text("def bot")
    game.complaints.clear()

    for _ in range(2):  # passing through changes nothing
        keys.press("Tab")
    expect(game.button("Save")).to_be_focused()
    keys.press("Shift+Tab")
    keys.press("Control+a")
    keys.type("def bot(position):\nreturn 4\n")
    keys.press("Tab")
    expect(bot.code).to_be_focused()
    keys.press("Control+z")
    keys.press("Escape")
    keys.press("Tab")
    with page.expect_download() as download:
        keys.press("Enter")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert saved.read_text().rstrip() == "def bot(position):\n    return 4"
    assert answers("move", "--game=connect4", "--player", str(saved))[0]["move"] == "4"

    saved.write_text("# é\r\ndef bot(position): return 7\r\n", encoding="utf-16")
    with page.expect_file_chooser() as chooser:
        game.press("Open")
    chooser.value.set_files(saved)
    expect(bot.code).to_contain_text("# édef bot(position): return 7")
    game.press("Play it")
    expect(bot.status).to_contain_text("Your turn, as Red")
    game.squares.nth(0).click()
    expect(bot.status).to_contain_text("Yellow at column 7")
    assert (game.violations(), game.complaints) == ([], [])
