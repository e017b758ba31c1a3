"""Each way into the help, the lab and a link, and out again."""

from playwright.sync_api import expect

from support.visit import PHONE

MID_GAME = ("X...O....", (1, 0, 0))


def with_a_score(visit, **options):
    game = visit("#opponent=human", **options)
    game.play("14253")
    game.press("New game")
    game.play("15")
    return game


def expect_the_game(game):
    expect(game.help).to_be_hidden()
    expect(game.grid).to_be_visible()
    game.await_entry(0)
    assert (game.marks(), game.score(), game.page.url) == (*MID_GAME, game.url)


def heading(game, name):
    return game.page.get_by_role("heading", name=name, exact=True)


def test_into_the_help_and_the_lab_and_out_again(visit):
    game = with_a_score(visit)
    for way_in, title in [("Help", "How to play"), ("Privacy", "Privacy")]:
        for way_out in (
            lambda: game.go(-1),
            lambda: game.press("Close"),
            lambda: game.page.keyboard.press("Escape"),
        ):
            game.follow(way_in)
            expect(game.help.get_by_role("heading", level=2)).to_have_text([title])
            way_out()
            expect_the_game(game)
    game.go(1)
    expect(heading(game, "Privacy")).to_be_visible()
    game.follow("All topics")
    game.follow("How a computer solves a game")
    game.follow("Watch it prune")
    expect(game.button("Alpha-beta prunes")).to_have_attribute("aria-pressed", "true")
    game.go(-1)
    expect(heading(game, "How a computer solves a game")).to_be_visible()
    game.go(1)
    game.press("Your game")
    expect_the_game(game)

    for way_out in (lambda: game.go(-1), lambda: game.press("Your game")):
        game.follow("Search lab")
        game.press("Step")
        game.follow("Privacy")
        game.press("Close")
        game.await_entry(1)
        way_out()
        expect_the_game(game)
    game.go(1)
    expect(game.page.locator("#lab-count")).to_contain_text("Step 3")


def test_links_open_over_the_game(visit):
    game = with_a_score(visit)
    game.follow("Search lab")
    game.leave_the_lab_for_connect_four()
    game.play("4")
    game.follow("Search lab")
    game.press("Your game")
    expect(game.squares).to_have_count(42)
    game.await_entry(2)
    game.press("Back to your Tic-tac-toe game")
    game.settle()
    assert (game.marks(), game.score()) == MID_GAME
    game.go(-3)
    expect_the_game(game)

    game.follow("Help")
    game.follow("How to beat it")
    game.help.get_by_role("link", name="Start a game here").nth(2).click()
    expect(game.help).to_be_hidden()
    game.await_reply()
    assert game.marks().count("O") == 2
    expect(game.status).to_contain_text("X played bottom right")
    game.go(-3)
    assert (game.marks(), game.score()) == MID_GAME
    game.press("Back to your Connect Four game")  # to which Forward no longer leads
    game.settle()
    assert (len(game.marks()), game.marks().count("X")) == (42, 1)
    game.go(-1)

    game.paste_link("game%3Dmisere%26moves%3D15).")
    expect(heading(game, "Misère")).to_be_in_viewport()
    game.go(-1)
    game.paste_link("lab=alphabeta")
    expect(game.alert).to_be_in_viewport(ratio=1)
    game.play("9")
    expect(game.alert).to_contain_text("unknown lab")
    game.go(-1)
    assert (game.marks(), game.score()) == ("X...O...X", (1, 0, 0))


def test_entries_from_before_a_reload_are_harmless(visit):
    game = visit()
    game.paste_link("moves=1593")
    game.follow("Search lab")
    game.follow("Privacy")
    game.go(-1)
    game.page.reload()
    game.expect_state("ready")
    assert game.marks() == "." * 9
    game.play("1")
    for steps in (1, -2, -1, 2):
        game.go(steps)
        expect(game.help).to_be_hidden()
        assert game.marks() == "X...O...."
    game.follow("Search lab")
    game.press("Your game")
    expect(game.grid).to_be_visible()
    game.await_entry(2)
    assert game.marks() == "X...O...."


def test_a_ring_shows_where_the_keyboard_has_led(visit):
    game = visit()
    game.paste_link("lab=mcts")
    expect(heading(game, "Search lab")).to_be_focused()
    expect(heading(game, "Search lab")).to_have_css("outline-style", "none")
    for control, title in [
        (game.button("Your game"), "Tic-tac-toe"),
        (game.page.get_by_role("link", name="Search lab"), "Search lab"),
        (game.page.get_by_role("link", name="Privacy"), "Privacy"),
    ]:
        control.press("Enter")
        expect(heading(game, title)).to_be_focused()
        expect(heading(game, title)).to_have_css("outline-style", "solid")


def test_back_returns_to_the_place_in_the_help(visit):
    game = visit(**PHONE)
    game.follow("Help")
    game.follow("How to beat it")
    link, text = game.help.get_by_role("link", name="Start a game here").last, "#help .prose"
    link.scroll_into_view_if_needed()
    place = game.page.locator(text).evaluate("text => text.scrollTop")
    link.click()
    expect(game.help).to_be_hidden()
    game.go(-1)
    assert game.page.locator(text).evaluate("text => text.scrollTop") == place > 0
