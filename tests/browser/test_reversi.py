"""Reversi on a phone with no network, by touch and by keyboard."""

from playwright.sync_api import expect

from support.visit import PHONE

ANIMATIONS = """all => all.map(one => getComputedStyle(one, "::before").animationName)"""


def test_one_tap_a_move_and_keys_that_jump_among_the_legal_squares(visit):
    game = visit("#game=reversi&opponent=hard", **PHONE)
    page = game.page
    page.context.set_offline(True)
    game.squares.nth(37).tap()
    expect(game.status).to_contain_text("White played")
    expect(page.locator("[data-count]")).to_have_text(["3", "3"])
    for part in (game.grid, page.locator(".counts"), game.status, game.button("New game")):
        expect(part).to_be_in_viewport(ratio=0.99)

    turned = page.locator("[data-notes~=turned]")
    assert turned.evaluate_all(ANIMATIONS) == ["none"]
    page.emulate_media(reduced_motion="no-preference")
    assert turned.evaluate_all(ANIMATIONS) == ["turn-to-O"]

    page.locator(".grid [tabindex='0']").focus()
    page.keyboard.press("n")
    expect(page.locator(".grid :focus")).to_have_attribute("data-open", "")
    page.keyboard.press("Enter")
    expect(page.locator("[data-mark=X], [data-mark=O]")).to_have_count(8)
