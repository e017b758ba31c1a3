"""What the game screen shows and says of Ultimate."""

from itertools import count
from random import Random

import pytest

from support.games import play_game, random_position
from support.headless import Page
from support.ultimate import PLACES, Nested
from ttt import Position
from ttt.game.rules import SQUARE_NAMES
from ttt.ui.parts import names
from ttt.ui.parts.board_input import Tap, TypedMove

RULES = Position("ultimate").rules
FREE = "f6h8e6e8d6b8"


def opened(moves="", opponent="human"):
    return Page(f"game=ultimate&opponent={opponent}&moves={moves}")


def test_the_first_tap_shows_where_the_reply_goes_and_the_second_plays():
    page = opened()
    page.act(Tap(RULES.moves["f6"], by_touch=True))
    assert "Tap f6 again to play it. It sends O to the top right board." in page.text("status")
    page.act(Tap(RULES.moves["f6"], by_touch=True))
    assert "X played f6. Play in the top right board, g7 to i9." in page.text("status")


def test_a_wrong_board_is_told_where_to_play_and_why():
    for attempt in (Tap(0), Tap(RULES.moves["f6"]), TypedMove("a1")):
        (page := opened("f6")).act(attempt)
        assert "top right board, g7 to i9: the last move was on a top right" in page.text("status")
        assert page.model.position.ply == 1


def test_every_word_about_the_boards_is_true():
    for seed in range(60):
        position = random_position(RULES, 1 + seed, Random(seed))
        plain, page = Nested.of(position), opened("".join(position.moves))
        lit = page.elements(data_open="")
        assert [int(each.attributes["data-square"]) for each in lit] == plain.moves
        for square, button in zip(plain.moves, lit, strict=True):
            boards = plain.put(square).playable
            words = f"to the {SQUARE_NAMES[boards[0]]} board" if boards else "ends the game"
            assert button.attributes["aria-label"].endswith(
                "choice of board" if boards[1:] else words
            )
        where = page.text("status").partition("Play in ")[2]
        named = [at for at, name in enumerate(SQUARE_NAMES) if name in where]
        assert plain.playable == (sorted({*range(9)} - {*named}) if "all but" in where else named)
        sentences = names.describe(position).split(". ")
        for mark, opening in (("X", "X has won"), ("O", "O has won"), ("=", "Nobody has won")):
            said = "".join(each for each in sentences if each.startswith(opening))
            assert [name in said for name in SQUARE_NAMES] == [at == mark for at in plain.owners]


def test_a_won_board_is_foretold_and_announced_and_a_free_choice_explained():
    page = opened("f6h8e6e8")
    page.act(Tap(RULES.moves["d6"], by_touch=True))
    assert "It wins this board, and sends O to the top left board." in page.text("status")
    page.act(Tap(RULES.moves["d6"], by_touch=True))
    assert "X won the centre board. Play in the top left board" in page.text("status")
    assert page.elements(aria_label="d4, empty, out of play")
    page.act(TypedMove("b8"))
    assert "Play in any open board: all but the centre." in page.text("status")


def test_a_hint_takes_the_place_of_a_first_tap():
    page = opened("f6")
    page.act(Tap(RULES.moves["h8"], by_touch=True))
    page.use("hint")
    page.work()
    assert not page.elements(data_notes="preview")


def test_a_pasted_move_in_the_wrong_board_is_named():
    (page := opened()).use("open-game", "review", "e5 a1", "")
    assert page.text("open-error").startswith("Move 2: play in the centre board")


def test_the_board_in_words():
    assert names.describe(Position.parse(FREE, "ultimate")) == (
        "X is to play in any open board: all but the centre. "
        "X has won the centre board. Top left board: O has b8. "
        "Top middle board: O has e8. Top right board: O has h8."
    )
    won = opened("f8h6f9h9f7h1f2h5d6b9d4b2d5a6c8g6a8b6d2b5e2").text("status")
    assert "X has the top middle, centre and bottom middle boards." in won


def test_a_diagram_opens_and_travels_in_a_link():
    position, page = Position.parse(FREE, "ultimate"), Page()
    page.use("open-game", "play", position.board(), "")
    assert page.model.position == position
    assert Page(page.model.game.pairing.link(page.model.position)).model.position == position


def test_the_coach_has_words_for_it():
    page = opened("f6h8e6e8", "medium")
    page.use("hint")
    page.work()
    assert "Try " in page.text("status")
    page.act(TypedMove("d6"))
    page.work()
    page.use("why")
    assert "It played" in page.text("status")
    assert "It sends X" in page.text("status") or "It gives X" in page.text("status")


def test_undo_redo_and_a_hint_still_name_the_board_in_play():
    page = opened("f6h8")
    for action, board in (("undo", "top right"), ("redo", "centre"), ("hint", "centre")):
        page.use(action)
        assert f"Play in the {board} board" in page.text("status")


def test_a_draw_says_that_boards_are_not_counted():
    rng = Random(1)
    ends = (
        play_game(Position(RULES), *[lambda at: rng.choice(at.legal_moves)] * 2) for _ in count()
    )
    drawn = next(end for end in ends if end.outcome == "draw")
    said = opened("".join(drawn.moves)).text("status")
    assert said.endswith("Neither side has three boards in a line. It's a draw.")


def cursor(page):
    (square,) = (at for at in page.elements(tabindex="0") if "data-square" in at.attributes)
    return int(square.attributes["data-square"])


@pytest.mark.parametrize(
    "link", ["game=ultimate&opponent=easy", "game=ultimate&opponent=human", "puzzle=526"]
)
def test_the_keyboard_is_in_the_board_in_play_and_digits_are_its_squares(link):
    page, rng = Page(link), Random(4)
    for _ in range(1 if "puzzle" in link else 20):
        plain = Nested.of(page.model.position)
        board = PLACES[cursor(page)][0]
        assert board in plain.playable
        square = rng.choice(plain.empty(board))
        page.press(str(PLACES[square][1] + 1), square=cursor(page))
        assert page.model.position.last_square == square
        page.work()
