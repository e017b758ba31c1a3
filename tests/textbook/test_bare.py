"""The bare algorithm at the top of each file agrees with the one that is metered and drawn."""

from random import Random

import pytest

from support.games import random_position
from ttt import Meter, Rules
from ttt.meter import finish
from ttt.textbook.depth_first import best_score, depth_first
from ttt.textbook.mcts import Node, grow, uct
from ttt.textbook.minimax import alpha_beta, alpha_beta_score


def positions(game, plies):
    rng = Random(game)
    return [random_position(Rules.parse(game), plies, rng) for _ in range(20)]


def uneven_guess(position):
    return (position.x * 7 + position.o) % 11 - 5


@pytest.mark.parametrize("game", ["classic", "misere"])
def test_depth_first(game):
    for position in positions(game, 4):
        score = finish(depth_first(position, Meter()))
        assert best_score(position) == score == alpha_beta_score(position, 9, uneven_guess)


@pytest.mark.parametrize("depth", range(4))
def test_alpha_beta(depth):
    for position in positions("connect4", 13):
        score, _ = finish(alpha_beta(position, depth, uneven_guess, Meter(), cuts=None))
        assert alpha_beta_score(position, depth, uneven_guess) == score


def test_monte_carlo():
    (position, *_) = positions("classic", 2)
    bare, metered = Node(position), Node(position)
    grow(bare, 200, 1.4, Random(1), 9)
    finish(uct(metered, 200, 1.4, Random(1), Meter(), 9))
    counts = [[(at.move, at.visits, at.wins) for at in root.children] for root in (bare, metered)]
    assert counts[0] == counts[1]
    assert bare.visits == 200
