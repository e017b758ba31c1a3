"""Write a bot, from a press to the worker and back."""

import re
from random import Random

import pytest

import ttt
from support.bots import HANGS, BotPage, read
from support.games import random_position
from support.headless import Page
from ttt.ui.bot.actions import EXAMPLES
from ttt.ui.bot.model import example
from ttt.ui.parts.effects import Fetched, FetchEditor, Fetching, SaveBot, Saved, ShowCode
from ttt.ui.shell.update import Revived, ToScreen, jobs

FIRST = "def bot(position): return position.legal_moves[0]"


def tally(page):
    return [int(page.elements(data_match=name)[0].content) for name in ("wins", "draws", "losses")]


def test_the_editor_is_fetched_once_and_again_after_a_failure():
    page = Page("bot=minimax&game=connect4")
    assert page.effects == [FetchEditor()]
    page.send(ToScreen("bot", Fetching(40)))
    assert page.elements(value="40")
    page.use("home")
    page.use("show-screen", "bot")
    assert FetchEditor() not in page.effects
    page.send(ToScreen("bot", Fetched("failed")))
    assert "did not download" in page.text("waiting")
    page.use("try-again")
    assert page.effects == [FetchEditor()]
    page.use("home")  # it arrives while another screen is on show
    page.send(ToScreen("bot", Fetched("whole")))
    page.use("show-screen", "bot")
    assert ShowCode(example("minimax").code, None) in page.effects
    assert page.model.rules.name == "connect4"


@pytest.mark.parametrize("link", ["bot=def", "bot=starter&code=x", "bot=starter&game=chess"])
def test_no_link_holds_code(link):
    assert "did not open" in BotPage(link).shell.alert


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_plays_every_game(name):
    module = {}
    exec(example(name).code.replace("GAMES = 200", "GAMES = 0"), module)
    for game in ttt.GAMES:
        position = random_position(ttt.Rules.parse(game), 3, Random(1))
        assert module["bot"](position) in position.legal_moves


@pytest.mark.parametrize("side", "XO")
def test_a_game_against_the_bot_uses_the_code_that_it_began_with(side):
    page = BotPage(code=FIRST)
    page.use("choose-side", side)
    page.run("play-it")
    assert page.model.position.moves == ("1",) * (side == "O")
    page.edit("nonsense")
    assert "Your edits count from the next game." in page.text("bot-status")
    for move in "789" if side == "X" else "78":
        assert not page.elements(data_running="")
        page.run("typed-move", move)
    assert page.text("bot-status").endswith("You win." if side == "X" else "Your bot wins.")
    page.use("tap", 4)
    assert "The game is over" in page.text("bot-status")
    assert page.text("bot-onward") == "Review this game"


def test_a_match_counts_true_and_goes_on_behind_a_review():
    page = BotPage("bot=starter&game=connect4", FIRST)
    page.use("choose-length", 10)
    page.use("run-match")
    reports = page.answers(None)
    early = next(report for report in reports if report.event.games)
    page.send(early)
    assert (0 < sum(tally(page)) < 10, len(page.elements(data_running=""))) == (True, 1)
    page.use("review-game", 0)
    assert (page.shell.name, page.model.position) == ("play", early.event.games[0].end)
    page.send(reports[-1])
    page.go(-1)
    ends = [game.end for game in reports[-1].event.games]
    result = ttt.MatchResult(tuple(ends))
    assert tally(page) == [result.wins, result.draws, result.losses]
    assert f"Score: {result.score:.0%} ± " in page.text("bot-tally")
    assert "Too little evidence" in page.text("bot-status")
    assert len({end.history[:4] for end in ends}) == 5
    assert (page.model.code, page.elements(data_running="")) == (FIRST, [])


def test_a_match_whose_job_starts_again_goes_on_from_its_games():
    page = BotPage("bot=starter&game=connect4", FIRST)
    page.use("run-match")
    reports = page.answers(None)
    page.send(next(report for report in reports if report.event.games))
    page.work(None)
    assert page.model.run.games == reports[-1].event.games


