"""Start-up that goes wrong, and recovers."""

import re
import threading

import pytest
from playwright.sync_api import expect

from support.chromium import find
from support.hosting import dripping, hosted
from support.visit import PHONE
from ttt_site.output import write_site
from ttt_site.server import Handler

# The page's watchdog ticks only when the test says so.
MANUAL_TICKS = """window.setInterval = tick => {
    window.tick = count => { while (count-- && !window.isCleared) tick() };
    return -1;
};
window.clearInterval = id => { window.isCleared ||= id === -1 };"""
NEVER_COMPILES = (
    "WebAssembly.compileStreaming = WebAssembly.instantiate = () => new Promise(() => {});"
)


def named(site, part):
    (name,) = (name for name in site if part in name and name.startswith("assets"))
    return name


def test_a_stalled_download_is_a_failure_only_while_it_stalls(visit, site):
    # Bytes still on their way may end the stall at any moment, so it is read in the same task.
    stall = "() => (tick(20), [notice.innerText, retry.checkVisibility()])"
    with dripping(site) as (server, tap):
        game = visit(url=server.url, wait=False, script=MANUAL_TICKS)
        for _ in range(3):
            before = game.page.evaluate("progress.value")
            tap.release(2)
            game.page.wait_for_function("before => progress.value > before", arg=before)
            assert (
                game.page.evaluate("tick(14), document.documentElement.dataset.state") == "loading"
            )
        words, offers_retry = game.page.evaluate(stall)
        assert "stalled" in words
        assert offers_retry
        tap.release(1)
        game.expect_state("loading")
        expect(game.alert).to_be_empty()


def test_a_slow_start_after_the_last_byte_is_no_stall(visit):
    game = visit(wait=False, script=MANUAL_TICKS + NEVER_COMPILES)
    game.page.wait_for_function("() => window.isCleared")
    game.page.evaluate("tick(60)")
    game.expect_state("loading")


def test_any_file_missing_or_damaged_gives_a_message_in_players_words(visit, site):
    needed = [name for name in site if name.endswith((".js", ".zip", ".wasm"))]
    needed = [name for name in needed if not re.match(r"assets/(editor|worker)\.", name)]
    assert len(needed) == 9
    with hosted(site) as server:
        game = visit(
            "404.html", url=server.url, wait=False, script=NEVER_COMPILES, expects_trouble=True
        )
        devtools = game.page.context.new_cdp_session(game.page)
        for name in needed:
            for damage, words in [({}, "is missing"), ({name: site[name][:-50]}, "not download")]:
                server.files = {other: site[other] for other in site if other != name} | damage
                devtools.send("Network.clearBrowserCache")
                game.open("", wait=False)
                game.page.wait_for_function(
                    "words => window.notice?.innerText.includes(words)", arg=words, polling=20
                )
                expect(game.alert).not_to_contain_text(name.split(".")[1] + ".")
                game.expect_state("failed")


@pytest.mark.parametrize("part", [".wasm", "app.", "pyodide.asm.js"])
def test_try_again_replaces_a_damaged_copy_and_keeps_the_game(visit, site, part):
    name = next(name for name in site if part in re.sub(r"\.\w{10}\.js", ".js", name))
    with hosted({**site, name: site[name][:9000] + bytes(2000) + site[name][11000:]}) as server:
        game = visit(url=server.url, wait=False, expects_trouble=True)
        expect(game.alert).to_contain_text("did not download")
        assert game.grid.bounding_box()["y"] < 150  # where it is without a message
        game.play("1")
        game.page.context.set_offline(True)
        said = game.button("Try again").evaluate("button => (button.click(), notice.innerText)")
        assert "Trying again" in said
        expect(game.alert).to_contain_text("cannot be reached")
        game.page.context.set_offline(False)
        server.files = site
        game.press("Try again")
        game.expect_state("ready")
        assert game.marks() == "X...O...."
        assert game.page.evaluate("[name, history.state, location.hash]") == ["", 0, ""]


