"""The student's loop: a grade, its misses, the list of runs, and the review of a bot's game."""

import re

import pytest

import ttt
from support.bots import BotPage
from support.headless import text_of
from support.path import steps
from ttt.ui.bot.model import example
from ttt.ui.parts.effects import Share, ShowCode
from ttt.ui.running.games import focus_on

FIRST = "def bot(position): return position.legal_moves[0]"
LAST = "def bot(position): return position.legal_moves[-1]"
CONNECT_FOUR = "bot=starter&game=connect4"


def graded(code, game="connect4"):
    module = {}
    exec(code, module)
    return ttt.grade(module["bot"], game)


def page_after_grade(code, link=CONNECT_FOUR):
    page = BotPage(link, code)
    page.run("grade")
    return page


@pytest.mark.parametrize("game", ttt.GAMES)
def test_the_grade_is_the_librarys(game):
    code = "import random\ndef bot(position): return random.choice(position.legal_moves)"
    page, truth = page_after_grade(code, f"bot=starter&game={game}"), graded(code, game)
    (own,) = (each for each in page.elements() if "data-grade" in each.attributes)
    assert own.attributes["data-grade"] == str(100 * truth.right // truth.positions)
    assert f"{truth.right:,} of {truth.positions:,} positions" in page.text("bot-status")
    misses = page.model.run.marks.misses
    assert [str(miss.question.position) for miss in misses] == [at.position for at in truth.misses]
    assert len(page.elements(data_action="try-miss")) == 3
    page.use("more-misses")
    assert len(page.elements(data_action="try-miss")) == 6


def test_a_miss_is_tried_again_with_the_code_as_it_is_now():
    page, miss = page_after_grade(FIRST), graded(FIRST).misses[0]
    assert f"it played column {miss.move}." in page.text("bot-miss-0")
    page.run("try-miss", 0)
    assert "That is a miss" in page.text("bot-status")
    page.edit(f"def bot(at):\n    print('I see', at)\n    return {miss.better[0]}")
    page.run("ask-again")
    assert "That is right" in page.text("bot-status")
    assert page.text("bot-log") == f"I see {miss.position}\n"
    assert page.elements(id="bot-miss-0")


def test_a_new_grade_says_what_changed_and_every_version_can_be_had_back():
    page = page_after_grade(FIRST)
    for code in ("1 / 0", LAST):  # A run without a result is not listed.
        page.edit(code)
        page.run("grade")
    before, after = ({miss.position for miss in graded(code).misses} for code in (FIRST, LAST))
    assert page.text("bot-change") == (
        f"Since the last grade, of Version 1: {len(before - after)} mended, "
        f"and {len(after - before)} newly missed."
    )
    assert len(re.findall(r"Version \d: grade.*?%.*? ms a move", page.text("bot-runs"))) == 2
    page.edit("never run")
    page.use("restore", 1)
    assert ShowCode(FIRST, None) in page.effects
    page.use("bring-back")
    assert page.model.code == "never run"


def test_an_earlier_version_can_be_the_opponent():
    page = page_after_grade(FIRST)
    page.edit(LAST)
    page.use("choose-opponent", "version-1")
    page.run("run-match")
    assert "against Version 1" in page.text("bot-status")
    for number, game in enumerate(page.model.run.games):
        position = game.fixture.start
        for move in game.end.moves[position.ply :]:
            is_new = position.turn == "XO"[number % 2]
            assert move == position.legal_moves[-1 if is_new else 0]
            position = position.play(move)
    assert number == 19


@pytest.mark.parametrize(
    ("code", "advice", "count"),
    [
        (
            FIRST,
            "Take a win",
            lambda at, miss: any(at.play(m).outcome == at.turn for m in at.legal_moves),
        ),
        (
            example("starter").code,
            "Stop the other side",
            lambda at, miss: bool(at.blocking_squares),
        ),
        (
            example("win-or-block").code,
            "Look ahead",
            lambda at, miss: (
                all(
                    ttt.minimax(at.play(move), 3).score
                    == float("-inf" if at.turn == "X" else "inf")
                    for move in at.legal_moves
                    if move not in miss.better
                )
                or ttt.minimax(at, 4).score == float("inf" if at.turn == "X" else "-inf")
            ),
        ),
        ("def bot(at): return at.legal_moves[5]", "Mend its error", None),
    ],
    ids=["win", "block", "tactic", "error"],
)
def test_the_next_step_counts_true(code, advice, count):
    page, misses = page_after_grade(code), graded(code).misses
    positions = [ttt.Position.parse(miss.position, "connect4") for miss in misses]
    due = sum(map(count or (lambda at, miss: miss.move is None), positions, misses))
    step = page.text("bot-next").removeprefix("Next step: ")
    assert step.startswith(advice)
    assert re.findall(r"(?:missed|settles|move in) (\d+)", step) == [str(due)]


def test_the_review_names_both_and_goes_to_the_bots_own_move():
    page = BotPage("bot=starter", FIRST)
    page.use("choose-opponent", "best")
    page.run("run-match")
    lost = [at for at, game in enumerate(page.model.run.games) if game.winner == "OX"[at % 2]]
    assert len(lost) > 5
    for index in lost:
        page.run("review-game", index)
        side, position = "XO"[index % 2], page.model.position
        players = ["Your bot", "Perfect"][:: -1 if index % 2 else 1]
        assert page.text("choices") == "X: {} against O: {}".format(*players)
        assert (position.turn, position.ply >= 2) == (side, True)
        assert f"{side} (Your bot) played" in page.text("status")
        assert ttt.solve(position).winner != ttt.solve(page.model.game.position).winner
        page.use("copy-link")
        assert all("bot" not in each.fragment for each in page.effects if isinstance(each, Share))
        page.use("look-at", 1)
        assert "The first 2 moves were given" in page.text("status")
        assert "Player 1" not in "".join(map(text_of, page.visible()))
        page.use("list-games")
        assert page.shell.name == "bot" and page.effects[-1] == focus_on(index)
    page.run("review-game", lost[0])
    position, depth = page.model.position, page.shell.place
    page.run("ask-bot")
    assert (page.model.position.undo(), page.shell.place) == (position, depth - 1)
    assert "It is the same move as last time." in page.text("bot-status")


def test_a_move_of_ones_own_takes_the_bots_names_away():
    page = BotPage(code=FIRST)
    page.run("run-match")
    for action in ("review-game", 0), ("close-review",), ("look-at", 2), ("play-on",):
        page.use(*action)
    assert "Your bot" in page.text("choices")
    page.use("typed-move", page.model.position.legal_moves[-1])
    assert "Your bot" not in page.text("choices") + page.text("status")


@pytest.mark.parametrize("code", list(steps().values())[3:], ids=[3, 4, 5])
def test_each_step_of_the_path_in_the_help_wins_and_blocks_without_the_engines_players(code):
    assert set(re.findall(r"ttt\.(\w+)", code)) == {"minimax"}
    module = {}
    exec(code + "\nSECONDS = 0.05", module)
    for moves, move in (("121212", "1"), ("12121", "1"), ("7161", "5"), ("", "4")):
        played = module["bot"](ttt.Position.parse(moves, "connect4"))
        assert played == move or (moves in ("7161", "") and played in "2345")
