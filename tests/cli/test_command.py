import json
import os
import pty
import signal
import subprocess
import sys

import pytest

import ttt

COMMAND = [sys.executable, "-m", "ttt"]


def run(*arguments, stdin=b""):
    done = subprocess.run([*COMMAND, *arguments], input=stdin, capture_output=True, timeout=60)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def answers(*arguments, stdin=b""):
    return [json.loads(line) for line in run(*arguments, "--json", stdin=stdin)[1].splitlines()]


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
        (["move", "--player", "me"], "--player"),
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
