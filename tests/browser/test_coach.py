import pytest
from playwright.sync_api import expect

from support.visit import PHONE


def test_hint_values_review_and_trying_again(visit):
    game = visit("#moves=1593")
    game.press("Hint")
    expect(game.status).to_contain_text("Try bottom left. It blocks, and makes a fork")
    expect(game.page.locator("#board .shown")).to_have_count(2)
    game.page.get_by_label("Move values").check()
    expect(game.squares.nth(6)).to_have_accessible_name(
        "bottom left, empty, suggested, win in 3 moves"
    )
    expect(game.page.locator("#split")).to_contain_text("88")

    game.press("Review")
    expect(game.page.locator(".mistake")).to_contain_text("Move 4: O played top right")
    game.press("See move 4")
    expect(game.page.locator("[data-notes~=suggested]")).to_have_count(4)
    game.press("Try again from here")
    assert game.focused_square() >= 0
    game.play("2")
    assert game.marks() == "XO..O..XX"
    game.press("Back to the game")
    game.press("Close review")
    assert game.marks() == "X.O.O...X"
    game.press("Undo")
    game.play("9")
    game.press("Why did it play there?")
    expect(game.status).to_contain_text("Rule 4")
    game.press("Undo")
    assert game.marks() == "X...O...."
    game.press("Undo")
    assert game.marks() == "." * 9
    expect(game.button("Undo")).to_be_focused()
    game.press("Redo")
    assert game.marks() == "X...O...."


@pytest.mark.parametrize(
    ("link", "number", "names"),
    [
        ("game=connect4&side=O&moves=4147414", 6, ("Red", "Yellow")),
        ("game=gomoku&moves=h8a1i8a15j8o1k8o15l8", 6, ("Black", "White")),
    ],
)
def test_the_analysis_board_fits_one_phone_screen(visit, link, number, names):
    game = visit(f"#{link}", **PHONE)
    end = game.marks()

    def expect_all_in_view(*names):
        for part in (game.grid, game.status, *map(game.button, ("Previous", "Next", *names))):
            expect(part).to_be_in_viewport(ratio=0.99)

    game.press("Review")
    expect(game.page.locator("#review-summary")).to_contain_text(f"ove {number}, ")
    game.press(f"See move {number}")
    expect(game.status).to_contain_text(f"Move {number}: {names[1]} played")
    expect_all_in_view("Show me", "Try again from here")
    asked = game.marks()
    for key, marks in [
        ("ArrowLeft", number - 2),
        ("ArrowLeft", number - 3),
        ("PageDown", number - 2),
    ]:
        game.page.keyboard.press(key)
        assert len(game.marks().replace(".", "")) == marks
    game.press("Next")

    game.press("Show me")
    while game.grid.get_attribute("data-turn") != "over":
        before = game.squares.and_(game.page.locator("[data-mark='']")).count()
        game.page.keyboard.press("Enter")
        expect(game.page.locator("#board [data-mark='']")).to_have_count(before - 1)
    expect(game.status).to_contain_text(f"{names[0]} wins.")
    expect_all_in_view("Back to the game")
    game.press("Back to the game")
    assert game.marks() == asked
    game.press("Close review")
    assert game.marks() == end


def test_the_list_of_moves_follows_the_review(visit):
    moves = "".join(f"{column}{row}" for row in (1, 4, 7, 10, 13) for column in "acegikmo")
    game = visit(
        f"#game=gomoku&opponent=human&moves={moves}", viewport={"width": 1280, "height": 900}
    )
    start, current = game.button("Start"), game.page.locator(".moves [aria-current]")
    expect(start).not_to_be_in_viewport()
    game.press("Review")
    for key, text in (("Home", "Start"), ("End", "o13")):
        game.page.keyboard.press(key)
        expect(current).to_have_text(text)
        expect(current).to_be_in_viewport(ratio=0.9)
    game.press("Close review")
    start.scroll_into_view_if_needed()
    game.squares.nth(0).click()
    expect(current).to_have_text("a15")
    expect(current).to_be_in_viewport(ratio=0.9)


def test_links_are_copied_opened_and_outgrown(visit):
    game = visit(permissions=["clipboard-read", "clipboard-write"])
    game.play("1")
    game.press("Copy link")
    expect(game.status).to_contain_text("Link copied")
    link = game.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{game.url}#game=classic&moves=15&opponent=medium&side=X"

    game.paste_link("moves=14253&opponent=human&side=O")
    assert (game.marks(), game.score()) == ("XXXOO....", (0, 0, 0))
    expect(game.page.get_by_label("Opponent", exact=True)).to_have_value("human")
    game.press("New game")
    assert game.page.url == game.url

    game.paste_link("game=<img src=x>")
    expect(game.page.get_by_role("alert")).to_contain_text("unknown game '<img src=x>'")
    game.press("OK")
    expect(game.alert).to_be_empty()


def test_a_refused_clipboard_shows_the_link(visit):
    refuse = "navigator.clipboard.writeText = () => Promise.reject(new DOMException('no'))"
    game = visit("#moves=15", script=refuse)
    game.press("Copy link")
    field = game.page.get_by_label("Link to copy")
    expect(field).to_be_focused()
    assert "#game=classic&moves=15&" in field.input_value()


def test_a_value_is_legible_on_the_hinted_disc_in_the_dark(visit):
    game = visit("#game=connect4&opponent=hard&moves=43676644733743", color_scheme="dark")
    game.page.get_by_role("switch", name="Move values").check()
    game.press("Hint")
    colours = game.grid.locator("[data-notes~=suggested]:has(.value)").evaluate(
        """square => [
            getComputedStyle(square.querySelector(".value")).color,
            getComputedStyle(square, "::after").backgroundColor,
        ].map(colour => colour.match(/\\d+/g).map(part => (part / 255) ** 2.2))"""
    )
    text, disc = (0.2126 * red + 0.7152 * green + 0.0722 * blue for red, green, blue in colours)
    assert (disc + 0.05) / (text + 0.05) >= 4.5
