import re
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from support.hosting import hosted
from ttt_site.output import write_site
from ttt_site.server import Handler

BOXES = """() => [...document.querySelectorAll("#board, #status, #score, select, footer")]
    .map(part => JSON.stringify(part.getBoundingClientRect()))"""
# The page's watchdog ticks only when the test says so.
MANUAL_TICKS = "window.setInterval = tick => { window.tick = count => { while (count--) tick() } }"


@contextmanager
def dripping(site):
    """A host that sends a tenth of the runtime each time the test releases the tap."""
    tap = threading.Semaphore(0)

    class Dripping(Handler):
        def do_GET(self):  # noqa: N802
            body = self.send_head()
            drop = len(body) // 10 + 1
            for start in range(0, len(body), drop):
                if self.path.endswith(".wasm"):
                    tap.acquire()
                self.wfile.write(body[start : start + drop])

    with hosted(site, Dripping) as server:
        try:
            yield server.url, tap
        finally:
            tap.release(100)


def await_progress(game, beyond):
    game.page.wait_for_function("beyond => progress.value > beyond", arg=beyond)
    return game.page.evaluate("progress.value")


@pytest.mark.parametrize("by", ["tap", "keys"])
def test_the_wait_takes_a_first_move_and_shifts_nothing(visit, site, by):
    with dripping(site) as (url, tap):
        game = visit(url=url, wait=False, viewport={"width": 360, "height": 640})
        before = game.page.evaluate(BOXES)
        if by == "tap":
            game.play("21")
        else:
            for key in ("Tab", "Tab", "ArrowRight", "Enter", "ArrowDown"):
                game.page.keyboard.press(key)
        game.expect_state("loading")
        expect(game.squares.nth(1).locator(".x").first).to_be_visible()
        expect(game.page.get_by_text("Loading")).to_be_visible()
        if by == "tap":
            game.follow("Help")
            expect(game.page.get_by_role("heading", name="How to play")).to_be_visible()
            game.press("Close")
            assert game.violations() == []
        tap.release(10)
        game.expect_state("ready")
        game.await_reply()
        assert game.marks() == ".X..O...."
        assert game.page.evaluate(BOXES) == before
        if by == "keys":
            expect(game.squares.nth(4)).to_have_attribute("tabindex", "0")


@pytest.mark.parametrize(
    ("way", "title"), [(["Search lab"], "Search lab"), (["Help", "How to beat it"], "Tic-tac-toe")]
)
def test_a_link_followed_during_the_wait_opens_and_keeps_the_first_move(visit, site, way, title):
    with dripping(site) as (url, tap):
        game = visit(url=url, wait=False, viewport={"width": 360, "height": 640})
        game.play("2")
        game.follow("Privacy")
        game.go(-1)
        expect(game.help).to_be_hidden()
        for link in way:
            game.follow(link)
        if "Help" in way:
            game.follow("Start a game here")
        expect(game.page.get_by_text("will open as soon as")).to_be_in_viewport()
        tap.release(10)
        game.expect_state("ready")
        expect(game.page).to_have_title(re.compile(f"^{title}"))
        expect(game.page.get_by_text("will open as soon as")).to_have_count(0)
        if "Help" in way:
            game.await_reply()
            assert game.marks() == "X...O...."
        game.go(-game.page.evaluate("history.state"))
        game.await_reply()
        assert game.marks() == ".X..O...."


def test_a_slow_download_is_no_failure_but_a_stalled_one_is(visit, site):
    with dripping(site) as (url, tap):
        game = visit(url=url, wait=False, script=MANUAL_TICKS)
        for drops in range(1, 4):
            tap.release(2)
            await_progress(game, 10 * drops)
            game.page.evaluate("tick(7)")
        game.expect_state("loading")
        game.page.wait_for_function("() => (tick(20), true)")
        game.expect_state("failed")
        expect(game.alert).to_contain_text("stalled")
        expect(game.button("Try again")).to_be_visible()
        tap.release(10)
        game.expect_state("ready")
        expect(game.alert).to_be_empty()


def test_any_file_missing_or_cut_short_is_named_and_a_retry_works(visit, site):
    needed = [name for name in site if name.endswith((".js", ".zip", ".wasm"))]
    assert len(needed) == 9
    with hosted(site) as server:
        game = visit("404.html", url=server.url, wait=False, expects_trouble=True)
        devtools = game.page.context.new_cdp_session(game.page)
        for name in needed:
            for damage, cause in [({}, "error 404"), ({name: site[name][:-50]}, "cut short")]:
                server.files = {other: site[other] for other in site if other != name} | damage
                devtools.send("Network.clearBrowserCache")
                game.open("", wait=False)
                expect(game.alert).to_contain_text(f"{name.split('/')[1]}: {cause}")
                game.expect_state("failed")
        server.files = site
        game.press("Try again")
        game.expect_state("ready")


@pytest.mark.parametrize("part", [".wasm", "stdlib.", "app.", "index.html"])
def test_a_damaged_file_is_a_failure_not_a_hang(visit, site, part):
    (name,) = (name for name in site if part in name and not name.startswith("help"))
    damaged = site[name][:-2000] if part == "index.html" else bytes(len(site[name]))
    with hosted({**site, name: damaged}) as server:
        game = visit(url=server.url, wait=False, expects_trouble=True)
        expect(game.alert).to_contain_text(
            "cut short" if part == "index.html" else "could not start"
        )


def test_python_runs_without_stack_switching(visit):
    count_uses = """const { promising } = WebAssembly;
        window.switchingUses = 0;
        WebAssembly.promising = entry => (switchingUses++, promising(entry));"""
    game = visit(script=count_uses)
    game.play("1")
    assert game.marks() == "X...O...."
    assert game.page.evaluate("switchingUses") == 0


def test_without_webassembly(visit):
    game = visit(wait=False, script="delete window.WebAssembly")
    expect(game.alert).to_contain_text("needs WebAssembly")
    expect(game.button("Try again")).to_be_hidden()


def test_without_javascript_the_help_still_works(visit):
    game = visit(wait=False, java_script_enabled=False)
    expect(game.page.locator("noscript p")).to_be_visible()
    expect(game.page.locator(".loading")).to_be_hidden()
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