def test_play_goes_on_after_a_failed_start_and_try_again_keeps_all_of_it(visit):
    fails_at_first = """if (!name) {
        WebAssembly.instantiate = () => Promise.reject(new RangeError("out of memory"));
    }"""
    game = visit(wait=False, script=fails_at_first, expects_trouble=True, **PHONE)
    expect(game.alert).to_contain_text("could not start")
    expect(game.button("New game")).to_be_in_viewport(ratio=0.99)
    game.play("126")
    game.press("New game")
    game.play("2")

    game.follow("Puzzles")
    expect(game.page.get_by_text("needs the rest of the game")).to_be_in_viewport()
    expect(game.alert).to_be_in_viewport()
    game.button("Back to the game").press("Enter")
    expect(game.squares.nth(1)).to_be_focused()

    game.choose("Opponent", "human")
    game.unfold("More")
    game.page.get_by_label("Paste moves").fill("1 5 9")
    game.press("Try again")
    game.expect_state("ready")
    expect(game.page.get_by_label("Paste moves")).to_have_value("1 5 9")
    expect(game.page.get_by_label("Opponent", exact=True)).to_have_value("human")
    game.press("Back to your game against Medium")
    assert (game.marks(), game.score()) == (".X..O....", (0, 1, 0))


def test_a_page_from_before_a_deploy_renews_itself_and_keeps_the_game(visit, site):
    old_page = site["index.html"].replace(named(site, "app.").encode(), b"assets/app.gone.zip")
    with dripping({**site, "index.html": old_page}) as (server, tap):
        game = visit(url=server.url, wait=False, expects_trouble=True)
        game.play("1")
        server.files = site
        tap.release(30)
        game.expect_state("ready")
        assert game.marks() == "X...O...."


