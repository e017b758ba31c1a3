"""However a command ends, its processes end. However busy the machine, no bot is late for that."""

import csv
import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from support.command import COMMAND
from ttt.bots.files import players_named
from ttt.bots.host import Terms
from ttt.bots.processes import Processes
from ttt.bots.seat import ProcessSeat
from ttt.bots.stopwatch import Reading, Stopwatch
from ttt.game.position import Position
from ttt.referee.faults import LateError, LoadError

# It plays for a few games. Then it starts a process of its own, says so, and never returns.
STUCK = """
import os, subprocess
moves = []
def bot(at):
    moves.append(at)
    if len(moves) < 12:
        return at.legal_moves[0]
    child = subprocess.Popen(["sleep", "99"])
    with open("told", "w") as told:
        print(os.getpid(), child.pid, file=told)
    while True:
        pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("PYTHONHASHSEED", "PYTHONSAFEPATH"):  # `Processes` sets these.
        monkeypatch.setenv(name, "")
    os.mkfifo("told")
    Path("stuck.py").write_text(STUCK)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def ended_by(number, *arguments):
    """Send a signal once the bot is stuck, and wait until the bot and its child have gone."""
    with subprocess.Popen(
        [*COMMAND, *arguments, "--time=99", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: [
            signal.signal(each, signal.SIG_DFL) for each in (signal.SIGINT, signal.SIGHUP)
        ],
    ) as running:
        pids = Path("told").read_text().split()
        os.killpg(running.pid, number)
        output, error = running.communicate(timeout=30)
    deadline = time.monotonic() + 10
    while any(map(is_running, pids)):
        assert time.monotonic() < deadline
    assert (len(pids), error) in ((2, b""), (2, b"ttt: stopped before stuck.py had a grade\n"))
    return running.returncode, output


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_a_tournament_that_is_ended_keeps_its_games_and_blames_nobody(number):
    status, output = ended_by(number, "tournament", "easy", "stuck.py", "--csv=games.csv")
    with Path("games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (len(rows) >= 2, {row["forfeit"] for row in rows}) == (True, {""})
    if number != signal.SIGKILL:
        assert (status, len(json.loads(output)["games"])) == (130, len(rows))


def test_ctrl_c_reports_the_pairs_of_a_match_and_the_grades_that_were_finished():
    status, output = ended_by(signal.SIGINT, "match", "easy", "stuck.py")
    assert (status, json.loads(output)["games"] in range(2, 12, 2)) == (130, True)
    graded = "grade", "easy", "stuck.py", "--game=4x4", "--jobs=1"
    status, output = ended_by(signal.SIGINT, *graded)
    assert (status, json.loads(output)["name"]) == (130, "easy")


def test_one_endless_operation_is_ended():
    Path("slow.py").write_text("def bot(at): return sum(range(10**12))")
    (bot,) = players_named(["slow.py"])
    with Processes() as processes, pytest.raises(LateError):
        ProcessSeat(bot, Terms("nowhere", 0.01), "", processes).move(Position(), "")


def test_an_endless_load_is_ended():
    Path("slow.py").write_text("\nwhile True: pass")
    (bot,), terms = players_named(["slow.py"]), Terms("nowhere", 0.01, least_load_seconds=0.2)
    with Processes() as processes, pytest.raises(LoadError, match=r"it was late.*line=2"):
        ProcessSeat(bot, terms, "", processes).load()


@pytest.mark.parametrize(
    ("worked", "waited", "is_late"), [(0.9, 9, False), (1.1, 8.9, True), (0.1, 8, True)]
)
def test_a_bot_is_charged_for_work_and_sleep_but_not_for_waiting(
    monkeypatch, worked, waited, is_late
):
    began = Reading(time.perf_counter() - 10, 0, 0)
    monkeypatch.setattr(Stopwatch, "read", lambda _: Reading(began.passed + 10, worked, waited))
    assert Stopwatch().is_over(1, began) == is_late


def test_many_jobs_on_one_core_make_nobody_late():
    for number in range(5):
        Path(f"bot{number}.py").write_text(
            f"import time\ndef bot(at):  # {number}\n  end = time.process_time() + 0.01\n"
            "  while time.process_time() < end: pass\n  return at.legal_moves[0]"
        )
    done = subprocess.run(
        [*COMMAND, "tournament", "bot*.py", "--games=2", "--time=0.03", "--jobs=10", "--json"],
        capture_output=True,
        preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]),
    )
    assert [game["forfeit"] for game in json.loads(done.stdout)["games"]] == [None] * 20
