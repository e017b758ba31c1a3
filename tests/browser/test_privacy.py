from playwright.sync_api import expect

STORED = """async () => [
    await indexedDB.databases(), await caches.keys(),
    await navigator.serviceWorker.getRegistrations(),
    Object.keys(localStorage), Object.keys(sessionStorage), document.cookie,
    (await navigator.storage.estimate()).usage,
]"""
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(window, name, {
        configurable: true, get() { throw new DOMException("denied", "SecurityError") },
    });
}"""


def test_nothing_is_stored_or_written_to_the_history(visit):
    game = visit()
    entries = game.page.evaluate("history.length")
    game.play("1")
    game.follow("Help")
    game.press("Close")
    assert (game.page.url, game.page.evaluate("history.length")) == (game.url, entries)
    game.follow("Search lab")
    assert game.page.url == game.url
    game.page.go_back()
    expect(game.grid).to_be_visible()
    assert game.marks() == "X...O...."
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
    for link, text in [("Help", "255,168"), ("Privacy", "no third party")]:
        game.follow(link)
        expect(game.page.get_by_role("dialog")).to_contain_text(text)
        game.page.keyboard.press("Escape")
    game.follow("Search lab")
    game.press("Step")
    expect(game.page.locator("#lab-count")).to_contain_text("Step 2")
    game.press("Your game")
    assert game.marks() == "X...O...."

    game.unfold("Coach")
    game.press("Hint")
    expect(game.status).to_contain_text("Try")
    game.press("Review")
    expect(game.page.locator("#review-summary")).to_contain_text("Nobody")
    game.unfold("More games")
    for name, opponent in [("connect4", "best"), ("gomoku", "mcts"), ("5x5", "hard")]:
        game.choose("Game", name)
        game.choose("Opponent", opponent)
        game.play("4")
        assert game.marks().count("O") == 1
    assert game.requests == []
