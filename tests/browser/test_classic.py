from playwright.sync_api import expect

from support.games import corner_trick
from support.visit import PHONE

AT_ONCE = "selectors => selectors.forEach(selector => document.querySelector(selector).click())"


def win(game, mark):
    """Beats the five rules, with `mark` to mark a square."""
    for square in corner_trick(game.marks):
        mark(square)
        game.await_reply()
    expect(game.status).to_contain_text("X wins")
    assert game.score() == (1, 0, 0)


def test_a_game_by_mouse_and_the_score_rules(visit):
    game = visit()
    win(game, lambda square: game.squares.nth(square).click())
    expect(game.page.locator("#board .won").last).to_be_attached()
    game.press("New game")
    assert (game.marks(), game.score()) == ("." * 9, (1, 0, 0))
    game.choose("Opponent", "human")
    assert game.score() == (0, 0, 0)

    game.play("142536")
    assert (game.marks(), game.score()) == ("XXXOO....", (1, 0, 0))
    for moves, score in [
        ("12", (1, 0, 0)),
        ("123456879", (2, 0, 0)),
        ("123546879", (2, 0, 1)),
        ("251347", (2, 1, 1)),
    ]:
        game.press("New game")
        game.play(moves)
        assert game.score() == score
    game.unfold("More")
    game.press("Reset scores")
    assert (game.marks(), game.score()) == ("." * 9, (0, 0, 0))
    assert game.focused_square() >= 0
    game.press("Back to your game and score")
    assert (game.marks(), game.score()) == ("XXOXO.O..", (2, 1, 1))


def test_a_game_by_touch_on_one_phone_screen(visit):
    game = visit(**PHONE)
    win(game, lambda square: game.squares.nth(square).tap())
    for part in (game.grid, game.page.locator("#score"), game.button("New game")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert game.page.evaluate("scrollY") == 0

    game.button("New game").tap()
    expect(game.button("Back to your last game")).to_be_in_viewport(ratio=0.99)
    game.button("Back to your last game").tap()
    game.button("Undo").tap()
    game.button("Undo").tap()
    assert (game.marks().count("X"), game.score()) == (2, (0, 0, 0))
    assert (
        game.button("Undo").evaluate("button => getComputedStyle(button).touchAction")
        == "manipulation"
    )
    assert "scale=" not in game.page.locator("[name=viewport]").get_attribute("content").replace(
        "initial-scale=", ""
    )


def test_a_game_by_keyboard_alone(visit):
    game = visit()
    keyboard = game.page.keyboard
    keyboard.press("5")
    for _ in range(9):
        keyboard.press("Tab")
    assert (game.focused_square(), game.marks()) == (0, "." * 9)

    def mark(square):
        for key in ["Control+Home", *["ArrowDown"] * (square // 3), *["ArrowRight"] * (square % 3)]:
            keyboard.press(key)
        keyboard.press("Space" if square else "Enter")
        game.await_reply()
        assert game.focused_square() == square

    win(game, mark)
    expect(game.squares.first).to_have_accessible_name(
        "top left, X" + ", in the line" * (game.marks()[:3] == "XXX" or game.marks()[::3] == "XXX")
    )
    expect(game.squares.first).to_have_attribute("aria-disabled", "true")
    for _ in range(3):
        keyboard.press("Tab")
    expect(game.button("New game")).to_be_focused()
    keyboard.press("Enter")
    for _ in range(4):
        keyboard.press("Shift+Tab")
    keyboard.press("1")
    expect(game.status).to_contain_text("O played centre")
    keyboard.press("5")
    expect(game.status).to_contain_text("taken")


def test_nothing_slips_in_while_the_computer_thinks(visit):
    game = visit()
    game.page.evaluate(AT_ONCE, ["[data-square='0']", "[data-square='1']"])
    game.await_reply()
    assert game.marks() == "X...O...."

    # A reply to the abandoned game would be the centre, and would come before the real one.
    game.press("New game")
    game.page.evaluate(
        AT_ONCE, ["[data-square='0']", "[data-action=new-game]", "[data-square='4']"]
    )
    game.await_reply()
    assert sorted(game.marks()) == [*"." * 7, "O", "X"]
    assert game.marks()[4] == "X"

    game.choose("Play as", "O")
    game.await_reply()
    assert game.marks() == "....X...."


def test_a_reload_or_coming_back_starts_from_nothing(visit):
    game = visit()

    def come_back():
        game.open("help/play.html", wait=False)
        game.page.go_back(wait_until="commit")

    for leave in (game.page.reload, come_back):
        game.choose("Opponent", "human")
        game.play("14253")
        leave()
        game.page.wait_for_function("() => document.documentElement.dataset.state === 'ready'")
        game.page.wait_for_function("() => !document.querySelector('[data-mark=X]')")
        shown = "() => [opponent.value, document.querySelector('[data-score=x]').textContent]"
        assert game.page.evaluate(shown) == ["medium", "0"]


def test_sound_is_made_only_once_it_is_switched_on(visit):
    listen = """const { start } = OscillatorNode.prototype; window.tones = 0;
        OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };"""
    game = visit(script=listen)
    game.play("1")
    assert game.page.evaluate("tones") == 0
    game.unfold("More")
    game.page.get_by_role("switch", name="Sound").check()
    game.play("2")
    assert game.page.evaluate("tones") == 3  # the switch, the move and the reply
