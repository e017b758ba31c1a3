import gzip
import hashlib
from collections import Counter
from pathlib import Path

import pytest

import ttt
from support.grid import RIVAL, Grid
from support.puzzles import holds
from ttt.puzzles import catalogue
from ttt.puzzles.catalogue import GRADES, daily, puzzles

EVERY = list(puzzles().values())
# How many were released, and their digest. Add to this list; never change an entry.
RELEASED = [(418, "2f66c081ed6f81d3")]


def test_there_are_enough_of_every_game_and_grade_in_a_small_file():
    assert len(EVERY) >= 400
    games = Counter(puzzle.game for puzzle in EVERY)
    assert games.keys() == {"classic", "misere", "5x5", "connect4", "gomoku"}
    assert min(*games.values(), *(sum(each.grade == at for each in EVERY) for at in GRADES)) >= 30
    data = Path(catalogue.__file__).with_name(catalogue.FILE_NAME).read_bytes()
    assert len(gzip.compress(data)) <= 20_000


@pytest.mark.parametrize(("count", "digest"), RELEASED)
def test_an_id_keeps_its_meaning(count, digest):
    meanings = " ".join(f"{each.id} {each.game} {each.moves}" for each in EVERY[:count])
    assert hashlib.sha256(meanings.encode()).hexdigest()[:16] == digest


def test_none_is_a_mirror_image_of_another():
    def images(puzzle):
        rows = puzzle.position.rows
        for _ in range(1 if puzzle.game == "connect4" else 4):
            yield from (rows, tuple(row[::-1] for row in rows))
            rows = tuple(map("".join, zip(*rows[::-1], strict=True)))

    assert len({(puzzle.game, min(images(puzzle))) for puzzle in EVERY}) == len(EVERY)


def test_those_on_nine_squares_agree_with_plain_search():
    for puzzle in (each for each in EVERY if each.game in ("classic", "misere")):
        grid = Grid.of(puzzle.position)
        wins = {str(at + 1): grid.value_of(at) for at in grid.moves}
        wins = {move: plies for move, (winner, plies) in wins.items() if winner == grid.turn}
        assert wins == {puzzle.solution: puzzle.plies}, puzzle


def test_a_sample_of_the_rest_is_proven():
    sample = [each for each in EVERY if each.game not in ("classic", "misere")][::12]
    assert [puzzle for puzzle in sample if not holds(puzzle)] == []
    assert {puzzle.game for puzzle in sample} == {"5x5", "connect4", "gomoku"}


def test_each_idea_is_true_of_the_first_move():
    for puzzle in EVERY:
        grid, after = Grid.of(puzzle.position), puzzle.position.play(puzzle.solution)
        me, then = grid.turn, Grid.of(after)
        made = [] if after.outcome else then.threats(me)
        match puzzle.idea:
            case "line":
                assert after.outcome == me
            case "fork":
                assert len(made) > 1
            case "chain":
                assert len(made) == 1 and puzzle.length > 2
            case "stack":
                assert len(made) == 1 and grid.drops
                assert puzzle.length > 2 or then.completes(made[0] - grid.width, me)
            case "three":
                assert not made and then.forks(me)
            case "quiet":
                assert not made and not grid.threats(RIVAL[me])
            case _:
                assert (puzzle.idea == "trap") == grid.line_loses


def test_the_obvious_move_mostly_fails():
    longer = [puzzle for puzzle in EVERY if puzzle.length > 1]
    found = sum(
        ttt.choose(each.position, "medium", seed=1).move == each.solution for each in longer
    )
    assert found < len(longer) / 2


def test_no_daily_puzzle_comes_back_within_half_a_year():
    days = [daily(20_800 + day) for day in range(183)]
    assert len(set(days)) == len(days)
    assert len({puzzle.game for puzzle in days[:14]}) >= 3
