"""Write a bot, with its real editor and worker. Each start of a worker costs seconds."""

import re

from playwright.sync_api import expect

from support.answers import SOFT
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
SPOILS = """import builtins, random, sys, ttt
open("random.py", "w").write("1 / 0")
ttt.Position.play = builtins.round = random.seed = random.Random = 42
sys.setrecursionlimit(90)
random.seed(1)
"""
SPOILS_LATER = """import builtins, ttt
def bot(position):
    type(position).legal_moves = builtins.print = None
    return position.legal_moves[0]
"""
FLOODS = "def bot(at):\n    for n in range(9999): print(n)\n    return at.legal_moves[-1]"
DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const name in files) dataTransfer.items.add(new File([files[name]], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""
ENDLESS = """import itertools
def bot(position):
    for turn in itertools.count(): turn == 3_000_000 and print("long enough")
"""
PICKER = """() => {
    window.showSaveFilePicker = async ({suggestedName}) => {
        if (window.cancels) throw new DOMException("", "AbortError");
        const stream = {write: async text => window.written = text, close: async () => {}};
        return {name: "chosen.py", createWritable: async () => stream};
    };
}"""
LATER = "() => { const {now} = Date; Date.now = () => now() + 3000 }"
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


def hold_a_tournament(game):
    """Its bots are dropped on the page. Each of the bad ones harms nobody but itself."""
    page = game.page
    game.follow("a tournament")
    files = {"<b>good.py": WORKS, "spoils.py": SPOILS_LATER, "floods.py": FLOODS}
    page.evaluate(DROP, files)
    expect(page.locator("#tournament-bots li")).to_have_count(3)
    game.choose_here("Game", "connect4")
    game.press("Run the tournament")
    expect(game.status).to_contain_text(re.compile("wins|share"))
    rows = page.get_by_role("table", name="Standings").locator("[data-forfeits]")
    forfeits = rows.evaluate_all(
        "all => all.map(at => [at.cells[1].innerText, +at.dataset.forfeits])"
    )
    assert dict(forfeits) == {"<b>good.py": 0, "spoils.py": 4, "floods.py": 0}
    assert game.violations() == []
    with page.expect_download() as download:
        game.press("Save the CSV")
    assert download.value.path().read_text().count(f"{game.url}#game=connect4&moves=") == 6


def take_a_lesson(bot):
    game, page = bot.visit, bot.page
    game.paste_link("lesson=alpha-beta")
    bot.start(SOFT.replace("score, alpha, beta)", "score)"), "Check")
    expect(bot.status).to_contain_text("Pass alpha and beta down")
    expect(page.locator("#bot-case svg")).to_have_count(2)
    page.evaluate(DROP, {"right.py": SOFT, "wrong.py": WORKS})
    expect(page.locator("#bot-class")).to_contain_text("1 of the 2 files")
    assert game.violations() == []
    bot.start(SOFT, "Check")
    game.press("Make it a bot")
    expect(bot.code).to_contain_text("def alpha_beta")
    expect(game.button("Grade")).to_be_visible()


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
        (STORES, "no function 'bot'"),
        (SPOILS, "'int' object is not callable"),
        ("kept = []\nwhile True: kept.append(bytearray(10**8))", "ran out of memory"),
    ):
        bot.start(code)
        expect(bot.status).to_contain_text(cause)
        if code is STORES:
            expect(bot.log).to_contain_text("[] ReferenceError: indexedDB is not defined")
            assert page.workers[-1].evaluate(IN_THE_WORKER) == []
        bot.works()
    for code, printed, end, cause in (
        ("while True: print('more')", "not shown", lambda: game.press("Stop"), "Stopped"),
        (ENDLESS, "enough", lambda: page.evaluate(SKIP_TEN_SECONDS), "Line 3: The bot took more"),
    ):
        bot.start(code)
        expect(bot.log).to_contain_text(printed)
        end()
        expect(bot.status).to_contain_text(cause)
        bot.works()

    game.choose_here("Game", "4x4")
    bot.start(WORKS, "Grade")
    expect(page.locator("[data-grade]")).to_contain_text("Your bot")
    assert game.violations() == []
    hold_a_tournament(game)
    take_a_lesson(bot)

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


def test_a_failed_download_the_keyboard_a_game_and_files(visit, site, tmp_path, cleanup):
    files = {name: data for name, data in site.items() if not re.search(r"editor\.\w+\.zip", name)}
    server = cleanup.enter_context(hosted(files))
    game = visit("#bot=starter&game=connect4", url=server.url, expects_trouble=True)
    game.page.evaluate("delete window.showSaveFilePicker")
    bot, page, keys = Screen(game), game.page, game.page.keyboard
    expect(page.locator("#waiting")).to_contain_text("did not download")
    files.update(site)
    game.press("Try again")
    game.button("Monte Carlo").focus()
    expect(bot.code).to_contain_text("def bot")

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
    page.evaluate(LATER)
    keys.press("Tab")
    names = []
    for key in ("Enter", "Control+s"):
        with page.expect_download() as download:
            keys.press(key)
        names.append(download.value.suggested_filename)
        expect(page.locator("#bot-notice")).to_contain_text(f"Sent to your browser as {names[-1]}")
    download.value.save_as(saved := tmp_path / names[1])
    assert (saved.read_text().rstrip(), len({*names})) == ("def bot(position):\n    return 4", 2)
    assert answers("move", "--game=connect4", "--player", str(saved))[0]["move"] == "4"

    page.on("dialog", lambda dialog: dialog.accept())
    game.open("help/bots.html", wait=False)
    page.go_back(wait_until="commit")
    page.wait_for_function("() => window['bot-code']?.innerText.includes('return 4')")
    expect(page.locator("#bot-unsaved")).to_be_in_viewport()
    game.complaints.clear()  # a page that is revived repeats its old ones

    page.evaluate(PICKER)
    game.press("Save")
    expect(page.locator("#bot-notice")).to_have_text("Saved as chosen.py.")
    saved.write_bytes("# coding: cp1252 é\r\ndef bot(position):\r\n\tx = 7\r\n".encode("cp1252"))
    with page.expect_file_chooser() as chooser:
        game.press("Open")
    chooser.value.set_files(saved)
    page.locator(".cm-line", has_text="x = 7").click()
    keys.type("\nreturn x")
    keys.press("Control+s")
    page.wait_for_function("() => written.includes('return x')")
    assert (
        page.evaluate("written") == "# coding: utf-8 é\ndef bot(position):\n\tx = 7\n\treturn x\n"
    )
    game.press("Play it")
    expect(bot.status).to_contain_text("Your turn, as Red")
    game.squares.nth(0).click()
    expect(bot.status).to_contain_text("Yellow at column 7")
    assert (game.violations(), game.complaints) == ([], [])
