"""Open a game."""

from random import Random

import pytest

from support.headless import Page
from ttt.ui.parts.board_input import Tap
from ttt.ui.parts.effects import FileRead


def opened(text, aim="play", game="", link=None):
    page = Page(link)
    page.use("open-game", aim, text, game)
    return page


def test_a_record_opens_for_review_over_the_game_in_progress():
    page = Page()
    page.play("1")
    before = page.model.game.turns
    page.use("open-game", "review", "https://connect4.gamesolver.org/?pos=4147414", "")
    page.work()
    assert page.text("title") == "Connect Four"
    assert page.text("review-summary").startswith("Red was winning from the start")
    page.go(-1)
    assert page.model.game.turns is before


def test_playing_on_is_for_the_side_to_move_against_the_computer():
    page = opened("1. 5 1 2. 9", link="opponent=human")
    assert page.model.game.pairing[1:] == ("medium", "O")
    page.play("3")
    assert page.model.position.moves == ("5", "1", "9", "3", "2")


@pytest.mark.parametrize(
    ("link", "text", "game", "title"),
    [
        ("game=misere", "159", "", "Misère"),
        ("game=misere", "(;GM[4]SZ[20];B[hh])", "", "20×20, five in a row"),
        (None, "h8 i9", "", "Gomoku"),
        (None, "⚪⚪⚪⚪⚪⚪⚪\n" * 5 + "⚪⚪⚪🔴⚪⚪⚪", "", "Connect Four"),
        ("game=gomoku", "159", "", "Tic-tac-toe"),
        ("game=gomoku", ",A,B,C\n1,X,,O\n2,,X,\n3,,,", "", "Tic-tac-toe"),
        (None, "4453", "connect4", "Connect Four"),
    ],
)
def test_which_game_a_text_is_of(link, text, game, title):
    assert opened(text, game=game, link=link).text("title") == title


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        ("4453", "", "square 4 is taken. If it is Connect Four, choose that"),
        ("d4", "", "4×4, 5×5, Gomoku or Ultimate"),
        ("(;GM[4];B[hh])", "connect4", "a game of Gomoku, not of Connect Four"),
        ("#game=7x6k5g&moves=4", "4x4", "of 7×6 drop, five in a row, not of 4×4."),
        ("......./" * 6, "5x5", "it has the size of Connect Four"),
        ("1. h8 i9 2. h8", "", "As Gomoku, move 3: square h8 is taken"),
        ("https://x.test/game=connect4&moves=44", "", "# is missing"),
        ("(;GM[1];B[hh])", "", "of Go"),
        (" \n", "", "Paste a game"),
    ],
)
def test_a_refusal_names_its_cause_and_opens_nothing(text, game, cause):
    page = opened(text, game=game)
    assert cause in page.text("open-error")
    assert len(page.shell.history) == 1


def test_a_press_waits_for_the_file_that_is_being_read():
    page = Page()
    page.use("choose-file")
    page.use("open-game", "play", "", "")
    assert not page.text("open-error")
    page.act(FileRead("game.txt", "15"))
    assert str(page.model.position) == "15"


def test_a_board_has_no_moves_made_up_for_it():
    page = opened("X../.O./..X")
    assert page.text("status") == "Read as a board: Tic-tac-toe, 3 marks. Your turn"
    page.play("3")
    assert page.text("status") == "You played top right. X played bottom left. Your turn"
    listed = [each.attributes.get("aria-label") for each in page.elements(data_action="look-at")]
    assert listed == [None, "1. O top right", "2. X bottom left"]
    page.use("copy-link")
    assert Page(page.effects[0].fragment).model.position == page.model.position
    page.use("review")
    assert "began from a board" in page.text("status")
    assert "here are its move values" in opened("X../.O./..X", "review").text("status")


@pytest.mark.parametrize("aim", ["play", "review"])
def test_every_control_works_on_a_game_that_began_from_a_board(aim):
    rng = Random(1)
    for board in ("X../.O./...", "XO./.../...", "XXX/OO./...", "X../.../...") * 5:
        page = opened(board, aim)
        for _ in range(25):
            controls = [each.attributes for each in page.elements(type="button")]
            used = rng.choice(controls)
            if "data-square" in used:
                page.act(Tap(int(used["data-square"])))
            elif used["data-action"] not in ("new-game", "swap-sides", "way-back"):
                page.use(used["data-action"], *filter(None, [used.get("data-value")]))
            page.work(500)
            turns = page.model.shown.turns
            assert turns[0].position.diagram() == board
            assert [len(turn.position.history) for turn in turns] == list(range(len(turns)))