@pytest.mark.parametrize(
    ("code", "cause", "line", "has_board"),
    [
        ("def bot(at):\n  return helper()\ndef helper():\n  1 / 0", "ZeroDivisionError", 4, True),
        ("import ttt\ndef bot(at):\n  return ttt.minimax(at, -1)", "depth must be", 3, True),
        ("\ndef bot(at)\n  pass", "SyntaxError", 2, False),
        ("import nothing_here", "There is no module 'nothing_here' here", 1, False),
        ("def bot(at): return bot(at)", "RecursionError", 1, True),
        ("def bot(at): return input()", "asked for input", 1, True),
        ("def bot(at): raise SystemExit", "It exited", 1, True),
        ("def bot(at): raise KeyboardInterrupt", "KeyboardInterrupt", 1, True),
        ("def bot(at): return at.moves[0]", "not a legal move: square", None, True),
        ("def bot(at): return 'mine'", "not a legal move: a move is", None, True),
        ("def bot(at): pass", "no move", None, True),
        ("import ttt\ndef bot(at): return ttt.minimax(at, 1)", "return its .move", None, True),
        ("def bot(): pass", "given one Position", None, True),
        ("def bot(at): return [1]", "a list, which is not a legal move: a move is", None, True),
        ("def bot(at): at.turn = 'O'", "a position cannot be changed", 1, True),
        ("def bot(at): del at.x", "a position cannot be changed", 1, True),
        ("def bot(at):\n  breakpoint()", "no debugger here", 2, True),
        ("import bdb\nraise bdb.BdbQuit", "no debugger here", 2, False),
        ("bot = 3", "no function 'bot'", None, False),
    ],
)
def test_a_failure_names_its_cause_its_line_and_its_position(code, cause, line, has_board):
    page = BotPage(code=code)
    page.run("run-match")
    log = page.text("bot-log")
    assert cause in page.text("bot-status")
    assert (cause in log, ".py" in log, len(log) < 1000) == (True, False, True)
    assert ShowCode(code, line) in page.effects
    assert (bool(page.elements(role="grid")), page.model.position.ply) == (has_board, 2 * has_board)
    page.use("tap", 4)
    assert cause in page.text("bot-status")
    page.edit(FIRST)
    page.run("run-match")
    assert sum(tally(page)) == 20
    page.edit(code)
    assert "The code has changed since." in page.text("bot-status")


def test_no_line_is_marked_in_code_that_has_changed_since():
    page = BotPage(code="1 / 0")
    page.use("play-it")
    page.edit(FIRST)
    page.work()
    assert page.effects == [ShowCode(FIRST, None)]


def test_what_it_prints_is_capped():
    page = BotPage(
        code="def bot(at):\n  for n in range(5000): print(n)\n  return at.legal_moves[0]"
    )
    page.run("run-match")
    assert 4000 < len(log := page.text("bot-log")) <= 10_000
    assert "198\n199\n" in log
    assert log.endswith("not shown.\n")


def test_stop_ends_a_busy_worker_and_nothing_more_is_heard():
    page = BotPage(code=FIRST + HANGS)
    page.work()
    (busy,) = page.tools.idle_workers
    page.use("run-match")
    *_, job = jobs(page.shell).values()
    work, late = job(page.tools), page.answers(None)
    page.tools.idle_workers[:] = [busy := type(busy)()]
    assert any(getattr(pause, "worker", None) for pause in work)
    page.use("stop")
    work.close()
    page.send(late[-1])
    assert (busy.is_ended, len(page.tools.idle_workers)) == (True, 1)
    assert "took more than 10 seconds" not in page.text("bot-status")
    assert page.text("bot-status").endswith("Stopped")
    page.run("grade")
    assert "took more than 10 seconds" in page.text("bot-status")


