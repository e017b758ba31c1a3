"""The checker itself: it passes every right answer, and no wrong one."""

import csv
import math
from random import Random
from types import ModuleType

import pytest

import ttt
from support.answers import PLAYOUT, RIGHT, SOFT, WRONG
from support.command import answers, run
from ttt.lessons import boards
from ttt.lessons.catalogue import LESSONS, check, starting_code
from ttt.textbook.number_tree import leaves, parse


def verdict(lesson, code):
    module = ModuleType("answer")
    exec(compile(code, "answer.py", "exec"), vars(module))
    return check(lesson, module, lambda file: file if file == "answer.py" else "")


def each_of(answers):
    return [(lesson, name) for lesson, some in answers.items() for name in some]


@pytest.mark.parametrize(("lesson", "name"), each_of(RIGHT))
def test_a_right_answer_passes(lesson, name):
    passed, reason, *_ = verdict(lesson, RIGHT[lesson][name])
    assert passed, reason


@pytest.mark.parametrize(("lesson", "name"), each_of(WRONG))
def test_a_wrong_answer_fails_and_its_slip_is_named(lesson, name):
    code, words = WRONG[lesson][name]
    found = verdict(lesson, code)
    assert not found.passed
    assert words in found.reason
    if found.searched:  # It is a small case.
        assert len(leaves(parse(found.searched.tree).tree)) <= (16 if lesson != "minimax" else 4)


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_starting_code_fails_and_a_passed_answer_becomes_a_bot_for_every_game(lesson):
    assert not verdict(lesson, starting_code(lesson)).passed
    module = {}
    exec(next(iter(RIGHT[lesson].values())) + LESSONS[lesson].as_bot.replace("200", "0"), module)
    for game in ttt.GAMES:
        position = ttt.Position(game)
        position = position.play(position.legal_moves[0])
        assert module["bot"](position) in position.legal_moves
    assert ttt.match(module["bot"], "random", games=20, seed=1).score > 0.5


def test_the_leaf_that_is_blamed_is_one_that_a_plain_alpha_beta_does_not_read():
    def search(tree, is_max, read, path=(), alpha=-math.inf, beta=math.inf):
        if not isinstance(tree, tuple):
            read.append(path)
            return tree
        for rank, child in enumerate(tree):
            value = search(child, not is_max, read, (*path, rank), alpha, beta)
            alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
            if alpha >= beta:
                break
        return alpha if is_max else beta

    cases = [verdict("alpha-beta", code) for code, _ in WRONG["alpha-beta"].values()]
    blamed = [each for each in cases if each.searched and each.searched.culprit]
    assert len(blamed) > 10
    for found in blamed:
        text, turn, read, _, culprit = found.searched
        search(parse(text).tree, turn == "X", due := [])
        assert (culprit in read, culprit in due) in ((True, False), (False, True))


def test_a_right_playout_fails_less_than_once_in_a_thousand():
    """The chance that each count is refused is added up exactly."""
    total = 0
    for game, moves, count in boards._PLAYOUTS[:-1]:
        for chance in boards._chances(ttt.Position.parse(moves, game)):
            refused = (at for at in range(count + 1) if boards._is_too_unlikely(at, count, chance))
            total += sum(
                math.comb(count, at) * chance**at * (1 - chance) ** (count - at) for at in refused
            )
    assert 0 < total < 1e-4
    # The chances that are published for a whole game of tic-tac-toe.
    assert boards._chances(ttt.Position()) == pytest.approx([737 / 1260, 121 / 420, 8 / 63])
    own = PLAYOUT.replace("import random", "import random as r\nrandom = r.Random({})")
    assert all(verdict("playout", own.format(Random(n).random())).passed for n in range(3))


def test_the_command_checks_a_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "right.py": "\ufeff" + SOFT.replace("\n", "\r\n"),
        "start.py": run("lesson", "alpha-beta")[1],
        "=loop.py": "def alpha_beta(*given):\n    while True: pass",
        "broken.py": "\ndef alpha_beta(",
        "exits.py": "import os; os._exit(3)",
    }
    for name, code in files.items():
        (tmp_path / name).write_bytes(code.encode())
    rows = answers("lesson", "alpha-beta", *files, "--time=1.5", "--csv=marks.csv")
    assert [(row["name"], row["passed"]) for row in rows] == [
        (at, at == "right.py") for at in files
    ]
    assert all("line 2" in row["reason"] for row in rows[2:4])
    sheet = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [row["passed"] for row in sheet] == ["yes", "no", "no", "no", "no"]
    assert sheet[2]["name"] == "'=loop.py"
    assert "The leaves that it read: none" in run("lesson", "alpha-beta", "start.py")[1]
    assert [run("lesson", *words)[0] for words in (["chess"], ["minimax", "gone.py"])] == [2, 2]
