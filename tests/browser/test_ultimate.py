"""Whole games of Ultimate, by touch and by keyboard."""

from playwright.sync_api import expect

from support.ultimate import PLACES
from support.visit import PHONE

MOVES = "f8 h6 f9 h9 f7 h1 f2 h5 d6 b9 d4 b2 d5 a6 c8 g6 a8 b6 d2 b5 e2"
SQUARES = [(9 - int(move[1])) * 9 + "abcdefghi".index(move[0]) for move in MOVES.split()]
OUTLOOKS = """() => [...document.querySelectorAll(".outlook")]
    .filter(one => getComputedStyle(one).opacity === "1")
    .map(one => one.querySelector("path").getBoundingClientRect())
    .map(({x, y, width, height}) => document.elementFromPoint(x + width / 2, y + height / 2))
    .map(found => found.closest("button").ariaLabel.slice(0, 2))"""


def test_a_whole_game_by_touch_and_another_by_keyboard(visit):
    game = visit("#game=ultimate&opponent=human", **PHONE)
    boxes = game.squares.evaluate_all("all => all.map(one => one.getBoundingClientRect())")

    def tap(square):
        game.page.touchscreen.tap(boxes[square]["x"] + 15, boxes[square]["y"] + 15)

    for square in SQUARES:
        tap(square)
        if square == SQUARES[0]:
            assert game.page.evaluate(OUTLOOKS) == ["h5"]
        tap(square)
        if square == SQUARES[0]:
            tap(0)
            expect(game.status).to_contain_text("Play in the middle right board, g4 to i6: the")
    expect(game.status).to_contain_text("X wins!")
    assert game.score() == (1, 0, 0)
    for part in (game.grid, game.status, game.button("New game")):
        expect(part).to_be_in_viewport(ratio=0.99)

    game.press("New game")
    keys = game.page.keyboard
    game.page.locator(".grid [tabindex='0']").focus()
    for key in ("ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight"):
        keys.press(key)
    assert game.page.evaluate(OUTLOOKS) == ["h5"]
    for square in SQUARES:
        board, cell = PLACES[square]
        at = PLACES[game.focused_square()][0]
        assert at == board or "Play in the" not in game.status.text_content()
        rows, columns = 3 * (board // 3 - at // 3), 3 * (board % 3 - at % 3)
        for key, times in (("Down", rows), ("Up", -rows), ("Right", columns), ("Left", -columns)):
            for _ in range(times):
                keys.press(f"Arrow{key}")
        keys.press(str(cell + 1))
    assert game.score() == (2, 0, 0)
    game.paste_link("game=ultimate&opponent=best&side=O")
    expect(game.status).to_contain_text("Play in the")
