from random import Random

import pytest
from playwright.sync_api import expect

from support.visit import PHONE

GAMES = ["classic", "misere", "4x4", "5x5", "connect4", "gomoku"]


@pytest.mark.parametrize(
    ("name", "opponent"),
    [
        ("misere", "best"),
        ("4x4", "easy"),
        ("5x5", "medium"),
        ("connect4", "hard"),
        ("gomoku", "medium"),
    ],
)
def test_a_whole_game_against_the_computer(visit, name, opponent):
    game, rng = visit(), Random(1)
    game.unfold("More games")
    game.choose("Game", name)
    game.choose("Opponent", opponent)
    expect(game.page.locator("#rule")).to_contain_text("in a row")
    while game.grid.get_attribute("data-turn") != "over":
        game.squares.nth(
            rng.choice([at for at, mark in enumerate(game.marks()) if mark == "."])
        ).click()
        game.await_reply()
    assert sum(game.score()) == 1


def test_connect_four_columns(visit):
    game = visit("#game=connect4&opponent=human&moves=11111")
    game.squares.nth(35).click(force=True)  # a disc: the whole column takes the tap
    assert game.marks()[0] == "O"
    for key, told in [
        ("1", "Column 1 is full"),
        ("8", "off the board"),
        ("2", "X played column 2"),
    ]:
        game.page.keyboard.press(key)
        expect(game.status).to_contain_text(told)
    game.squares.nth(17).hover()
    ghost, top = game.squares.nth(17).locator(".ghost"), game.squares.nth(3).bounding_box()
    expect(ghost).to_have_css("opacity", "1")
    assert (
        top["y"] - top["height"] * 1.1 < ghost.bounding_box()["y"] < top["y"] - top["height"] * 0.8
    )


def test_gomoku_by_touch_and_by_typing(visit):
    game = visit("#game=gomoku&opponent=human", **PHONE)
    for square in (111, 112):
        game.squares.nth(square).tap()
        assert "X" not in game.marks()
    game.squares.nth(112).tap()
    assert game.marks().index("X") == 112

    field = game.page.get_by_label("Your move")
    for typed, told, left in [
        ("<b>h8", "'<b>h8'", "<b>h8"),
        ("h8", "taken", "h8"),
        (" I9 ", "O played i9", ""),
    ]:
        field.fill(typed)
        field.press("Enter")
        expect(game.status).to_contain_text(told)
        expect(field).to_have_value(left)
    game.press("Describe the board")
    expect(game.status).to_contain_text("X has h8. O has i9.")


def test_a_change_of_choice_stops_the_thinking(visit):
    game = visit("#game=gomoku&opponent=mcts")
    game.squares.nth(112).click()
    game.choose("Opponent", "best")
    expect(game.grid).to_have_attribute("data-turn", "human")
    game.play("1")  # takes longer than the abandoned search had left
    assert (game.marks().count("X"), game.marks().count("O"), game.marks()[0]) == (1, 1, "X")


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
def test_every_board_is_accessible(visit, scheme, width):
    game = visit(color_scheme=scheme, viewport={"width": width, "height": 700})
    assert game.violations() == []
    for panel in ("Coach", "More games", "Type a move"):
        game.unfold(panel)
    game.page.get_by_label("Move values").check()
    for name in GAMES:
        game.paste_link(f"game={name}&moves={'a1b1' if name != 'connect4' else '44'}")
        expect(game.page.locator(".value").first).to_be_visible()
        assert not game.overflows_sideways(), name
        assert game.violations() == [], name
    game.paste_link("moves=1593748")
    game.press("Review")
    expect(game.button("Try again from here")).to_be_visible()
    assert game.violations() == []
    game.follow("Help")
    assert game.violations() == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_plain_pages_are_accessible(visit, site, scheme):
    game = visit(
        "404.html", wait=False, color_scheme=scheme, viewport={"width": 320, "height": 700}
    )
    for name in site:
        if name.endswith(".html") and name != "index.html":
            game.open(name, wait=False)
            assert (name, game.violations(), game.overflows_sideways()) == (name, [], False)


def test_forced_colours_and_reduced_motion(visit):
    game = visit("#moves=15", forced_colors="active", reduced_motion="reduce")
    game.play("9")
    assert game.page.evaluate("document.getAnimations().length") == 0
    ink = game.page.evaluate("getComputedStyle(document.body).color")
    expect(game.squares.first.locator(".x").first).to_have_css("stroke", ink)
