"""Back, Forward, and the one way back to a game or a score."""

import pytest

from support.bots import BotPage
from support.headless import Page
from ttt.ui.parts.board_input import Tap
from ttt.ui.shell.model import start
from ttt.ui.shell.update import Arrived
from ttt.ui.shell.view import address


def seen(page):
    return page.model.game, page.score


def way_back(page):
    return "" if page.elements(id="way-back", hidden="") else page.text("way-back")


def with_a_win():
    page = Page("opponent=human")
    page.play("14253")
    return page


def test_a_pairing_has_one_score_on_every_page():
    page = with_a_win()
    page.paste("moves=1425&opponent=human&side=O")
    page.play("3")
    page.paste("moves=15")
    assert page.score == (0, 0, 0)
    page.go(-2)
    assert page.score == (2, 0, 0)


def test_a_choice_in_an_opened_game_leaves_the_score_that_it_came_with():
    page = with_a_win()
    page.paste("moves=15&opponent=human")
    page.use("choose-opponent", "hard")
    assert page.score == (0, 0, 0)
    page.go(-1)
    assert page.score == (1, 0, 0)


def test_a_game_that_only_forward_led_to_is_not_dropped():
    page = with_a_win()
    page.paste("game=misere&opponent=human")
    page.play("12")
    second = seen(page)
    page.go(-1)
    page.use("show-help", "play")
    page.use("close-help")
    assert (page.score, way_back(page)) == ((1, 0, 0), "Back to your Misère game")
    page.use("way-back")
    assert seen(page) == second


def test_a_friends_move_can_be_reached_until_it_is_answered():
    page = Page()
    page.paste("moves=1&opponent=link&side=O")
    page.go(-1)
    assert way_back(page) == "Back to your game by link"


def test_a_game_that_was_only_looked_at_is_not_offered():
    page = with_a_win()
    page.paste("moves=15")
    page.go(-1)
    assert way_back(page) == ""


def test_a_long_wander_keeps_the_game_and_stays_within_the_browsers_reach():
    page = with_a_win()
    game = seen(page)
    for _ in range(120):
        page.paste("game=connect4")
    assert len(page.model.others) <= 101 >= len([*filter(None, page.shell.history)])
    for number in range(120):
        page.use("show-help", ("play", "beat")[number % 2])
    place = page.shell.place
    page.use("close-help")
    assert place - page.shell.place < 50
    page.use("way-back")
    assert seen(page) == game


def test_entries_from_before_a_reload_show_their_link_or_else_the_first_game():
    page = Page()
    page.shell = start(2)
    page.play("1")
    game = seen(page)
    for index in (0, 5, 1):
        page.send(Arrived(index))
        assert seen(page) == game
    page.send(Arrived(4, "moves=2&opponent=link&side=O"))
    assert (str(page.model.position), address(page.shell)) == ("2", "moves=2&opponent=link&side=O")


def test_a_reply_lands_only_in_its_own_game_and_is_made_on_return():
    page = Page()
    page.paste("moves=5")
    (late,) = page.answers()
    page.go(-1)
    page.act(Tap(0))
    page.send(late)
    assert str(page.model.position) == "1"
    page.go(1)
    page.work()
    assert page.model.position.ply == 2


@pytest.mark.parametrize(
    ("ways", "named"),
    [
        (
            [("choose-game", "connect4"), ("choose-side", "O"), ("choose-game", "4x4")],
            "Tic-tac-toe game",
        ),
        ([("choose-opponent", "easy")], "game against Medium"),
        ([("choose-side", "O")], "game as X"),
        ([("choose-side", "O"), ("choose-side", "X")], "game and score"),
        ([("reset-scores",)], "game and score"),
        ([("new-game",), ("new-game",)], "last game"),
    ],
)
def test_whatever_is_discarded_can_be_had_back_until_the_next_move(ways, named):
    page = Page()
    page.play("126")
    page.use("new-game")
    page.play("1")
    before = seen(page)
    for way in ways:
        page.use(*way)
        page.work()
    assert way_back(page) == f"Back to your {named}"
    page.use("way-back")
    assert (seen(page), page.score, way_back(page)) == (before, (0, 1, 0), "")
    page.use(*ways[0])
    page.work()
    page.play("1")
    assert way_back(page) == ""


def test_playing_on_from_an_earlier_move_has_the_same_way_back():
    page = with_a_win()
    before = seen(page)
    page.use("look-at", 2)
    page.use("play-on")
    assert (str(page.model.position), page.score) == ("14", (0, 0, 0))
    page.use("way-back")
    assert seen(page) == before


def play_a_puzzle_out():
    page = Page()
    page.play("1")
    page.use("show-screen", "puzzles")
    page.use("play-it-out")
    return page


def review_a_bots_game():
    page = BotPage("")
    page.play("1")
    page.use("show-screen", "bot")
    page.run("run-match")
    page.use("review-game", 0)
    return page


@pytest.mark.parametrize("detour", [None, "puzzles", "lab"])
@pytest.mark.parametrize("begin", [play_a_puzzle_out, review_a_bots_game])
def test_your_game_is_ones_own_and_not_a_puzzles_or_a_bots(begin, detour):
    page = begin()
    if detour:
        page.use("show-screen", detour)
    assert "hidden" not in page.elements(data_action="home")[0].attributes
    page.use("home")
    assert (page.shell.name, page.model.position.diagram()) == ("play", "X../.O./...")


@pytest.mark.parametrize(
    ("begin", "label", "screen"),
    [
        (play_a_puzzle_out, "Back to the puzzle", "puzzles"),
        (review_a_bots_game, "Back to your code", "bot"),
    ],
)
def test_another_screens_game_leads_back_there_until_a_new_one_begins(begin, label, screen):
    page = begin()
    assert page.text("to-source") == label
    page.use("back-to-source")
    assert page.shell.name == screen
    page.go(1)
    page.use("new-game")
    assert page.text("to-source") == ""


def test_your_game_is_the_first_when_the_visit_began_with_a_puzzle():
    page = Page("puzzle=1")
    page.use("play-it-out")
    page.use("home")
    assert (page.model.position.ply, page.text("to-source")) == (0, "")


def test_a_notice_of_failure_goes_once_something_else_has_opened():
    page = Page("moves=11")
    page.use("open-game", "play", "nonsense", "")
    assert page.text("alert") and page.text("open-error")
    page.use("open-game", "play", "15", "")
    assert page.text("alert") == ""
    page.use("open-game", "play", "nonsense", "")
    page.paste("moves=1")
    assert page.text("open-error") == ""


def test_escape_leaves_a_review_and_keeps_ones_code():
    page, editor = Page("moves=159&review=on"), BotPage(code="mine")
    editor.use("choose-example", "minimax")
    for each in (page, editor):
        each.press("Escape")
    assert (page.model.review, editor.model.code, editor.model.offered) == (None, "mine", None)
