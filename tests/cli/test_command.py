import json
import os
import pty
import re
import shlex
import signal
import subprocess
from random import Random

import pytest

import ttt
from support import writers
from support.command import COMMAND, answers, run
from ttt import Position
from ttt.cli.main import main
from ttt.puzzles.catalogue import daily


def test_json():
    (solved,) = answers("solve", "95872")
    assert list(solved) == ["winner", "plies", "move", "nodes", "seconds"]
    assert (solved["winner"], solved["plies"], solved["move"]) == ("O", 1, "3")
    assert answers("analyze", "152374")[0]["moves"] == {
        "6": {"winner": "draw", "plies": 3},
        "8": {"winner": "O", "plies": 2},
        "9": {"winner": "O", "plies": 2},
    }
    (moved,) = answers("move", "--game", "connect4", "--player", "mcts", "--nodes", "200")
    assert (list(moved), moved["nodes"]) == (["move", "reason", "nodes", "seconds"], 200)
    assert answers("stats") == [ttt.stats()]


def test_review():
    first, refused, flawless = answers("review", "-", stdin=b"14257\nX../.../...\n152374698\n")
    assert first["mistakes"][1] == {
        "number": 5,
        "move": "7",
        "better": ["3"],
        "before": "X",
        "after": "O",
    }
    assert "not a diagram" in refused["error"]
    assert (flawless["mistakes"], flawless["winners"]) == ([], ["draw"] * 10)


def test_a_finished_game_has_no_move():
    assert answers("move", "14253")[0]["move"] is None
    assert answers("analyze", "14253")[0]["moves"] == {}
    assert answers("solve", "14253")[0]["plies"] == 0


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["solve", "1", "5", "9", "3"], "X wins in 3 moves. Play 7."),
        (["solve", "---/-x-/---"], " 4 | X | 6"),
        (["solve", "--game", "gomoku", "--time", "0.01"], "unknown"),
        (["analyze", "--game", "misere"], "5  draw"),
        (["move", "1"], "O plays 5. Rule 3"),
        (["review", "1593748"], "Move 4 was the turning point: O played square 3"),
        (["review", "--game", "connect4", "--nodes", "1", "4444432561276"], "a longer --time"),
        (["stats"], "255,168"),
        (["--version"], ttt.__version__),
        (["--help"], "analyze"),
    ],
)
def test_words_for_people(arguments, expected):
    status, output, errors = run(*arguments)
    assert (status, errors) == (0, "")
    assert expected in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "11"], "square 1 is taken"),
        (["solve", "--game", "chess"], "unknown game"),
        (["solve", "--time", "nan"], "--time"),
        (["move", "--player", "me"], "unknown player 'me'"),
        ([], "command"),
    ],
)
def test_bad_input_gives_one_line_and_status_two(arguments, cause):
    status, output, errors = run(*arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bad_line_does_not_stop_the_rest(encoding):
    lines = f"1593\r\n\r\n11\r\n{'1' * 30_000}\r\nstart".encode(encoding)
    status, output, _ = run("solve", "--json", "-", stdin=lines)
    first, taken, long, last = map(json.loads, output.splitlines())
    assert (status, first["winner"], last["winner"]) == (2, "X", "draw")
    assert "taken" in taken["error"]
    assert "too long" in long["error"]


def test_one_seeded_generator_serves_the_whole_run():
    runs = [answers("move", "--seed", "1", "-", stdin=b"5\n" * 30) for _ in range(2)]
    first, second = ([answer["move"] for answer in each] for each in runs)
    assert first == second
    assert set(first) == set("1379")


def test_a_match_over_a_pipe_that_then_closes():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [*COMMAND, "move", "--json", "--player", "best", "-"], **pipes, text=True
    ) as engine:
        position = ttt.Position()
        while not position.outcome:
            print(position, file=engine.stdin, flush=True)
            position = position.play(json.loads(engine.stdout.readline())["move"])
        engine.stdout.close()
        print("start", file=engine.stdin, flush=True)
        assert (position.outcome, engine.stderr.read()) == ("draw", "")


def test_progress_on_a_terminal_and_a_quiet_interrupt():
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [*COMMAND, "solve", "--game", "gomoku", "--time", "60"],
        stderr=terminal,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a background job ignores it
    ) as search:
        shown = os.read(screen, 1000)
        search.send_signal(signal.SIGINT)
        assert search.wait() == 130
    assert b"Searching" in shown
    assert b"Traceback" not in os.read(screen, 10_000)


