"""What is in view, how large it is, and how it looks under the browser's own settings."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from support.visit import PHONE
from ttt.game.catalogue import GAMES

LONG_ANSWERS = [
    ("game=connect4&moves=5522311216147621&opponent=best", "Hint"),
    ("moves=257164&opponent=best&side=O", "Why did it play there?"),
]
BUTTONS = """() => [...document.querySelectorAll("#at-hand, #coach")]
    .map(part => Math.round(part.getBoundingClientRect().top + scrollY))"""
SPARE_ROOM = """all => all.map(menu => {
    const copy = menu.cloneNode(true);
    Object.assign(copy.style, {position: "absolute", width: "max-content"});
    const needed = menu.parentNode.appendChild(copy).offsetWidth;
    copy.remove();
    return menu.offsetWidth >= needed;
})"""
CONTRASTING_PIXELS = """async pictures => {
    const [before, after] = await Promise.all(pictures.map(async picture => {
        const bytes = Uint8Array.from(atob(picture), letter => letter.charCodeAt());
        const image = await createImageBitmap(new Blob([bytes]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        return canvas.getImageData(0, 0, image.width, image.height).data;
    }));
    const linear = byte => byte < 11 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
    const light = (data, at) => [0.2126, 0.7152, 0.0722]
        .reduce((sum, weight, colour) => sum + weight * linear(data[at + colour]), 0.05);
    let count = 0;
    for (let at = 0; at < before.length; at += 4) {
        const ratio = light(before, at) / light(after, at);
        count += Math.max(ratio, 1 / ratio) >= 3;
    }
    return count;
}"""
AT_HAND = ("New game", "Undo", "Hint")
BOXES = """() => [...document.querySelectorAll("#board, #score, #at-hand")]
    .map(part => JSON.stringify(part.getBoundingClientRect()))"""


def resize(game, width, height):
    game.page.set_viewport_size({"width": width, "height": height})


def expect_at_hand(game):
    for part in (game.grid, game.status, game.page.locator("#score"), *map(game.button, AT_HAND)):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert not game.overflows_sideways()


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1440, 900)])
def test_the_game_and_its_buttons_are_in_view_together(visit, size):
    game = visit()
    resize(game, *size)
    before = game.page.evaluate(BOXES)
    game.play("12")
    game.squares.nth(5).click()
    expect(game.button("See why")).to_be_in_viewport(ratio=0.99)
    game.page.mouse.move(0, 0)
    assert game.page.evaluate(BOXES) == before
    game.choose("Opponent", "human")
    for name in reversed(GAMES):
        game.choose("Game", name)  # from wherever its picture is
        expect_at_hand(game)
    game.paste_link("game=connect4&moves=2456476314222&side=O")
    game.press("Hint")
    expect(game.status).to_contain_text("Try")
    expect_at_hand(game)
    opponent, side = (game.page.locator(name).bounding_box() for name in ("#opponent", "#side"))
    assert opponent["y"] == side["y"]


def test_the_coachs_longest_answers_move_no_button(visit):
    game = visit()
    for size in ((360, 640), (844, 390), (1024, 768)):
        resize(game, *size)
        for link, question in LONG_ANSWERS:
            game.paste_link(link)
            game.await_reply()
            before = game.page.evaluate(BUTTONS)
            game.button(question).evaluate("button => button.click()")
            expect(game.page.locator("[data-advice]")).to_have_text(re.compile(".{130}"))
            assert game.page.evaluate(BUTTONS) == before, (size, game.status.text_content())


def test_on_a_phone_the_coach_comes_before_the_games_once_one_is_under_way(visit):
    game = visit(**PHONE)
    is_coach_first = "() => coach.offsetTop < document.getElementById('game').offsetTop"
    assert not game.page.evaluate(is_coach_first)
    game.play("1")
    assert game.page.evaluate(is_coach_first)
    expect(game.page.locator("summary:visible")).to_have_text(["More"])
    game.paste_link("game=connect4&opponent=link&side=O")
    for width in (320, 360):
        resize(game, width, 640)
        assert game.page.locator("#choices select").evaluate_all(SPARE_ROOM) == [True, True]


def test_the_focus_ring_shows_on_a_winning_line(visit):
    game = visit()
    for scheme in ("light", "dark"):
        game.page.emulate_media(color_scheme=scheme)
        for link in (
            *("moves=14253", "moves=152367", "game=misere&moves=14253"),
            *("game=connect4&moves=1213141", "game=7x7k3&moves=b2a7c2b7d2"),
        ):
            game.paste_link(link)
            square = game.grid.locator("[data-notes=winning]").last
            x, y, side, _ = square.bounding_box().values()
            clip = {"x": x - 4, "y": y - 4, "width": side + 8, "height": side + 8}
            pictures = [game.page.screenshot(clip=clip)]
            square.press("Shift")
            pictures.append(game.page.screenshot(clip=clip))
            changed = game.page.evaluate(
                CONTRASTING_PIXELS, [b64encode(at).decode() for at in pictures]
            )
            assert changed >= 2 * 4 * 0.8 * side, (
                link
            )  # as a ring of two pixels, well within the square


def test_what_the_coach_answers_comes_into_view_on_a_phone_either_way_up(visit):
    game = visit("#moves=1593", **PHONE)
    for size in ((360, 640), (844, 390)):
        resize(game, *size)
        for name, answer in [
            ("Why did it play there?", "came with the game"),
            ("Redo", "nothing to redo"),
            ("Review", "Move 4"),
            ("See move 4", "Move 4: O played"),
            ("Show me", "can force a win"),
            ("Back to the game", "Move 4: O played"),
            ("Close review", "Your turn"),
        ]:
            game.page.locator("footer").scroll_into_view_if_needed()
            game.button(name).click(force=name == "Redo")
            expect(game.page.locator("#play .talk")).to_contain_text(answer)
            for part in (game.grid, game.page.locator("#play .talk")):
                expect(part).to_be_in_viewport(ratio=0.99)


def test_a_double_tap_is_one_action_whatever_takes_the_first_ones_place(visit):
    game = visit("#moves=1593", **PHONE)
    game.double_tap("[data-action=why]", "[data-action=new-game]")
    assert game.marks() == "X.O.O...X"
    game.double_tap("header [data-action=show-help]", "[data-action=close-help]")
    expect(game.help).to_be_visible()
    game.double_tap("[data-action=close-help]", "#puzzles-link")
    game.await_entry(0)
    game.double_tap("#puzzles-link", "[data-action=home]")
    expect(game.page).to_have_title(re.compile("^Puzzles"))
    game.go(-1)
    game.double_tap("[data-action=undo]", "[data-action=undo]")
    assert game.marks() == "." * 9
    game.double_tap("[data-action=redo]", "[value=gomoku]")
    assert game.marks() == "X...O...."


def test_the_focus_is_never_dropped_or_scrolled_away_among_the_games(visit):
    game = visit("#moves=1523", viewport=PHONE["viewport"])
    game.page.get_by_role("radio", name="4×4").press("ArrowRight")
    expect(game.squares).to_have_count(25)
    game.settle()
    expect(game.page.get_by_role("radio", name="5×5")).to_be_in_viewport()
    game.squares.first.focus()
    game.page.evaluate("document.querySelector('[value=classic]').click()")
    expect(game.squares.first).to_be_focused()


def test_a_large_screen_is_used(visit):
    game = visit("#game=gomoku")
    for width, height in [(768, 1024), (820, 1180), (1024, 768), (1280, 720), (1920, 1080)]:
        resize(game, width, height)
        expect_at_hand(game)
        board = game.grid.bounding_box()
        assert board["height"] >= 0.65 * height, (width, height)
        if width > height:
            for part in (game.button("Review"), game.page.get_by_role("radio", name="Gomoku")):
                expect(part).to_be_in_viewport(ratio=0.99)
                left, _, across, _ = part.bounding_box().values()
                assert left + across < board["x"] or left > board["x"] + board["width"]


def test_a_large_default_font_fits(visit):
    game = visit()
    devtools = game.page.context.new_cdp_session(game.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for link in ("game=connect4&moves=44", "game=gomoku", "moves=15", "lab=mcts"):
        game.paste_link(link)
        expect(game.page.locator("html")).to_have_css("font-size", "32px")
        for width, height in [(360, 700), (750, 350)]:
            resize(game, width, height)
            assert not game.overflows_sideways(), (link, width)
            assert game.page.evaluate("board.offsetHeight") <= height


def test_automatic_dark_mode_leaves_the_pieces_alone(visit):
    game = visit(reduced_motion="reduce")
    devtools = game.page.context.new_cdp_session(game.page)
    for link in ("game=gomoku&moves=h8i9g7j9", "game=connect4&moves=4453"):
        game.paste_link(link)
        for mark in "XO":
            piece = game.grid.locator(f"[data-mark={mark}]:not([data-notes])").first
            x, y, side, _ = piece.bounding_box().values()
            middle = {"x": x + side / 4, "y": y + side / 4, "width": side / 2, "height": side / 2}
            pictures = []
            for is_on in (False, True):
                devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": is_on})
                pictures.append(game.page.screenshot(clip=middle))
            assert pictures[0] == pictures[1], (link, mark)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_celebration_takes_no_tap_and_respects_reduced_motion(visit, motion):
    game = visit("#moves=1425", reduced_motion=motion)
    moving = game.page.evaluate("""() => {
        document.querySelector("[data-square='2']").click();
        const motions = document.getAnimations();
        motions.forEach(each => { each.pause(); each.currentTime = 1200 });
        return motions.map(each => each.effect.getComputedTiming().endTime);
    }""")
    assert bool(moving) == (motion != "reduce")
    assert max(moving, default=0) <= 3000
    game.follow("Puzzles")
    game.go(-1)
    expect(game.page.locator("#play .confetti")).to_be_hidden()
    game.press("New game")
    assert game.marks() == "." * 9


@pytest.mark.parametrize("script", ["", "delete window.WebAssembly"])
def test_the_digit_row_plays_on_a_french_keyboard(visit, script):
    game = visit(wait=not script, script=script)
    for key, code, shift in [("!", "Digit1", True), ("é", "Digit2", False)]:
        game.squares.first.dispatch_event("keydown", {"key": key, "code": code, "shiftKey": shift})
    game.await_reply()
    assert game.marks() == ".X..O...."


def test_a_move_is_typed_by_a_board_of_small_squares_and_otherwise_under_more(visit):
    game = visit("#game=gomoku", **PHONE)
    expect(game.button("Play move")).to_be_visible()
    game.choose("Game", "classic")
    expect(game.button("Play move")).to_be_hidden()
    game.unfold("More")
    expect(game.button("Play move")).to_be_visible()
