from itertools import islice
from random import Random

import ttt
from support.grid import Grid
from ttt.games.lines import book
from ttt.referee.openings import openings


def some(game, count):
    return list(islice(openings(ttt.Rules.parse(game), Random(1)), count))


def test_openings_are_undecided_where_there_are_any():
    for game in ("classic", "misere"):
        assert {Grid.of(opening).value[0] for opening in some(game, 60)} == {"draw"}
    assert {book.winner(opening) for opening in some("connect4", 12)} == {"draw"}
    for game in ("ultimate", "gomoku", "4x4k3"):
        assert len({opening for opening in some(game, 2) if not opening.outcome}) == 2


def test_all_of_a_small_games_openings_come_before_any_comes_again():
    found = some("classic", 48)
    assert (len(set(found)), found[:24]) == (24, found[24:])
