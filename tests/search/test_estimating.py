from random import Random

import pytest
from hypothesis import given, settings

import ttt
from support.games import lookahead_of, random_position
from support.reference import endgames, remembered_value
from ttt import Meter, Position, Rules
from ttt.games.filling import monte_carlo
from ttt.games.lines.random_games import InARow
from ttt.meter import finish, within


@settings(max_examples=150)
@given(endgames(most_empty=6))
def test_minimax_to_the_end_keeps_the_value(position):
    minimax = lookahead_of(position, Meter())
    finish(minimax.deepen())
    after = position.place(minimax.ranking[0])
    assert remembered_value(after)[0] == remembered_value(position)[0]


@settings(max_examples=150)
@given(endgames(most_empty=6))
def test_mcts_proves_the_true_result(position):
    tree = InARow(position, Meter(), Random(1))
    finish(tree.grow())
    winner = remembered_value(position)[0]
    assert tree.root.proven == {position.turn: monte_carlo.LOSS, "draw": monte_carlo.DRAW}.get(
        winner, monte_carlo.WIN
    )
    assert remembered_value(position.place(tree.best().square))[0] == winner


def test_mcts_does_not_count_a_draw_as_a_loss():
    position = Position.parse("152")
    assert {ttt.choose(position, "mcts", nodes=300, seed=seed).move for seed in range(50)} == {"3"}


def test_a_full_tree_stops_growing_and_goes_on_counting(monkeypatch):
    monkeypatch.setattr(monte_carlo, "_MAX_WORDS", 4000)
    meter = Meter(nodes=3000)
    tree = InARow(Position.parse("", "connect4"), meter, Random(1))
    finish(within(tree.grow(), meter))

    def size(node):
        return 1 + sum(map(size, node.children))

    assert size(tree.root) <= 101
    assert tree.root.visits == meter.nodes == 3000


def test_gomoku_sees_threes_and_fours():
    open_three = Position.parse("h8 a1 h9 a3 h10", "gomoku")
    assert ttt.choose(open_three, "best", nodes=3000).move in ("h7", "h11")
    double_three = Position.parse("h8 a1 h9 a3 i7 a5 j7 o15", "gomoku")
    assert ttt.solve(double_three, nodes=3000).winner == "X"


@pytest.mark.parametrize("game", ["connect4", "gomoku", "7x7k4m"])
@pytest.mark.parametrize("player", ["hard", "best", "mcts"])
def test_searches_repeat_under_a_node_budget_and_obey_a_clock(game, player):
    position = random_position(Rules.parse(game), 9, Random(2))
    first, second = (ttt.choose(position, player, nodes=1500, seed=1) for _ in range(2))
    assert (first.move, first.reason, first.nodes) == (second.move, second.reason, second.nodes)
    assert first.nodes <= 1500

    now = 0.0
    meter = Meter(seconds=1, clock=lambda: now)
    for slices, _ in enumerate(ttt.choosing(position, player, meter, Random(1)), 1):
        now = slices / 20
        assert meter.nodes <= 40 * slices
    assert now <= 1


@pytest.mark.parametrize("player", ["easy", "medium", "hard", "best", "mcts"])
@pytest.mark.parametrize("game", ["classic", "5x5", "connect4", "gomoku", "5x5k4gm"])
def test_with_no_time_at_all_the_move_is_still_legal(game, player):
    position = random_position(Rules.parse(game), 3, Random(1))
    assert ttt.choose(position, player, seconds=1e-9).move in position.legal_moves
