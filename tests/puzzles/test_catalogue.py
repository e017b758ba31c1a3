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
RELEASED = [(418, "2f66c081ed6f81d3"), (662, "513da45a54ea4dab")]


def test_there_are_enough_of_every_game_and_grade_in_a_small_file():
    offered = [puzzle for puzzle in EVERY if puzzle.is_offered]
    wins = Counter(each.game for each in offered if each.length > 1 and not each.is_defence)
    defences = Counter(each.game for each in offered if each.is_defence)
    assert {*wins, *defences} == {
        "classic",
        "misere",
        "4x4",
        "5x5",
        "connect4",
        "gomoku",
        "ultimate",
        "reversi",
    }
    assert wins["connect4"] >= 120 and wins["ultimate"] >= 30 and wins["reversi"] == 60
    assert defences.total() >= 100 and defences["connect4"] >= 30
    assert min(sum(each.grade == at for each in offered) for at in GRADES) >= 30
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
        values = {str(at + 1): grid.value_of(at) for at in grid.moves}
        value = values.pop(puzzle.solution)
        winners = {winner for winner, _ in values.values()}
        if puzzle.is_defence:
            assert value[0] == "draw" and winners == {RIVAL[grid.turn]}, puzzle
            assert max(plies for _, plies in values.values()) == puzzle.plies, puzzle
        else:
            assert value == (grid.turn, puzzle.plies) and grid.turn not in winners, puzzle


def test_one_on_offer_has_a_real_choice():
    for puzzle in (each for each in EVERY if each.is_offered and each.length > 1):
        position = puzzle.position
        assert len(position.legal_moves) >= 4 and puzzle.lure != puzzle.solution, puzzle
        after = position.play(puzzle.lure)
        assert after.turn not in {after.play(move).outcome for move in after.legal_moves}, puzzle


def test_a_sample_of_the_rest_is_proven():
    games = ("4x4", "5x5", "connect4", "gomoku", "ultimate", "reversi")
    sample = [one for game in games for one in [at for at in EVERY if at.game == game][::18]]
    assert [puzzle for puzzle in sample if not holds(puzzle)] == []
    assert {puzzle.game for puzzle in sample} == set(games)


def test_each_idea_is_true_of_the_first_move():
    for puzzle in (each for each in EVERY if each.game not in ("ultimate", "reversi")):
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
            case "defence":
                assert grid.line_loses or not grid.threats(RIVAL[me])
            case _:
                assert (puzzle.idea == "trap") == grid.line_loses


def test_a_send_binds_the_reply_to_one_board():
    sends = [puzzle for puzzle in EVERY if puzzle.idea == "send"]
    for puzzle in sends:
        replies = puzzle.position.play(puzzle.solution).legal_moves
        assert len({("abcdefghi".index(x) // 3, (int(y) - 1) // 3) for x, y in replies}) == 1
    assert sends


def test_the_obvious_move_mostly_fails():
    longer = [puzzle for puzzle in EVERY if puzzle.length > 1 and puzzle.is_offered]
    found = sum(
        ttt.choose(each.position, "medium", seed=1).move == each.solution for each in longer
    )
    assert found < len(longer) / 2


def test_a_new_puzzle_shifts_no_date(monkeypatch):
    days = [daily(20_800 + day) for day in range(400)]
    more = {**puzzles(), "9999": days[0]._replace(id="9999")}
    monkeypatch.setattr(catalogue, "puzzles", lambda: more)
    catalogue._dailies.cache_clear()
    assert [daily(20_800 + day) for day in range(400)] == days


def test_no_daily_puzzle_comes_back_within_half_a_year():
    days = [daily(20_800 + day) for day in range(183)]
    assert len(set(days)) == len(days) and all(puzzle.is_offered for puzzle in days)
    assert len({puzzle.game for puzzle in days[:14]}) >= 3
