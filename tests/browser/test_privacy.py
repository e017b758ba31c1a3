from playwright.sync_api import expect

from support.hosting import hosted
from support.visit import STORED
from ttt_site.server import Handler

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(window, name, {
        configurable: true, get() { throw new DOMException("denied", "SecurityError") },
    });
}"""


def test_nothing_is_stored_and_the_history_holds_no_play(visit):
    game = visit()
    entries = game.page.evaluate("history.length")
    game.play("1")
    assert game.page.evaluate("history.length") == entries
    game.follow("Search lab")
    game.leave_the_lab_for_connect_four()
    game.play("4")
    for index in (2, 1, 0):
        assert (game.page.url, game.page.evaluate("history.state")) == (game.url, index)
        if index:
            game.go(-1)
    game.open("help/privacy.html", wait=False)  # a plain page, which has the real IndexedDB
    assert game.page.evaluate(STORED) == [[], [], [], [], [], "", 0]


def test_the_game_runs_with_all_storage_blocked(visit):
    game = visit(script=NO_STORAGE)
    game.play("1")
    assert game.marks() == "X...O...."


def test_everything_works_with_the_network_cut(visit):
    game = visit()
    game.page.context.set_offline(True)
    game.requests.clear()
    game.play("1")
    for link, text in [("Help", "X always opens"), ("Privacy", "no third party")]:
        game.follow(link)
        expect(game.help.get_by_text(text)).to_be_visible()
        game.page.keyboard.press("Escape")
    game.follow("Search lab")
    game.press("Step")
    expect(game.page.locator("#lab-count")).to_contain_text("Step 2")
    game.press("Your game")
    game.settle()
    assert game.marks() == "X...O...."

    game.press("Hint")
    expect(game.status).to_contain_text("Try")
    game.press("Review")
    expect(game.page.locator("#review-summary")).to_contain_text("No move changed")
    for name, opponent in [("connect4", "best"), ("gomoku", "mcts"), ("5x5", "hard")]:
        game.choose("Game", name)
        game.choose("Opponent", opponent)
        game.play("4")
        assert game.marks().count("O") == 1
    assert game.requests == []


def test_the_host_is_asked_for_its_files_and_told_nothing_more(visit, site):
    heard = []

    class Listening(Handler):
        def parse_request(self):
            is_read = super().parse_request()
            heard.append((self.command, self.path, self.client_address[0], self.headers))
            return is_read

    with hosted(site, Listening) as server:
        game = visit("#moves=1593&opponent=human", url=server.url)
        game.play("748")
        game.follow("Puzzles")
    assert len(heard) > 5
    for command, path, address, headers in heard:
        assert (command, address) == ("GET", "127.0.0.1")
        assert (path.removeprefix(server.prefix) or "index.html") in site
        assert "Chrome" in headers["User-Agent"]
        assert not {"cookie", "referer", "content-length"} & {name.lower() for name in headers}
