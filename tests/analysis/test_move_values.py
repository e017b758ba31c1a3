import pytest

import ttt
from ttt import Meter, Position
from ttt.analysis.move_values import MoveValues, games_from
from ttt.meter import finish, within
from ttt.search.values import Estimate, Proven


def test_move_values_are_estimates_until_proven():
    position, meter = Position.parse("h8 a1 h9 a3 h10 a5", "gomoku"), Meter(nodes=6000)
    values = MoveValues(position, meter)
    finish(within(values.work(), meter))
    found = values.so_far()
    assert set(found) == set(position.legal_squares)
    assert found[position.play("h11").last_square] == Proven("X", 3)
    assert any(isinstance(value, Estimate) for value in found.values())


def test_the_games_from_the_start_split_as_published():
    assert finish(games_from(Position(), Meter())) == (131_184, 77_904, 46_080)


@pytest.mark.parametrize("moves", ["44443256", "4444325644"])
def test_the_book_answers_for_the_position_itself(moves):
    position = Position.parse(moves, "connect4")
    assert ttt.solve(position, nodes=1).winner == "O"
    values = MoveValues(position, Meter())
    next(values.work())
    assert [value.winner for value in values.so_far().values()] == ["O"] * len(position.legal_moves)


def test_a_move_that_is_not_proven_says_so():
    position = Position.parse("4444432561", "connect4")
    solution = ttt.solve(position, nodes=1)
    assert (solution.winner != "unknown", solution.move_is_guess) == (True, True)
