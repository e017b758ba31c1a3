import csv
import json
import os
import signal
import subprocess
import time
from collections import Counter
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random

import pytest

import ttt
from support.command import COMMAND, answers, run
from support.grid import Grid
from ttt.bots import process
from ttt.bots.host import Terms
from ttt.bots.source import player_named
from ttt.games.lines import book
from ttt.library.openings import openings

SOUND = {
    "dice.py": "import random\ndef bot(at): return random.choice(list(set(at.legal_moves)))",
    "counting.py": "import itertools\nn = itertools.count()\n"
    "def bot(at): return at.legal_moves[next(n) % len(at.legal_moves)]",
    "noisy.py": "import os, sys\nprint('{')\ndef bot(at):\n"
    "  print('x' * 99999); os.write(2, b'!')\n"
    "  assert sys.stdin.read() == ''\n  return at.legal_moves[0]\n"
    "if __name__ == '__main__': raise SystemExit",
}
FAULTY = {
    "endless.py": ("def bot(at):\n  while True: pass", "it was late", "endless.py, line 2"),
    "asleep.py": ("import time\ndef bot(at): time.sleep(99)", "more than 0.1 s", "line 2"),
    "raises.py": ("def bot(at):\n\n  1 / 0", "ZeroDivisionError", "raises.py, line 3"),
    "exits.py": ("def bot(at): exit()", "it exited", "line 1"),
    "vanishes.py": ("import os\ndef bot(at): os._exit(3)", "exited, with status 3", "parse("),
    "crashes.py": ("import os\ndef bot(at): os.kill(os.getpid(), 11)", "signal 11", "parse("),
    "greedy.py": ("def bot(at): return bytes(3 * 10**9)", "ran out of memory", "line 1"),
    "illegal.py": ("def bot(at): return at.moves[0]", "is taken", "as move"),
    "silent.py": ("def bot(at): pass", "gave None", "parse("),
    "broken.py": ("\ndef bot(", "did not load: SyntaxError", "broken.py, line 2"),
    "nameless.py": ("def play(at): pass", "has no function 'bot'"),
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name, source in (SOUND | {name: source for name, (source, *_) in FAULTY.items()}).items():
        Path(tmp_path, name).write_text(source)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def tournament(*arguments):
    (found,) = answers("tournament", "--seed", "1", "--games", "2", "--time", "0.1", *arguments)
    return found


def test_each_fault_forfeits_and_changes_nothing_for_the_sound(folder):
    sound = [*SOUND, "hard"]
    alone = tournament(*sound, "--jobs", "1")
    found = tournament(*FAULTY, *sound, "--jobs", "3")
    assert [at for at in found["games"] if at["x"] in sound and at["o"] in sound] == alone["games"]
    assert not any(game["forfeit"] for game in alone["games"])
    for name, (_, *causes) in FAULTY.items():
        games = [at for at in found["games"] if name in (at["x"], at["o"])]
        assert len(games) == 2 * (len(FAULTY) + len(sound) - 1)
        for game in (at for at in games if at["x"] in sound or at["o"] in sound):
            assert game["winner"] == ("O" if game["x"] == name else "X")
            assert [cause for cause in (name, *causes) if cause not in game["forfeit"]] == []
    table = {row["name"]: row for row in found["standings"]}
    assert [row["score"] for row in table.values()] == sorted(at["score"] for at in table.values())[
        ::-1
    ]
    for name in ("broken.py", "nameless.py"):
        assert table[name]["forfeits"] == table[name]["losses"] == 28
    for name in sound:
        mine = [
            (at["winner"], "XO"[at["o"] == name]) for at in found["games"] if name in at.values()
        ]
        count = Counter(
            "draws" if won == "draw" else "wins" if won == me else "losses" for won, me in mine
        )
        assert {key: table[name][key] for key in count} == count


def test_a_bot_starts_afresh_after_a_forfeit(folder):
    Path("once.py").write_text(
        "calls = []\ndef bot(at):\n  calls.append(at)\n"
        "  assert len(calls) != 2\n  return at.legal_moves[0]"
    )
    games = tournament("once.py", "dice.py", "--games", "10", "--game", "connect4")["games"]
    assert all("AssertionError" in game["forfeit"] for game in games)


def test_each_opening_is_played_with_both_colours_and_links_replay(folder):
    games = tournament(
        "easy", "dice.py", "--games", "10", "--game", "connect4", "--url", "https://x.test/t/#old"
    )["games"]
    starts = [game["moves"][:4] for game in games]
    assert starts[::2] == starts[1::2]
    assert len(set(starts)) == 5
    assert [game["x"] for game in games] == ["easy", "dice.py"] * 5
    for game in games:
        assert game["link"].startswith("https://x.test/t/#game=connect4&")
        end = ttt.Position.parse(game["link"])
        assert (str(end), end.outcome) == (game["moves"], game["winner"])


def test_openings_are_undecided_where_there_are_any():
    for game in ("classic", "misere"):
        for opening in islice(openings(ttt.Rules.parse(game), Random(1)), 30):
            assert Grid.of(opening).value[0] == "draw"
    assert {book.winner(at) for at in islice(openings(book.RULES, Random(1)), 12)} == {"draw"}
    for game in ("ultimate", "gomoku", "4x4k3"):
        found = list(islice(openings(ttt.Rules.parse(game), Random(1)), 2))
        assert len(set(found)) == 2
        assert not any(opening.outcome for opening in found)


def test_the_report_and_the_spreadsheet(folder):
    Path("=1+1,é.py").write_text(SOUND["dice.py"])
    Path("games.csv").write_text("old\n" * 999)
    status, output, _ = run(
        "tournament", "=*.py", "--games=2", "raises.py", "best", "--csv", "games.csv"
    )
    assert status == 0
    assert "  3  raises.py      0      0      4         4    0.0% ± " in output
    assert "3 raises.py 0 0 - Each bot's first fault" in " ".join(output.split())
    assert output.count("ZeroDivisionError") == 1
    with Path("games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (len(rows), rows[0]["x"], rows[0]["link"][:6]) == (6, "'=1+1,é.py", "#game=")
    assert all(" " in row["moves"] for row in rows)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("easy", "at least two"),
        ("easy easy", "given twice"),
        ("easy absent.py --csv kept.csv", "cannot read 'absent.py'"),
        ("easy meduim", "unknown player 'meduim'"),
        ("--csv dice.py easy hard", "would overwrite dice.py"),
        ("easy hard --csv no/such.csv", "cannot write"),
        ("easy hard --games 9999999", "more than 1,000,000"),
    ],
)
def test_bad_input_is_refused_and_loses_nothing(folder, arguments, cause):
    Path("kept.csv").write_text("kept")
    status, output, error = run("tournament", *arguments.split())
    assert (status, output, error.count("\n"), cause in error) == (2, "", 1, True)
    assert (Path("kept.csv").read_text(), Path("dice.py").read_text()) == ("kept", SOUND["dice.py"])


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def test_ctrl_c_prints_the_standings_and_leaves_no_process(folder):
    os.mkfifo("told")
    Path("stuck.py").write_text(
        "import os, subprocess\ndef bot(at):\n  child = subprocess.Popen(['sleep', '99'])\n"
        "  with open('told', 'w') as told: print(os.getppid(), os.getpid(), child.pid, file=told)\n"
        "  while True: pass"
    )
    command = [*COMMAND, "tournament", "dice.py", "easy", "stuck.py", "--games=2", "--time=99"]
    with subprocess.Popen(
        [*command, "--jobs=1", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as running:
        pids = Path("told").read_text().split()
        assert len(pids) == 3
        os.killpg(running.pid, signal.SIGINT)
        output, error = running.communicate(timeout=30)
    assert (running.returncode, error, len(json.loads(output)["standings"])) == (130, b"", 3)
    deadline = time.monotonic() + 10  # the bot's own child has been killed, but not waited for
    while any(map(is_running, pids)):
        assert time.monotonic() < deadline


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\nwhile True: pass", r"did not load: it was late, .* \(slow.py, line 2\)"),
        ("def bot(at): return sum(range(10**12))", "playing X, failed at move 1 .* it was late"),
    ],
)
def test_an_endless_load_and_one_endless_operation_are_ended(folder, source, cause):
    Path("slow.py").write_text(source)
    terms = Terms("nowhere", seconds=0.01, load_seconds=0.3)
    with pytest.raises(process.BotFaultError, match=cause):  # noqa: SIM117
        with closing(process.BotProcess(player_named("slow.py"), terms, 1, "fork")) as bot:
            bot(ttt.Position())


def test_time_spent_waiting_for_the_processor_makes_nobody_late(folder):
    # Its clocks say that a move took three times its limit, of which it worked under one.
    Path("held_up.py").write_text(
        "import time\nnow = [0]\n"
        "time.perf_counter, time.process_time = lambda: now[0] * 3, lambda: now[0] * 0.9\n"
        "def bot(at):\n  now[0] += 1000\n  return at.legal_moves[0]"
    )
    terms = Terms("nowhere", seconds=1000)
    with closing(process.BotProcess(player_named("held_up.py"), terms, 1)) as bot:
        assert bot(ttt.Position()) == "1"
