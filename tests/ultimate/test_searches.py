"""What is proven in Ultimate's endings is what plain search finds."""

from random import Random

import pytest

import ttt
from support.games import engine, play_game, ultimate_ending
from support.ultimate import Nested, UltimateChecker, value
from ttt import Meter, Position
from ttt.analysis.review import Reviewer
from ttt.game.position import positions_up_to
from ttt.games.ultimate import evaluation, guided
from ttt.meter import finish
from ttt.search.values import Proven
from ttt.textbook.depth_first import depth_first

ENDINGS = [ultimate_ending(5 + number % 7, Random(number)) for number in range(49)]


def test_every_moves_winner_and_distance():
    winners = set()
    for position in ENDINGS:
        plain, found = Nested.of(position), ttt.analyze(position, nodes=10**6).moves
        for square, move in zip(position.legal_squares, position.legal_moves, strict=True):
            assert (found[move].winner, found[move].plies) == plain.value_of(square), position
        solved = ttt.solve(position, nodes=10**6)
        assert (solved.winner, solved.plies) == value(plain)
        winners.add(solved.winner)
    assert winners == {"X", "O", "draw"}


def test_the_textbooks_depth_first_search_agrees():
    for position in ENDINGS[::7]:
        winner = ("draw", "X", "O")[finish(depth_first(position, Meter())).result]
        assert ttt.solve(position, nodes=10**6).winner == winner


@pytest.mark.parametrize("player", ["best", "mcts"])
def test_a_searching_player_keeps_the_result(player):
    for position in ENDINGS:
        after = position.play(ttt.choose(position, player, nodes=20_000, seed=1).move)
        assert value(Nested.of(after))[0] == value(Nested.of(position))[0], position


def test_the_guided_search_proves_just_the_wins_and_losses():
    count = 0
    for position in (at for at in ENDINGS if not at.winning_squares):
        square, found = finish(guided.pick(position, Meter(nodes=10_000), position.legal_squares))
        plain = Nested.of(position)
        assert plain.value_of(square)[0] == value(plain)[0], position
        if len(plain.moves) > 1:
            assert isinstance(found, Proven) == (value(plain)[0] != "draw")
            assert not isinstance(found, Proven) or found.winner == value(plain)[0]
            count += isinstance(found, Proven)
    assert count > 3


def test_a_key_is_the_same_however_its_position_was_reached():
    end = play_game(Position("ultimate"), *[engine("easy", Random(1))] * 2)
    state = evaluation.start(Position("ultimate"))
    for position in positions_up_to(end)[1:-1]:
        state = evaluation.play(state, position.last_square)
        assert state == evaluation.start(position)


def test_a_review_names_true_turning_points_and_what_it_could_not_judge():
    checked = 0
    for seed in range(6):
        end = play_game(ENDINGS[6 + 7 * seed], *[engine("random", Random(seed))] * 2)
        reviewer = Reviewer(end, meter := Meter(nodes=12_000))
        finish(ttt.meter.within(reviewer.work(), meter))
        found = reviewer.so_far(is_final=True)
        for position, winner in zip(found.game, found.winners, strict=True):
            if (plain := Nested.of(position)).left <= 12:
                assert winner == value(plain)[0]
        for finding in found.findings:
            checker = UltimateChecker(finding.position, finding.square)
            assert False not in map(checker.holds, finding.faults)
            checked += finding.verdict == "mistake"
    assert checked > 3
    assert "Whether moves 1–" in ttt.review(end, nodes=12_000).summary


def test_each_level_beats_the_one_below():
    for higher, lower, games in (
        ("easy", "random", 10),
        ("medium", "easy", 30),
        ("best", "easy", 4),
    ):
        result = ttt.match(higher, lower, game="ultimate", games=games, seed=1, nodes=300)
        assert result.wins > 2 * result.losses, higher
