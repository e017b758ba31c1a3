from random import Random

import pytest
from playwright.sync_api import expect

from support.visit import PHONE
from ttt.game.catalogue import GAMES

# Labels that touch each other or stick out of the board.
CLASHES = """() => {
    const board = document.getElementById("board").getBoundingClientRect();
    const labels = [...document.querySelectorAll(".backdrop text")];
    const boxes = labels.map(label => label.getBoundingClientRect());
    const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right
        && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    const isOut = box => box.left + 1 < board.left || box.bottom - 1 > board.bottom;
    return labels
        .filter((_, at) => isOut(boxes[at]) || boxes.some((b, i) => i !== at && meet(b, boxes[at])))
        .map(label => label.textContent);
}"""
# A running search reads the clock all the time, and an idle page never does.
LOOKS_AT_THE_CLOCK = """async () => {
    let looks = 0;
    const now = performance.now.bind(performance);
    performance.now = () => (looks++, now());
    const overFrames = async count => {
        looks = 0;
        while (count--) await new Promise(requestAnimationFrame);
        return looks;
    };
    while (await overFrames(15)); // the other screens load in the background
    document.querySelector("[data-square='112']").click();
    const before = await overFrames(3);
    opponent.value = "best";
    opponent.dispatchEvent(new Event("change", {bubbles: true}));
    await overFrames(3);
    return [before, await overFrames(5)];
}"""
# The computer's second passes in a fifth of one.
FAST_CLOCK = """{
    const now = performance.now.bind(performance);
    performance.now = () => 5 * now();
}"""


def test_whole_games_against_the_computer(visit):
    game, rng = visit(script=FAST_CLOCK), Random(1)

    def play_out(opponent):
        game.choose("Opponent", opponent)
        expect(game.page.locator("#rule")).to_contain_text("in a row")
        while game.grid.get_attribute("data-turn") != "over":
            free = [at for at, mark in enumerate(game.marks()) if mark == "."]
            game.squares.nth(rng.choice(free)).click(force=True)
            game.await_reply()
        assert sum(game.score()) == 1

    for name, opponent in [
        ("misere", "best"),
        ("4x4", "easy"),
        ("5x5", "medium"),
        ("connect4", "hard"),
        ("gomoku", "medium"),
    ]:
        game.choose("Game", name)
        play_out(opponent)

    game.unfold("More")
    for label, side in [("Columns", "20"), ("Rows", "3"), ("In a row", "3")]:
        game.choose(label, side)
    game.page.get_by_label("Discs drop").check()
    game.press("Play this board")
    expect(game.page.locator("#board-error")).to_contain_text("at most 9 columns")
    assert (len(game.marks()), sum(game.score())) == (225, 1)
    game.page.get_by_label("Discs drop").uncheck()
    game.press("Play this board")
    expect(game.squares).to_have_count(60)
    play_out("hard")


def test_any_board_fits_a_phone_with_its_labels_apart(visit):
    game = visit(**PHONE)
    for name in ("9x9k5", "20x20k5", "3x20k4", "20x3k4", "8x3k3", "3x8k3", "9x20k4g", "3x3k3g"):
        game.paste_link(f"game={name}")
        assert not game.overflows_sideways(), name
        assert game.page.evaluate(CLASHES) == [], name
        for part in (game.grid, game.status):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_the_computers_choices_repeat_under_the_tests_seed(visit):
    game, boards = visit("#game=gomoku&opponent=easy"), []
    for _ in range(2):
        game.play("1")
        game.play("3")
        boards.append(game.marks())
        if len(boards) == 1:
            game.open("?again#game=gomoku&opponent=easy")
    assert boards[0] == boards[1]


def test_connect_four_columns(visit):
    game = visit("#game=connect4&opponent=human&moves=11111")
    game.squares.nth(35).click(force=True)  # a disc: the whole column takes the tap
    assert game.marks()[0] == "O"
    for key, told in [
        ("1", "Column 1 is full"),
        ("8", "off the board"),
        ("2", "Red played column 2"),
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

    field = game.page.get_by_role("textbox", name="Your move")
    for typed, told, left in [
        ("<b>h8", "'<b>h8'", "<b>h8"),
        ("h8", "taken", "h8"),
        (" I9 ", "White played i9", ""),
    ]:
        field.focus()
        game.page.keyboard.type(typed)  # over what was refused before
        field.press("Enter")
        expect(game.status).to_contain_text(told)
        expect(field).to_have_value(left)
    game.press("Describe the board")
    expect(game.status).to_contain_text("Black has h8. White has i9.")


def test_a_change_of_choice_stops_the_thinking(visit):
    game = visit("#game=gomoku&opponent=mcts")
    before, after = game.page.evaluate(LOOKS_AT_THE_CLOCK)
    assert before > 0 == after
    assert game.marks() == "." * 225


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
def test_every_board_is_accessible(visit, scheme, width):
    game = visit(color_scheme=scheme, viewport={"width": width, "height": 700})
    assert game.violations() == []
    game.unfold("More")
    game.page.get_by_label("Move values").check()
    for name in GAMES:
        moves = {"connect4": "44", "ultimate": "f6h8e6e8d6b8"}.get(name, "a1b1")
        game.paste_link(f"game={name}&moves={moves}")
        expect(game.page.locator(".value").first).to_be_visible()
        assert not game.overflows_sideways(), name
        assert game.violations() == [], name
    game.paste_link("moves=1593748")
    game.press("Review")
    game.press("See move 4")
    expect(game.button("Try again from here")).to_be_visible()
    assert game.violations() == []
    game.follow("Help")
    assert game.violations() == []


def test_the_plain_pages_are_accessible(visit, site):
    game = visit("404.html", wait=False, viewport={"width": 320, "height": 700})
    for name in site:
        if name.endswith(".html") and name != "index.html":
            game.open(name, wait=False)
            for scheme in ("light", "dark"):
                game.page.emulate_media(color_scheme=scheme)
                assert (name, game.violations(), game.overflows_sideways()) == (name, [], False)


def test_forced_colours_and_reduced_motion(visit):
    game = visit("#moves=15", forced_colors="active", reduced_motion="reduce")
    game.play("9")
    assert game.page.evaluate("document.getAnimations().length") == 0
    ink = game.page.evaluate("getComputedStyle(document.body).color")
    expect(game.squares.first.locator(".x").first).to_have_css("stroke", ink)


@pytest.mark.parametrize(
    "link", ["moves=14253", "game=connect4&moves=4343434", "game=gomoku&moves=h8a1i8a2j8a3k8a4l8"]
)
def test_the_focus_on_a_winning_square_leaves_the_stroke_whole(visit, link):
    game = visit(f"#{link}")
    square = game.grid.locator("[data-notes~=winning]").nth(1)
    box = square.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    middle = {"x": x - 1, "y": y - 1, "width": 2, "height": 2}
    before = game.page.screenshot(clip=middle), game.page.screenshot(clip=box)
    square.press("Shift")
    assert game.page.screenshot(clip=middle) == before[0]
    assert game.page.screenshot(clip=box) != before[1]