@pytest.mark.parametrize(
    "arguments",
    [["1", "--json", "5"], ["--json", "-|-|X/-|O|-/-|-|-"], ["--json", "a.org/#moves=15"]],
)
def test_a_position_may_stand_anywhere_and_begin_with_a_dash(arguments):
    assert json.loads(run("solve", *arguments)[1])["plies"] == 7


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_file_sets_the_game(encoding, tmp_path):
    file = tmp_path / "game.sgf"
    file.write_text("(;GM[4]PB[Zoë]\n;B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh])", encoding)
    assert answers("move", "--file", file)[0]["move"] in ("g8", "l8")
    status, _, error = run("move", "--file", file, "--game", "connect4")
    assert (status, error) == (2, "ttt: that is a game of gomoku, not of connect4\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_each_form_is_read_as_windows_saves_it_and_the_words_say_how(encoding, tmp_path, capsys):
    position, file = Position.parse("h8 i9 a1", "gomoku"), tmp_path / "saved"
    for writer in writers.OF_BOARDS + writers.OF_MOVES + writers.OF_GOMOKU:
        file.write_text(writer(position, Random(3)), encoding, newline="\r\n")
        assert main(["solve", "--nodes", "1", "--game", "gomoku", "--file", str(file)]) == 0
        said, board, _ = capsys.readouterr().out.split("\n\n")
        assert re.match("Read as .*: gomoku, 3 (moves|marks)", said)
        assert board == position.board()


@pytest.mark.parametrize(
    ("record", "encoding", "said"),
    [
        ("(;GM[4]CA[Shift_JIS];B[hh]C[可能];W[ig];B[gi])", "shift_jis", "gomoku, 3 moves"),
        ("(;GM[4]CA[Big5]PW[成功]SZ[19];B[hh])", "big5", "19x19k5, 1 move"),
        ("(;GM[4]CA[gb2312]PW[成]SZ[19];B[hh])", "utf-8", "19x19k5, 1 move"),
        ("(;GM[4]CA[unheard-of]PW[Zoë];B[hh])", "latin-1", "gomoku, 1 move"),
    ],
)
def test_an_sgf_file_is_decoded_as_it_says(record, encoding, said, tmp_path, capsys):
    (file := tmp_path / "game.sgf").write_text(record, encoding)
    assert main(["solve", "--nodes", "1", "--file", str(file)]) == 0
    assert said in capsys.readouterr().out


def test_a_diagram_on_several_lines_is_sent_to_file():
    diagram = b"XX.\nOO.\n...\n"
    assert all("--file -" in each["error"] for each in answers("solve", "-", stdin=diagram))
    assert answers("solve", "--file", "-", stdin=diagram)[0]["move"] == "3"


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("solve >/dev/full", "No space"),
        ("stats >&-", "output is closed"),
        ("solve - <&-", "input is closed"),
        ("solve --nodes 1" + "0" * 400, "too large"),
        ("solve --file /dev/zero", "too long"),
        ("solve --file /dev/null", "the file is empty"),
        ("solve --file /", "cannot read '/'"),
        ("solve 1 --file x", "not both"),
        ("solve 1 --fast", "unrecognized arguments: --fast"),
    ],
    ids=lambda value: value[:20],
)
def test_trouble_around_the_command_is_one_line(rest, cause):
    done = subprocess.run(
        f"{shlex.join(COMMAND)} {rest}", shell=True, stderr=subprocess.PIPE, text=True, timeout=60
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


def test_puzzles():
    listed = answers("puzzles")
    assert len(listed) >= 400
    assert list(listed[0])[:5] == ["id", "game", "moves", "solution", "plies"]
    first = listed[0]
    (solved,) = answers("solve", "--game", first["game"], first["moves"])
    assert (solved["move"], solved["plies"]) == (first["solution"], first["plies"])
    assert len(run("puzzles")[1].splitlines()) == len(listed)
    assert {puzzle["is_offered"] for puzzle in listed} == {True, False}


def test_defences_and_the_daily_puzzle():
    first, *others = answers("puzzles", "--defences")
    (values,) = answers("analyze", "--game", first["game"], first["moves"])
    drawn = [move for move, value in values["moves"].items() if value["winner"] == "draw"]
    assert drawn == [first["solution"]] and len(others) >= 99
    assert [at["id"] for at in answers("puzzles", "--daily", "2027-01-01")] == [daily(20_819).id]
    status, _, error = run("puzzles", "--daily", "2027-02-30")
    assert status == 2 and "a date such as" in error
