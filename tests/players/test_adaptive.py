from itertools import accumulate
from random import Random
from statistics import mean

import pytest

import ttt
from support.games import random_position
from support.grid import Grid
from ttt import Meter, Rules
from ttt.meter import finish
from ttt.players.adaptive import HIGHEST, LOWEST, Level
from ttt.players.catalogue import decide


def levels(results):
    """The adaptive player is O."""
    outcomes = ({"w": "X", "l": "O", "d": "draw"}[result] for result in results)
    steps = accumulate(outcomes, lambda level, end: level.after(end, "O"), initial=Level())
    return [level.number for level in steps]


def test_it_starts_low_moves_fast_at_first_and_stays_on_its_scale():
    assert levels("wwwwwwww") == [LOWEST, 3, 6, 10, 15, 21, 28, HIGHEST, HIGHEST]
    assert levels("lld") == [LOWEST] * 4
    assert levels("wwwwddddlwlw")[-5:] == [15, 14, 15, 14, 15]


@pytest.mark.parametrize("player", ["random", "easy", "medium", "hard"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_match_becomes_even(player, seat):
    result = ttt.match(*(player, "adaptive")[:: -1 if seat else 1], games=100, seed=1)
    assert 0.4 <= ttt.MatchResult(result.games[10:]).score <= 0.6


def test_a_child_wins_half_of_the_first_six():
    assert mean(ttt.match("random", "adaptive", games=6, seed=n).wins for n in range(300)) >= 3


@pytest.mark.parametrize("game", ["classic", "connect4", "7x7k4"])
def test_only_the_lowest_levels_miss_a_win(game):
    rules, rng, missed = Rules.parse(game), Random(1), set()
    for level in range(LOWEST, HIGHEST + 1):
        tried = 0
        while tried < 4:
            position = random_position(rules, rng.randrange(4, min(rules.size - 1, 24)), rng)
            if wins := Grid.of(position).threats(position.turn):
                tried += 1
                square, _ = finish(decide(position, "adaptive", Meter(nodes=99), rng, level))
                missed |= {level} if square not in wins else set()
    assert min(missed) == LOWEST
    assert max(missed) < 8
