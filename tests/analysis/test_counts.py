from fractions import Fraction
from itertools import islice

import pytest

import ttt
from ttt.analysis import scale
from ttt.analysis.counts import layers


def test_the_published_counts():
    assert ttt.stats() == {
        "games": 255_168,
        "x_wins": 131_184,
        "o_wins": 77_904,
        "draws": 46_080,
        "games_by_length": {"5": 1440, "6": 5328, "7": 47_952, "8": 72_576, "9": 127_872},
        "games_up_to_symmetry": 26_830,
        "arrangements": 362_880,
        "positions": 5478,
        "positions_up_to_symmetry": 765,
        "finished_boards": 958,
        "finished_boards_up_to_symmetry": 138,
        "tree_nodes": 549_946,
    }


def test_random_against_random():
    chances = {"X": 0, "O": 0, "draw": 0}
    orders = 1
    for ply, layer in enumerate(layers(ttt.Rules())):
        for position, ways in layer.items():
            if position.outcome:
                chances[position.outcome] += Fraction(ways, orders)
        orders *= 9 - ply
    assert chances == {"X": Fraction(737, 1260), "O": Fraction(121, 420), "draw": Fraction(8, 63)}


def test_connect_four_positions():
    counts = map(len, islice(layers(ttt.Rules.parse("connect4")), 8))
    assert list(counts) == [1, 7, 49, 238, 1120, 4263, 16_422, 54_859]


def test_the_cost_of_larger_games():
    assert [scale.power_of_ten(game.log_times_longer) for game in scale.LARGER_GAMES] == [
        "1.80 × 10¹⁶",
        "3.81 × 10⁵²",
        "1.77 × 10⁶⁴",
        "1.28 × 10¹¹⁸",
        "1.87 × 10³⁵⁴",
    ]


@pytest.mark.parametrize(
    ("log_seconds", "words"),
    [
        (-5, "less than a millisecond"),
        (0, "1 second"),
        (4, "3 hours"),
        (14, "3 million years"),
        (20, "230 times the age of the universe"),
    ],
)
def test_durations(log_seconds, words):
    assert scale.duration(log_seconds) == words
