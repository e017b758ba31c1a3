from random import Random

import pytest

from support.headless import Page
from ttt import Position
from ttt.ui.parts.board_input import Tap
from ttt.ui.parts.effects import ON_SHOW, Focus, Share, Shared
from ttt.ui.parts.jobs import Wait
from ttt.ui.play import jobs


def test_the_score_rules():
    page = Page("opponent=human")
    page.play("14253")
    page.play("6")
    assert (page.score, page.model.position.ply) == ((1, 0, 0), 5)
    page.use("new-game")
    page.play("12")
    page.use("new-game")
    page.play("123546879")
    assert page.score == (1, 0, 1)
    page.use("reset-scores")
    assert (page.score, page.model.position.ply) == ((0, 0, 0), 0)


@pytest.mark.parametrize(
    ("choice", "value"), [("opponent", "easy"), ("game", "4x4"), ("side", "O")]
)
def test_another_pairing_empties_board_and_score(choice, value):
    page = Page("moves=1593")
    page.play("74")
    page.play("8")
    assert page.score == (1, 0, 0)
    page.use(f"choose-{choice}", value)
    assert (page.score, page.model.position.ply) == ((0, 0, 0), 0)


def test_an_instant_reply_waits_and_both_moves_are_announced():
    page = Page()
    page.act(Tap(0))
    (job,) = jobs.wanted(page.model).values()
    assert next(job(page.tools)) == Wait(pytest.approx(0.3, abs=0.02))
    page.work()
    assert page.text("status") == "You played top left. O played centre. Your turn"
    page.use("why")
    assert "Rule 3" in page.text("status")


@pytest.mark.parametrize(
    "interruption", [("new-game",), ("undo",), ("choose-side", "O"), ("choose-game", "gomoku")]
)
def test_a_late_reply_never_lands(interruption):
    page = Page()
    page.act(Tap(0))
    (late,) = page.answers()
    page.use(*interruption)
    page.send(late)
    assert page.model.position.ply == 0


def test_undo_and_redo_against_the_computer():
    page = Page("side=O")
    page.work()
    page.use("undo")
    assert (page.model.position.ply, page.text("status")) == (
        1,
        "There is nothing to undo. Your turn",
    )
    page.play("2")
    later = page.model.position
    page.use("undo")
    assert (page.model.position.ply, jobs.wanted(page.model)) == (1, {})
    page.use("redo")
    assert page.model.position == later


def test_undo_takes_the_point_back_but_looking_does_not():
    page = Page("opponent=human")
    page.play("14253")
    scores = []
    for action in [
        ("undo",),
        ("redo",),
        ("look-at", 2),
        ("look-at", 5),
        ("look-at", 4),
        ("play-on",),
    ]:
        page.use(*action)
        scores.append(page.score[0])
    assert scores == [0, 1, 1, 1, 1, 0]


def test_the_computer_waits_while_you_look_back():
    page = Page("moves=1592")
    page.use("look-at", 1)
    assert jobs.wanted(page.model) == {}
    page.use("play-on")
    page.work()
    assert str(page.model.position) == "15"


@pytest.mark.parametrize(
    ("key", "ctrl", "start", "end"),
    [
        ("ArrowUp", False, 1, 1),
        ("ArrowRight", False, 2, 2),
        ("ArrowDown", False, 1, 4),
        ("Home", False, 5, 3),
        ("End", False, 3, 5),
        ("Home", True, 5, 0),
        ("End", True, 3, 8),
    ],
)
def test_navigation(key, ctrl, start, end):
    page = Page()
    page.press(key, ctrl=ctrl, square=start)
    assert [each.attributes["data-square"] for each in page.elements(tabindex="0")] == [str(end)]


def test_a_refused_typed_move_is_explained_and_kept():
    page = Page("game=connect4&opponent=human&moves=111111")
    for move, cause in [
        ("1", "Column 1 is full"),
        ("8", "off the board"),
        ("22", "one move"),
        ("d5", "would be floating. Type a column from 1 to 7."),
    ]:
        page.use("typed-move", move)
        assert cause in page.text("status")
        assert page.effects[0] == Focus(f"{ON_SHOW} [data-action=typed-move] input")
    page.use("describe")
    assert "Column 1: Red, Yellow, Red, Yellow, Red, Yellow. Column 2: empty." in page.text(
        "status"
    )


@pytest.mark.parametrize(
    ("game", "typed", "moves"),
    [
        ("classic", ["Top  Right", "center", "bottom-left", "Square 2", "middle left"], "35724"),
        ("connect4", ["column 3", " Column\u00a0\uff13 ", "col4", "column 3, row 3"], "3343"),
        ("gomoku", ["square H8"], "h8"),
    ],
)
def test_a_move_can_be_typed_in_the_pages_own_words(game, typed, moves):
    page = Page(f"game={game}&opponent=human")
    for words in typed:
        page.use("typed-move", words)
    assert str(page.model.position) == moves


