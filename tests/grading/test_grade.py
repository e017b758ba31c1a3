"""`ttt.grade` and `ttt grade`."""

import dataclasses
import random
from pathlib import Path

import pytest

import ttt
from support.command import answers, run

DICE = "import random\ndef bot(at): return random.choice(at.legal_moves)"
# It fails in its own way in each of a few positions, and elsewhere plays its first move.
UNSTEADY = """
import os
def bot(at):
    if at.ply == 32:
        while True: pass
    if at.ply == 35:
        os._exit(1)
    if at.ply == 34:
        return 1 / 0
    return "0" if at.ply == 33 else at.legal_moves[0]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("dice.py").write_text(DICE)


def dice(position):
    return random.choice(position.legal_moves)


def test_a_bot_with_chance_gets_one_grade_in_the_library_and_the_command():
    state, grade = random.getstate(), ttt.grade(dice, "connect4")
    assert random.getstate() == state
    (said,) = answers("grade", "dice.py", "--game=connect4")
    assert said == dataclasses.asdict(grade) | {"name": "dice.py"}
    assert (grade.positions, grade.right) == (300, 300 - len(grade.misses))


def test_a_miss_is_a_move_that_changes_the_value_and_the_simplest_comes_first():
    misses = ttt.grade(dice, "classic").misses
    for miss in misses[::40]:
        position = ttt.Position.parse(miss.position)
        winner, moves = ttt.solve(position).winner, ttt.analyze(position).moves
        assert sorted(miss.better) == [move for move in moves if moves[move].winner == winner]
        assert miss.move not in miss.better
    assert "missed a win" in misses[0].reason
    assert ttt.solve(ttt.Position.parse(misses[0].position)).plies == 1


def test_perfect_play_gets_full_marks_and_one_slip_shows():
    def nearly(position):
        return "2" if position.diagram() == "X../.../..." else ttt.solve(position).move

    (miss,) = ttt.grade(nearly).misses
    assert (miss.position, miss.move, miss.better) == ("1", "2", ["5"])
    output = run("grade", "best")[1]
    assert "3,191 of 3,191 positions of classic: 100.0%" in output
    assert output.endswith("a bot without chance is perfect.\n")


def test_minimax_does_better_the_deeper_it_looks():
    grades = [ttt.grade(lambda at, n=n: ttt.minimax(at, n).move, "connect4") for n in (1, 3, 6)]
    assert grades[0].right < grades[1].right < grades[2].right


def test_a_fault_is_one_miss_and_the_rest_go_on():
    Path("unsteady.py").write_text(UNSTEADY)
    (said,) = answers("grade", "unsteady.py", "--game=connect4", "--time=0.05")
    steady = {miss.position for miss in ttt.grade(lambda at: at.legal_moves[0], "connect4").misses}
    causes = {32: "was late", 35: "exited", 34: "unsteady.py, line 9", 33: "not a legal move"}
    faults = [miss for miss in said["misses"] if len(miss["position"]) in causes]
    assert {len(miss["position"]) for miss in faults} == set(causes)
    for miss in faults:
        assert (miss["move"], causes[len(miss["position"])] in miss["reason"]) == (None, True)
    others = {miss["position"] for miss in said["misses"] if miss not in faults}
    assert others == {position for position in steady if len(position) not in causes}


def test_a_class_is_marked_in_one_table_whatever_its_files_do():
    Path("broken.py").write_text("def bot(")
    Path("endless.py").write_text("def bot(at):\n  while True: pass")
    status, output, _ = run("grade", "*.py", "medium", "--game=connect4", "--time=0.02")
    faults = {line.split()[0]: line.split()[-1] for line in output.splitlines()[3:7]}
    assert list(faults) == ["medium", "dice.py", "broken.py", "endless.py"]
    assert list(faults.values()) == ["0", "0", "300", "300"]
    assert (status, "broken.py did not load: SyntaxError" in output) == (0, True)
    assert "it was late" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("easy --game 6x5k4", "6x5k4 has no set of proven positions"),
        ("adaptive", "adaptive changes from game"),
        ("absent.py", "cannot read"),
    ],
)
def test_what_cannot_be_graded_is_refused(arguments, cause):
    status, output, error = run("grade", *arguments.split())
    assert (status, output, cause in error) == (2, "", True)
