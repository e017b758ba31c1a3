from itertools import pairwise
from random import Random

import pytest

from support.games import random_position
from support.grid import Grid
from ttt import Meter, Position, Rules
from ttt.analysis.winning_line import LineFinder
from ttt.meter import finish


def played_out(position, winner, **options):
    line = LineFinder(position, winner, Meter(), {}, **options)
    finish(line.work())
    assert line.positions[-1].outcome == winner
    return line.positions


@pytest.mark.parametrize("game", ["classic", "misere", "4x4k3", "4x4k3g", "4x4k3m"])
def test_the_winner_hurries_and_the_loser_holds_out(game):
    rules, rng, shown = Rules.parse(game), Random(1), 0
    for _ in range(30):
        position = random_position(rules, rules.size - rng.randint(4, 8), rng)
        winner, moves = Grid.of(position).value
        if winner != "draw":
            assert len(played_out(position, winner, is_shortest=True)) == moves + 1
            shown += 1
    assert shown > 5


def test_connect_four_is_won_from_the_empty_board():
    assert len(played_out(Position.parse("", "connect4"), "X")) > 20


def test_a_hopeless_defender_in_gomoku_still_blocks():
    position = Position.parse("h8 a1 i8 a15 j9 o1 j10 o15", "gomoku")
    for before, after in pairwise(played_out(position, "X")):
        if before.turn == "O":
            grid = Grid.of(before)
            assert after.last_square in grid.threats("X") + grid.forks("X")
