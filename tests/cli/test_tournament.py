import csv
from collections import Counter
from pathlib import Path

import pytest

import ttt
from support.command import answers, run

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
    "illegal.py": ("def bot(at): return at.moves[0]", "is taken", "at move"),
    "silent.py": ("def bot(at): pass", "returned None", "parse("),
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
    found = tournament(*FAULTY, *sound, "--jobs", "8")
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
        assert table[name]["forfeits"] == table[name]["losses"] == 2 * (len(table) - 1)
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
        "  assert len(calls) != 1\n  return at.legal_moves[0]"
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
    assert [game["x"] for game in games] == ["dice.py", "easy"] * 5
    for game in games:
        assert game["link"].startswith("https://x.test/t/#game=connect4&")
        end = ttt.Position.parse(game["link"])
        assert (str(end), end.outcome) == (game["moves"], game["winner"])


def test_rank_depends_on_no_name_order_or_number_of_jobs(folder):
    def figures(found, name):
        (row,) = (row for row in found["standings"] if row["name"] == name)
        return row | {"name": ""}

    Path("aaa.py").write_text(SOUND["dice.py"].replace("\n", "\r\n"))
    options = "--game=connect4", "--games=4"
    once = tournament("dice.py", "counting.py", "easy", "random", *options, "--jobs=1")
    again = tournament("random", "easy", "counting.py", "aaa.py", *options, "--jobs=5")
    assert figures(once, "dice.py") == figures(again, "aaa.py")
    for name in ("counting.py", "easy", "random"):
        assert figures(once, name) == figures(again, name)


@pytest.mark.parametrize(("source", "games"), [("dice.py", 1), ("noisy.py", 3)])
def test_copies_of_one_bot_are_level_also_with_an_odd_number_of_games(folder, source, games):
    for name in "abcd":
        Path(f"copy_{name}.py").write_text(SOUND[source])
    found = tournament("copy_*.py", "easy", f"--games={games}", "--game=connect4")
    copies = [row | {"name": ""} for row in found["standings"] if row["name"] != "easy"]
    assert copies == copies[:1] * 4
    assert Counter(at["x"] for at in found["games"]) == Counter(at["o"] for at in found["games"])


def test_the_standings_of_a_large_class_fit_the_screen_and_share_places(folder):
    for number in range(18):
        Path(f"student_{number}.py").write_text("def bot(")
    output = run("tournament", "student_*.py", "--games=2")[1].partition("Each bot's first")[0]
    assert max(map(len, output.splitlines())) <= 80
    assert output.count("\n  1  student_") == 18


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
        ("easy adaptive", "adaptive changes from game"),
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