@pytest.mark.parametrize("how", ["ends", "breaks", "stalls"])
def test_a_page_that_stops_short_says_so(visit, site, how):
    is_mended, is_read, done = threading.Event(), threading.Event(), threading.Event()

    class Short(Handler):
        def do_GET(self):  # noqa: N802
            body = self.send_head()
            if self.path.endswith("/") and how != "ends" and not is_mended.is_set():
                self.wfile.write(body[: len(body) * 3 // 4])
                self.close_connection = True
                # On a break, Chromium drops whatever it has received and not yet parsed.
                (done if how == "stalls" else is_read).wait(60)
            else:
                self.wfile.write(body)

    page = site["index.html"]
    files = {**site, "index.html": page[: len(page) * 3 // 4] if how == "ends" else page}
    with hosted(files, Short) as server:
        game = visit(
            "404.html", url=server.url, wait=False, script=MANUAL_TICKS, expects_trouble=True
        )
        game.page.goto(server.url, wait_until="commit")
        if how != "ends":
            game.page.wait_for_function("() => window.tick && progress.value === 97")
            if how == "breaks":
                with game.page.expect_event("requestfailed"):
                    is_read.set()
            game.page.evaluate("tick(15)")
        expect(game.alert).to_contain_text("did not download" if how == "ends" else "stalled")
        server.files = site
        is_mended.set()
        game.press("Try again")
        game.expect_state("ready")
        done.set()


def test_errors_of_other_scripts_are_ignored(visit, site):
    with dripping(site) as (server, _):
        game = visit(url=server.url, wait=False, expects_trouble=True)
        game.page.evaluate("""() => new Promise(resolve => {
            addEventListener("unhandledrejection", resolve);
            setTimeout(() => { Promise.reject(new Error("theirs")); throw new Error("theirs") });
        }).then(() => {})""")
        assert game.page.evaluate("document.documentElement.dataset.state") == "loading"


def test_a_restored_tab_starts_from_a_stale_cache_without_a_network(playwright, site, tmp_path):
    class Stale(Handler):
        def send_header(self, keyword, value):
            super().send_header(keyword, "max-age=0" if keyword == "Cache-Control" else value)

    # A profile of its own, with a cache on disk, and without the one that keeps whole pages alive.
    program = find(playwright)
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=program
    ) as context:
        page = context.new_page()
        with hosted(site, Stale) as server:
            page.goto(server.url)
            expect(page.locator("html")).to_have_attribute("data-state", "ready")
        page.goto("about:blank")
        context.set_offline(True)
        page.go_back()
        expect(page.locator("html")).to_have_attribute("data-state", "ready")


def test_python_runs_without_stack_switching(visit):
    count_uses = """const { promising } = WebAssembly;
        window.switchingUses = 0;
        WebAssembly.promising = entry => (switchingUses++, promising(entry));"""
    game = visit(script=count_uses)
    game.play("1")
    assert game.marks() == "X...O...."
    assert game.page.evaluate("switchingUses") == 0


@pytest.mark.parametrize(
    ("feature", "words"), [("WebAssembly", "needs WebAssembly"), ("DecompressionStream", "too old")]
)
def test_a_browser_that_cannot_run_it_is_told_at_once(visit, feature, words):
    game = visit(wait=False, script=f"delete window.{feature}")
    expect(game.alert).to_contain_text(words)
    assert game.requests == [game.url]
    expect(game.button("Try again")).to_be_hidden()


def test_without_javascript_the_help_still_works(visit):
    game = visit(wait=False, java_script_enabled=False)
    expect(game.page.locator("noscript p")).to_be_visible()
    expect(game.page.locator("#progress")).to_be_hidden()
    game.follow("Help")
    expect(game.page.get_by_role("heading", name="How to play")).to_be_visible()


def test_from_a_file(visit, site, tmp_path):
    write_site(site, tmp_path)
    game = visit("index.html", url=tmp_path.as_uri() + "/", wait=False)
    expect(game.alert).to_contain_text("needs a web server")


def test_an_exception_in_play_is_reported_and_loses_nothing(visit):
    game = visit("#moves=15", expects_trouble=True)
    game.page.evaluate("""() => {
        const button = document.createElement("button");
        Object.assign(button.dataset, {action: "look-at", value: "not a number"});
        document.getElementById("play").appendChild(button).click();
    }""")
    game.expect_state("failed")
    expect(game.alert).to_contain_text("Something went wrong (ValueError)")
    assert "Traceback" in game.complaints[0]
    game.press("Try again")
    game.expect_state("ready")
    game.play("9")
    assert game.marks().count("X") == 2


def test_try_again_cancels_stalled_downloads_and_gives_the_keyboard_the_board(visit, site):
    """A browser opens six connections to a host, and here all six stall."""
    is_mended, done = threading.Event(), threading.Event()

    class Stalling(Handler):
        def do_GET(self):  # noqa: N802
            if "/assets/" in self.path and not is_mended.is_set():
                stalled.release()
                done.wait(60)
            else:
                super().do_GET()

    stalled = threading.Semaphore(0)
    with hosted(site, Stalling) as server:
        game = visit(
            "404.html", url=server.url, wait=False, script=MANUAL_TICKS, expects_trouble=True
        )
        game.page.goto(server.url, wait_until="commit")
        assert all(stalled.acquire(timeout=30) for _ in range(6))
        game.page.evaluate("tick(15)")
        is_mended.set()
        game.button("Try again").press("Enter")
        game.expect_state("ready")
        assert game.focused_square() == 0
        done.set()


@pytest.mark.parametrize(("width", "height"), [(320, 568), (640, 360), (1280, 720)])
def test_the_notice_of_a_failure_covers_nothing_and_a_choice_can_be_left(visit, width, height):
    covered = """() => {
        const own = notice.getBoundingClientRect();
        return [...document.querySelectorAll("button, select, a, summary, [role=status]")]
            .filter(part => !notice.contains(part) && part.checkVisibility())
            .map(part => [part.outerHTML.slice(0, 60), part.getBoundingClientRect()])
            .filter(([, box]) => box.bottom > own.top + 1 && box.top < own.bottom - 1
                && box.right > own.left + 1 && box.left < own.right - 1)
            .map(([name]) => name);
    }"""
    fails = "WebAssembly.instantiate = () => Promise.reject(new RangeError('out of memory'))"
    size = {"width": width, "height": height}
    game = visit(wait=False, script=fails, expects_trouble=True, viewport=size)
    expect(game.button("Try again")).to_be_in_viewport(ratio=0.99)
    for button in ("Undo", "Copy link"):
        game.button(button).focus()
        assert game.page.evaluate(covered) == []
    game.choose("Opponent", "human")
    game.press("Back to the game")
    game.play("1")
    assert game.marks() == "X...O...."
