import os
import pty
import re
import subprocess

import pytest

import ttt
from support.command import COMMAND, answers, run

BOTS = """
from helper import pick

def first(position):
    print("thinking")
    return pick(position.legal_moves)

def broken(position):
    return pick([])
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "helper.py").write_text("def pick(moves): return moves[0]")
    (tmp_path / "bad.py").write_text("x = 1\nimport nothing")
    (tmp_path / "worse.py").write_text("x = 1\n\ndef (")
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path


def test_a_match_is_the_librarys(bots):
    (said,) = answers("match", f"{bots}/bots.py:first", "Easy", "--games", "30", "--seed", "5")
    result = ttt.match(lambda position: position.legal_moves[0], "easy", games=30, seed=5)
    names = ("wins", "draws", "losses", "score", "margin")
    assert said == {"games": 30, **{name: getattr(result, name) for name in names}}


def test_a_match_from_one_position_says_that_its_games_repeat(bots):
    bot = f"{bots}/bots.py:first"
    output = run("match", bot, bot, "--games", "99", "--start", "#moves=1")[1]
    assert "won 50, drawn 0, lost 50.\nScore: 50.0% ± 50.0%" in output
    assert "too little evidence to say who is better" in output
    assert output.endswith("only 1 differed.\n")


def test_a_clear_lead_is_named_whichever_player_has_it():
    for players in (("medium", "random"), ("random", "medium")):
        output = run("match", *players, "--game=connect4", "--games=30", "--seed=1")[1]
        assert output.endswith("medium is the stronger.\n")


def test_a_match_shows_progress_on_a_terminal():
    screen, terminal = pty.openpty()
    subprocess.run([*COMMAND, "match", "best", "best", "--games", "2"], stderr=terminal, check=True)
    assert b"1 of 2 games: won 0, drawn 1, lost 0" in os.read(screen, 1000)


@pytest.mark.parametrize(
    ("bot", "causes"),
    [
        (
            "bots.py:broken",
            ("broken, playing X", "Position.parse(", "IndexError", "helper.py, line 1"),
        ),
        ("bots.py:absent", ("no function 'absent'",)),
        ("bots.py", ("no function 'bot'",)),
        ("bad.py:bot", ("ModuleNotFoundError", "line 2")),
        ("worse.py:bot", ("SyntaxError", "line 3")),
        ("absent.py:bot", ("cannot read", "absent.py")),
    ],
)
def test_a_faulty_bot_gives_one_line(bots, bot, causes):
    status, _, error = run("match", f"{bots}/{bot}", "easy")
    assert (status, error.count("\n")) == (2, 1)
    assert [cause for cause in causes if cause not in error] == []


def test_a_game_in_the_terminal():
    typed = b"undo\n1\n5\nwhat\n\nundo\n1\n2\nhint\n6\n9\nUNDO\n7\nquit\n9\n"
    status, output, _ = run("play", "--seed", "1", stdin=typed)
    said = iter(output.splitlines())
    for words in (
        *("You are X, against medium", "no move to take back", "O plays 5", "Square 5 is taken"),
        *("Cannot read 'what'", " 1 | 2 | 3", "O plays 5", "O plays 3", "Try 7", "O plays 7"),
        *("O has won. The position: 152367", "game is over", " 7 | 8 | 9", "O plays 4"),
    ):
        assert any(words in line for line in said), words
    assert (status, "plays" in "".join(said)) == (0, False)


def test_as_o_the_computer_opens_and_the_end_of_input_ends_the_game():
    status, output, _ = run("play", "--game", "connect4", "--side", "o", "--player", "best")
    assert (status, "X plays 4." in output) == (0, True)


def test_adaptive_gets_harder_after_each_game_that_it_loses():
    won = b"new\n".join([b"3\n"] * 3)
    output = run("play", "1425", "--player", "adaptive", stdin=won)[1]
    assert re.findall(r"level (\d+) of 30", output) == ["3", "6"]
