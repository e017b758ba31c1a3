from itertools import pairwise

import pytest

from ttt import GameError, IllegalMoveError, Position, Rules
from ttt.game.catalogue import GAMES


@pytest.mark.parametrize("name", [*GAMES, "6x5k4", "6x4k4g", "4x4k4m", "9x19k19gm", "20x20k5"])
def test_names_round_trip(name):
    assert Rules.parse(name).name == name
    assert Rules.parse(f" {name.upper()} ") == Rules.parse(name)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("chess", "unknown game 'chess'"),
        ("2x3k3", "from 3 to 20"),
        ("21x3k3", "from 3 to 20"),
        ("10x6k4g", "at most 9 columns"),
        ("4x3k5", "from 3 to 4"),
        ("4x4k2", "from 3 to 4"),
    ],
)
def test_impossible_games_are_refused(name, cause):
    with pytest.raises(GameError, match=cause):
        Rules.parse(name)


@pytest.mark.parametrize(
    ("game", "count"),
    [("classic", 8), ("4x4", 10), ("5x5", 28), ("connect4", 69), ("gomoku", 572), ("3x6k4", 9)],
)
def test_every_line_is_found_and_none_wraps(game, count):
    rules = Rules.parse(game)
    straight = set()
    for start in range(rules.size):
        for step in (1, rules.width - 1, rules.width, rules.width + 1):
            run = range(start, start + step * rules.line, step)
            turns = {b % rules.width - a % rules.width for a, b in pairwise(run)}
            if run[-1] < rules.size and turns in ({-1}, {0}, {1}):
                straight.add(sum(1 << square for square in run))
            if run[-1] < rules.size and not rules.gravity:
                # The same number of O marks, wherever, makes it X's turn.
                others = [square for square in range(rules.size) if square not in run]
                x, o = (sum(1 << at for at in part[: rules.line - 1]) for part in (run, others))
                wins = Position(rules, x, o).place(run[-1]).outcome == "X"
                assert wins == (x | 1 << run[-1] in straight)
    assert set(rules.lines) == straight
    assert len(rules.lines) == count


@pytest.mark.parametrize(
    ("game", "moves", "outcome"),
    [
        ("classic", "123456879", "X"),
        ("classic", "123546879", "draw"),
        ("misere", "14253", "O"),
        ("gomoku", "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8", "X"),
        ("connect4", "1212121", "X"),
    ],
)
def test_outcomes(game, moves, outcome):
    position = Position.parse(moves, game)
    assert position.outcome == outcome
    assert position.legal_moves == []


def test_a_full_column_is_not_legal():
    position = Position.parse("111111", "connect4")
    assert position.legal_moves == list("234567")
    assert position.play("2").ply == 7
    for move in "18":
        with pytest.raises(IllegalMoveError):
            position.play(move)


def test_positions_are_immutable_and_ignore_move_order():
    position = Position.parse("159")
    with pytest.raises(AttributeError):
        position.x = 0
    assert {position, Position.parse("951")} == {Position.parse("X../.O./..X")}


@pytest.mark.parametrize(("game", "moves"), [("classic", "14253"), ("connect4", "4453")])
def test_undo_retraces_a_game(game, moves):
    position = Position.parse(moves, game)
    for ply in reversed(range(len(moves))):
        position, expected = position.undo(), Position.parse(moves[:ply], game)
        assert (position, position.history) == (expected, expected.history)
    with pytest.raises(IllegalMoveError, match="no move to take back"):
        position.undo()


def test_a_named_board_goes_by_its_name():
    boards = {name: game.rules for name, game in GAMES.items() if ":" not in game.rules}
    assert [Rules.parse(board).name for board in boards.values()] == list(boards)
