"""A bot's file runs as `python bot.py` would, in every command."""

import random
from pathlib import Path

import pytest

import ttt
from support.command import answers, run

USES_HELPER = "import helper\ndef bot(at): return helper.pick(at)"
FIRST = "def bot(at): return at.legal_moves[0]"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(sources):
        for name, source in sources.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(source)

    return write


def test_each_bot_has_its_own_helper(files):
    files(
        {
            "a/bot.py": USES_HELPER,
            "b/bot.py": USES_HELPER,
            "a/helper.py": "import ttt\ndef pick(at): return ttt.choose(at, 'best').move",
            "b/helper.py": "def pick(at): return at.legal_moves[0]",
        }
    )
    (said,) = answers("match", "b/bot.py:bot", "a/bot.py", "--games=2", "--start=start")
    assert said["losses"] == 2
    (found,) = answers("tournament", "b/bot.py", "a/bot.py", "--games=10", "--seed=1")
    assert [(row["name"], row["losses"] > 0) for row in found["standings"]] == [
        ("a/bot.py", False),
        ("b/bot.py", True),
    ]


def test_a_file_beside_it_hides_a_module_that_the_command_has_loaded(files):
    source = "import json, os, csv\ndef bot(at): return json.MOVE if os.sep and csv.reader else 0"
    files({"a/bot.py": source, "a/json.py": "MOVE = 7", "a/os.py": "1 / 0", "a/csv/data.txt": ""})
    assert answers("move", "--player", "a/bot.py")[0]["move"] == "7"


def test_a_seed_repeats_what_is_drawn_while_it_loads(files):
    files({"My Bot.py": "import random\nprint(random.random())\n" + FIRST})
    for command in (["match", "easy", "My Bot.py", "--games=1"], ["move", "--player", "My Bot.py"]):
        drawn = [run(*command, "--seed", seed)[1].split()[0] for seed in "112"]
        assert float(drawn[0]) == float(drawn[1]) != float(drawn[2])


def test_a_seeded_match_with_a_random_bot_is_the_librarys(files):
    files({"dice.py": "import random\ndef bot(at): return random.choice(at.legal_moves)"})
    (said,) = answers("match", "easy", "dice.py", "--seed", "3", "--games", "200")
    result = ttt.match("easy", lambda at: random.choice(at.legal_moves), seed=3, games=200)
    assert (said["wins"], said["draws"]) == (result.wins, result.draws)


def test_a_bot_can_pickle_its_own_class_and_read_what_python_pickled(files):
    source = (
        "import pickle\nclass Move: text = '9'\nsaved = pickle.loads(b'c__main__\\nMove\\n.')\n"
        "def bot(at): return pickle.loads(pickle.dumps(saved())).text"
    )
    files({"bot.py": source})
    assert answers("move", "--player", "bot.py")[0]["move"] == "9"


def test_a_syntax_error_in_a_helper_names_the_helper(files):
    files({"a/bot.py": USES_HELPER, "a/helper.py": "\n\ndef pick("})
    status, _, error = run("match", "a/bot.py", "easy")
    assert (status, error.endswith("(a/helper.py, line 3)\n")) == (2, True)


@pytest.mark.parametrize("command", ["match easy bot.py", "move --player bot.py"])
def test_a_time_that_is_given_holds_for_a_bot(files, command):
    files({"bot.py": "def bot(at):\n  while True: pass"})
    status, _, error = run(*command.split(), "--time=0.05")
    assert (status, error.endswith("more than 0.05 s (bot.py, line 2)\n")) == (2, True)


@pytest.mark.parametrize("folder", [".", "bots"])
def test_no_entrant_hides_a_module_from_another_or_from_itself(files, folder):
    dice = "import random, statistics\ndef bot(at): return random.choice(at.legal_moves)"
    uses_entrant = "import ann\ndef bot(at): return ann.bot(at)"
    sources = {"random": dice, "statistics": "1 / 0", "ann": dice, "bob": uses_entrant}
    files({f"{folder}/{name}.py": source for name, source in sources.items()})
    (found,) = answers("tournament", f"{folder}/*.py", "--games=2")
    forfeits = {Path(row["name"]).stem: row["forfeits"] for row in found["standings"]}
    assert forfeits == {"random": 0, "statistics": 6, "ann": 0, "bob": 0}


def test_a_bot_runs_in_its_own_folder_and_may_use_a_pool(files):
    source = (
        "import multiprocessing\nINDEX = int(open('index.txt').read())\n"
        "def same(move): return move\ndef bot(at):\n"
        "  with multiprocessing.Pool(1) as pool: return pool.map(same, at.legal_moves)[INDEX]"
    )
    files({"a/bot.py": source, "a/index.txt": "0", "b/bot.py": source, "b/index.txt": "-1"})
    assert answers("match", "a/bot.py", "b/bot.py", "--games=2")[0]["games"] == 2
    (found,) = answers("tournament", "*/bot.py", "--games=2", "--time=20")
    assert [game["forfeit"] for game in found["games"]] == [None, None]


# As NumPy does, this takes the seed of a new generator from `secrets`.
NUMPY = """
import random as base, secrets, types
generator = base.Random(secrets.randbits(128))
random = types.SimpleNamespace(seed=generator.seed, choice=generator.choice)
at_load = generator.random()
"""


def test_a_seed_repeats_sets_searches_and_numpy(files):
    source = (
        "import numpy, ttt\ndef bot(at):\n  moves = list(set(at.legal_moves))\n"
        "  print(moves, ttt.mcts(at, 3).move, numpy.random.choice(moves), numpy.at_load)\n"
        "  return moves[0]"
    )
    files({"a/bot.py": source, "a/numpy.py": NUMPY})
    once, again = (run("match", "a/bot.py", "easy", "--games=4", "--seed=1") for _ in "12")
    assert (once[0], once) == (0, again)


def test_no_character_fails_on_a_terminal_that_lacks_it(files, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    source = "import sys\nprint('→')\nprint('→', file=sys.stderr)\n" + FIRST
    Path("Łukasz.py").write_text(source, encoding="utf-8")
    for command in ("match", "tournament"):
        status, output, _ = run(command, "Łukasz.py", "easy", "--games=2")
        assert (status, "\\u0141ukasz.py" in output, "fault" in output) == (0, True, False)


def test_move_and_play_keep_their_input_from_the_bot(files):
    files({"bot.py": "import sys\nprint('hello', sys.stdin.read())\n" + FIRST})
    moves = answers("move", "--player", "bot.py", "-", stdin=b"1\n123\nO../.X./...\n14253\n")
    assert [each["move"] for each in moves] == ["2", "4", "2", None]
    status, output, _ = run("play", "--player", "bot.py", stdin=b"5\nundo\n1\n5\n9\n")
    assert (status, "X has won. The position: 12539" in output) == (0, True)


def test_a_bot_ends_as_a_program_does(files):
    files(
        {
            "bot.py": "import atexit\nlog = open('log', 'w')\natexit.register(log.write, 'kept')\n"
            + FIRST
        }
    )
    run("match", "bot.py", "easy", "--games=1")
    assert Path("log").read_text() == "kept"