@pytest.mark.parametrize(
    ("typed", "moves"), [("centre", "5"), ("top left, Center 9", "159"), ("x--/-o-/---", "15")]
)
def test_the_lab_reads_the_pages_own_words(typed, moves):
    page = Page("lab=mcts")
    page.use("typed-position", typed)
    assert page.model.position == Position.parse(moves)


@pytest.mark.parametrize(
    "action", [("describe",), ("typed-move", "1"), ("redo",), ("why",), ("reset-scores",)]
)
def test_an_answer_that_is_repeated_changes_the_live_region(action):
    page, heard = Page("moves=15"), []
    for _ in range(3):
        page.use(*action)
        heard.append(page.text("status"))
    assert heard[0] != heard[1] != heard[2]
    assert heard[0].split() == heard[1].split()


def test_best_is_called_perfect_only_where_it_is():
    games = ["classic", "misere", "4x4", "5x5", "connect4", "gomoku"]
    offers = [Page(f"game={game}").text("opponent") for game in games]
    assert ["Perfect" in offer for offer in offers] == [True] * 2 + [False] * 4
    assert ["Monte Carlo" in offer for offer in offers] == [False] * 2 + [True] * 4


def test_a_link_that_the_clipboard_refuses_is_shown():
    page = Page()
    page.act(Shared(Share("moves=1"), "https://example.org/#moves=1", "refused"))
    assert page.elements(value="https://example.org/#moves=1")


def test_friends_are_not_asked_for_a_side():
    page = Page("opponent=human")
    page.play("14253")
    assert page.elements(id="side-choice", hidden="")
    page.use("choose-side", "O")
    assert (page.score, page.model.position.ply) == ((1, 0, 0), 5)


def test_there_is_no_praise_for_what_was_not_played():
    for link in ("moves=14253", "moves=14253&opponent=human"):
        assert Page(link).text("status").endswith(" X wins.")
    page = Page("moves=1425")
    page.play("3")
    assert page.text("status").endswith("You did it!")


def test_a_board_of_your_own():
    page = Page("moves=15")
    page.use("choose-board", 12, 6, 4, "on", "")
    assert "at most 9 columns" in page.text("board-error")
    assert page.model.position.ply == 2
    page.use("choose-board", 6, 4, 4, "on", "on")
    assert (page.model.position.rules.name, page.text("board-error")) == ("6x4k4gm", "")
    assert page.text("rule") == "Drop discs: four in a row loses! Rules"
    assert page.elements(type="radio", value="6x4k4gm", checked="")
    assert page.text("title") == "6×4 drop misère, four in a row"
    page.play("1")
    page.use("choose-board", 6, 4, 4, "on", "on")
    assert page.model.position.ply == 0
    page.use("choose-board", 7, 6, 4, "on", "")
    assert page.text("title") == "Connect Four"


@pytest.mark.parametrize(
    ("game", "opponent"),
    [
        ("3x3k3g", "best"),
        ("3x20k5", "hard"),
        ("20x3k4m", "medium"),
        ("9x20k6g", "mcts"),
        ("4x7k3gm", "best"),
        ("20x20k4", "best"),
        ("6x6k6", "easy"),
    ],
)
def test_odd_boards_play_to_the_end(game, opponent):
    page, rng = Page(f"game={game}&opponent={opponent}"), Random(1)
    assert page.model.position.rules.name == game
    page.use("hint")
    page.work()
    assert "Try" in page.text("status")
    while not page.model.position.outcome:
        page.act(Tap(rng.choice(page.model.position.legal_squares)))
        page.work()
    assert sum(page.score) == 1
    page.use("copy-link")
    assert Page(page.effects[0].fragment).model.position == page.model.position


def test_moves_that_came_by_link_are_not_called_yours():
    page = Page("game=connect4&moves=445")
    assert page.text("status").startswith("Red played column 5.")
    page.work()
    assert page.text("status").startswith("Red played column 5. Yellow played")


@pytest.mark.parametrize("link", ["opponent=human", "opponent=link&side=X", "opponent=easy"])
@pytest.mark.parametrize("choice", [("choose-opponent", "hard"), ("choose-side", "O")])
def test_in_a_game_from_elsewhere_a_choice_says_who_plays_on(link, choice):
    page = Page(f"game=connect4&moves=4453&{link}")
    page.use("choose-opponent", "medium")
    page.use(*choice)
    page.work()
    page.play("1")
    assert str(page.model.position).startswith("4453")
    assert page.model.position.ply == (6 if choice[1] == "hard" else 7)


def test_a_choice_at_the_end_of_a_review_plays_on():
    page = Page()
    page.use("open-game", "review", "159", "")
    page.use("choose-opponent", "best")
    page.work()
    assert page.model.position.ply == 4
