"""Puzzles, and a friend who is elsewhere."""

import datetime
import re

from playwright.sync_api import expect

from support.visit import PHONE
from ttt.puzzles.catalogue import daily, puzzles

SHARE_SHEET = """window.shared = [];
navigator.share = async data => {
    if (window.cancels) throw new DOMException("", "AbortError");
    shared.push(data);
}"""
CLIPBOARD = "window.copied = []; navigator.clipboard.writeText = async text => copied.push(text);"


def play(visit, square):
    visit.squares.nth(square).click()
    visit.await_reply()


def test_a_puzzle_of_each_game_is_failed_and_solved_offline(visit):
    game = visit(viewport=PHONE["viewport"], timezone_id="Pacific/Kiritimati", script=CLIPBOARD)
    game.play("1")
    before = game.marks()
    game.page.context.set_offline(True)
    game.page.clock.set_fixed_time(datetime.datetime(2030, 1, 1, 11, tzinfo=datetime.UTC))
    game.follow("Puzzles")
    todays = daily((datetime.date(2030, 1, 2) - datetime.date(1970, 1, 1)).days)
    expect(game.page.get_by_role("heading", name="Today's puzzle")).to_be_visible()
    assert game.marks() == "".join(todays.position.rows)

    for count, name in enumerate(("classic", "misere", "5x5", "connect4", "gomoku"), 1):
        puzzle = next(each for each in puzzles().values() if (each.game, each.length) == (name, 2))
        game.paste_link(f"puzzle={puzzle.id}")
        expect(game.status).to_contain_text("to win in 2")
        for part in (game.grid, game.status, game.button("Next puzzle")):
            expect(part).to_be_in_viewport(ratio=0.99)
        key = puzzle.position.play(puzzle.solution).last_square
        play(game, next(square for square in puzzle.position.legal_squares if square != key))
        expect(game.status).to_contain_text("Not that move")
        game.press("Undo")
        play(game, key)
        game.press("Hint")
        game.press("Hint")
        game.grid.locator("[data-notes~=suggested]").press("Enter")
        expect(game.status).to_contain_text("Solved!")
        expect(game.page.locator("#puzzle-count")).to_have_text(str(count))
        assert name != "connect4" or game.violations() == []
    game.press("Share result")
    (copied,) = game.page.evaluate("copied")
    assert copied.endswith(f"with 1 wrong move and 2 hints. {game.url}#puzzle={puzzle.id}")
    game.press("Your game")
    game.settle()
    assert game.marks() == before


def test_two_browsers_play_a_whole_game_by_links_alone(visit):
    ann = visit("?fbclid=A&mc_eid=b7", script=SHARE_SHEET, **PHONE)
    ann.choose("Opponent", "link")
    ann.squares.nth(4).tap()
    ann.page.evaluate("cancels = true")
    ann.press("Send your move")
    expect(ann.page.get_by_label("Link to copy")).to_be_in_viewport()
    ann.press("Undo")
    ann.page.evaluate("cancels = false")

    def from_ann(square):
        ann.squares.nth(square).tap()
        expect(ann.button("Send your move")).to_be_in_viewport(ratio=0.99)
        ann.press("Send your move")
        expect(ann.status).to_contain_text("Shared.")
        address, fragment = ann.page.evaluate("shared.pop().url").split("#")
        assert address == ann.url
        return f"#{fragment}"

    def from_bob(square):
        expect(bob.status).to_have_text(re.compile("Your friend played .*Your turn, as O"))
        bob.squares.nth(square).click()
        bob.press("Send your move")
        expect(bob.status).to_contain_text("Link copied.")
        return bob.page.evaluate("navigator.clipboard.readText()").removeprefix(bob.url)

    bob = visit(from_ann(0), permissions=["clipboard-read", "clipboard-write"], script=SHARE_SHEET)
    for bobs, anns in ((3, 1), (4, 2)):
        ann.paste_link(from_bob(bobs))
        bob.paste_link(from_ann(anns))
    assert ann.marks() == bob.marks() == "XXXOO...."
    expect(bob.status).to_contain_text("X wins")
    bob.press("Rematch")
    expect(bob.status).to_contain_text("Your turn, as X")


def test_no_two_parts_of_the_page_share_an_id(visit):
    game = visit("#moves=1593")
    game.press("Review")
    for screen in ("puzzles", "lab"):
        game.page.locator(f"#{screen}-link").click()
        expect(game.page.locator(f"[data-screen={screen}]")).to_be_visible()
    ids = game.page.locator("[id]").evaluate_all("all => all.map(part => part.id)")
    assert len(ids) > 50
    assert sorted(name for name in set(ids) if ids.count(name) > 1) == []


def test_a_reload_brings_back_what_a_friend_sent(visit):
    link = "#moves=1&opponent=link&side=O"
    game = visit(link)
    game.squares.nth(4).click()
    game.follow("Puzzles")
    assert game.page.url == game.url
    game.press("Your game")
    game.await_entry(0)
    expect(game.page).to_have_url(game.url + link)
    asked = []
    game.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    game.page.reload()
    assert asked == ["beforeunload"]  # the move had not been sent
    expect(game.status).to_contain_text("Your turn, as O")
    assert game.marks() == "X........"