@pytest.mark.parametrize(
    "replace",
    [
        lambda page: page.use("choose-example", "minimax"),
        lambda page: page.paste("bot=minimax"),
        lambda page: page.act(read(("a.py", example("minimax").code.replace("\n", "\r\n")))),
    ],
)
def test_edits_are_never_replaced_in_silence_and_nothing_runs_unasked(replace):
    page = BotPage(code=FIRST)
    for answer, code in (("keep", FIRST), ("replace", example("minimax").code)):
        assert page.shell.has_unsaved
        replace(page)
        assert (page.model.code, "Replace your code" in page.text("bot-offer")) == (FIRST, True)
        assert not page.model.run
        page.use(answer)
        assert (page.model.code, page.text("bot-offer")) == (code, "")
    assert not page.shell.has_unsaved
    page.use("bring-back")
    assert (ShowCode(FIRST, None) in page.effects, page.shell.has_unsaved) == (True, True)


def test_every_piece_of_code_that_was_replaced_can_be_had_back():
    page = BotPage()
    for code in "abc":
        page.edit(code)
        page.use("choose-example", "minimax")
        page.use("replace")
    page.edit("d")
    assert [(page.use("bring-back"), page.model.code)[1] for _ in range(4)] == list("cbad")


def test_another_example_takes_the_old_error_away():
    page = BotPage(code="1 / 0")
    page.run("play-it")
    page.use("choose-example", "minimax")
    page.use("replace")
    assert (page.text("bot-log"), page.text("bot-status").endswith("Ready")) == ("", True)
    assert ShowCode(example("minimax").code, None) in page.effects


def save(page, how, moment=0):
    page.press("s", ctrl=True)
    (asked,) = page.effects
    page.act(Saved(asked.name(moment), asked.code, how))
    return asked


@pytest.mark.parametrize("how", ["written", "downloaded", "abandoned"])
def test_only_a_write_that_is_confirmed_ends_the_question(how):
    page, is_sure = BotPage(code=FIRST), how == "written"
    save(page, how)
    assert page.shell.has_unsaved != is_sure == page.text("bot-notice").startswith("Saved")
    assert (page.elements(id="bot-unsaved")[0] in page.visible()) != is_sure
    assert ("Download it instead" in page.text("bot-rescues")) == (how == "abandoned")
    page.use("choose-example", "minimax")
    assert (page.model.code == FIRST) != is_sure


def test_each_save_has_a_name_of_its_own_and_an_edit_meanwhile_is_not_saved():
    page = BotPage(code=FIRST)
    names = [save(page, "written", moment).name(moment) for moment in (1e9, 1e9 + 1)]
    assert len(set(names)) == 2 and all(re.fullmatch(r"mybot-\d+-\d+\.py", at) for at in names)
    page.edit("newer")
    page.act(Saved("mybot.py", FIRST, "written"))
    assert (page.shell.has_unsaved, "Saved" in page.text("bot-notice")) == (True, False)


def test_a_file_is_decoded_as_python_would_and_saved_so_that_it_means_the_same():
    page, source = BotPage(), "#!/bin/env python\n# -*- coding: latin-1 -*-\nname = 'Zoë'\n"
    page.act(read(("a.py", source.encode("latin-1"))))
    assert page.model.code == source
    asked, module = save(page, "written"), {}
    exec(asked.text.encode(), module)
    assert (type(asked), module["name"]) == (SaveBot, "Zoë")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        ("x = 1".encode("utf-16"), "save it as UTF-8"),
        (b"x = 1\ny = 2\n# \xe9", "is not in UTF-8"),
        (b"# coding: martian", "is not in UTF-8"),
        (b"#" * 500_001, "too large"),
        (None, "could not be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_refused_leaves_the_code(data, cause):
    page = BotPage(code=FIRST)
    page.act(read(("a.py", data)))
    assert (page.model.code, cause in page.text("bot-notice")) == (FIRST, True)


@pytest.mark.parametrize("is_on_show", [True, False])
def test_the_code_is_still_there_when_back_revives_the_page(is_on_show):
    page = BotPage(code=FIRST)
    if not is_on_show:
        page.use("home")
    page.send(Revived(page.shell.place, "bot=starter" * is_on_show))
    if not is_on_show:
        page.use("show-screen", "bot")
    assert (ShowCode(FIRST, None) in page.effects, page.text("bot-offer")) == (True, "")
