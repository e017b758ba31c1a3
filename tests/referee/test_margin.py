"""The quick form of the benchmark `margins`."""

from random import Random

import pytest

import ttt
from support import coverage
from support.coverage import KINDS, fixed_bot
from ttt.referee.games import play
from ttt.referee.schedule import Entrant, rounds
from ttt.referee.seats import Bot
from ttt.referee.standings import standings


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("edge", [0.5, 0.7, 0.95])
def test_the_margin_holds_the_truth_in_simulated_matches(kind, edge):
    for games in (2, 4, 10, 20, 100):
        covered, _ = coverage.simulated(KINDS[kind](edge), games, 1000, Random(games))
        assert covered >= 0.94, games


def test_the_margin_is_not_idle():
    result = ttt.match("random", "random", game="connect4", seed=1)
    assert 0.08 < result.margin <= 0.12


def test_equal_players_seldom_show_a_lead():
    assert coverage.covered_in_matches("random", "random", 0.5, "classic", 20, 200) >= 0.95


@pytest.mark.parametrize("games", [2, 3, 10, 41])
def test_the_margin_holds_the_truth_for_bots_without_chance(games):
    a, b = fixed_bot(1, 10), fixed_bot(2, 0)
    truth = coverage.true_score(a, b, "classic")
    assert coverage.covered_in_matches(a, b, truth, "classic", games, 50) >= 0.94


def test_a_game_that_is_merely_repeated_adds_no_evidence():
    a, b = fixed_bot(1, 10), fixed_bot(2, 0)
    for start, enough in ((ttt.Position(), 2), (None, 48)):
        short, long = (ttt.match(a, b, games=n, start=start, seed=1) for n in (enough, 5 * enough))
        assert long.margin == pytest.approx(short.margin)


def test_a_tournaments_margins_hold_the_truth_and_shrink_with_each_rival():
    ((covered, margin),) = coverage.covered_in_tournaments(8, "classic", [10], 15)
    assert (covered >= 0.94, margin < 0.15) == (True, True)


def test_rivals_that_share_their_openings_count_as_one():
    """Files that are alike get the same luck, though their helpers may make them play otherwise."""
    hero = Entrant("hero", "hero")
    seats = {Entrant(str(number), "same"): Bot(fixed_bot(number, 5)) for number in range(8)}
    seats[hero] = Bot(fixed_bot(99, 5))
    scheduled = rounds(list(seats), ttt.Rules.parse("connect4"), 4, 1)
    (row,) = standings([hero], [play(each, seats) for some in scheduled for each in some])
    assert (row.wins + row.draws + row.losses, row.margin >= 0.5) == (32, True)
