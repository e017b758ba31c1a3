import re
from itertools import islice, pairwise
from random import Random

import pytest

import ttt
from support.checker import Checker
from support.games import engine, play_game, ultimate_ending
from support.grid import RIVAL, Grid
from ttt import Meter, Mistake, Position, Rules
from ttt.analysis import wording
from ttt.analysis.review import Reviewer
from ttt.meter import finish

GOMOKU = "j10k9j9j8l10i10k10i8m10n10l11i9m12n13i11k7h10l6m5l8m9k8h8m8"
SMALL = ["classic", "misere", "3x3k3g", "4x3k3g", "3x4k3gm", "4x4k3g"]


def review(moves, game="classic", nodes=5_000_000):
    return ttt.review(Position.parse(moves, game), nodes=nodes)


def games(game, count):
    rng = Random(game)
    players = [lambda at: rng.choice(at.legal_moves), engine("easy", rng), engine("medium", rng)]
    return [
        play_game(Position(Rules.parse(game)), *rng.choices(players, k=2)) for _ in range(count)
    ]


def true_winner(position):
    return position.outcome or Grid.of(position).value[0]


def assert_is_sound(found):
    for position, winner in zip(found.game, found.winners, strict=True):
        assert winner in (None, true_winner(position))
    for position, square in found.winning_moves:
        assert Grid.of(position).value_of(square)[0] == position.turn
    for each in found.findings:
        grid = Grid.of(each.position)
        best, played = grid.value[0], grid.value_of(each.square)
        assert each.verdict != "mistake" or each.before == best != played[0] == each.after
        assert each.verdict != "lost" or played[0] == RIVAL[grid.turn]
        kept = () if each.verdict == "lost" else each.better
        assert all(grid.value_of(square)[0] == best for square in kept)
        if each.verdict == "hasty":
            assert best == RIVAL[grid.turn]
            assert grid.value_of(each.better[0])[1] > played[1]
        claims = [(each.square, claim) for claim in each.faults]
        claims += [(each.better[0], claim) for claim in each.why_better]
        for square, claim in claims:
            assert Checker(each.position, square).holds(claim) is not False, (each, claim)


@pytest.mark.parametrize("game", SMALL)
def test_a_review_finds_just_the_moves_that_change_the_result(game):
    for end in games(game, 40):
        reviewer = Reviewer(end, Meter())
        finish(reviewer.work())
        found = reviewer.so_far()
        assert_is_sound(found)
        truth = [true_winner(position) for position in found.game]
        assert (list(found.winners), found.is_done) == (truth, True)
        turns = [number for number, (a, b) in enumerate(pairwise(truth), 1) if a != b]
        mistakes = [each for each in found.findings if each.verdict == "mistake"]
        assert [each.number for each in mistakes] == turns
        assert all(each.better for each in mistakes)

        said = " ".join(wording.answer(found, wording.Names(str))).strip()
        if end.outcome == "draw":
            assert ("Well played" in said) == (not turns)
        else:
            answer = f"Move {turns[-1]} was the turning" if turns else "was winning from the start"
            assert answer in said


@pytest.mark.parametrize("game", ["misere", "4x4k3g"])
def test_what_a_review_says_on_the_way_is_true_too(game):
    for end in games(game, 5):
        reviewer, progress = Reviewer(end, Meter()), [0]
        for _ in islice(reviewer.work(), 0, None, 3):
            assert_is_sound(found := reviewer.so_far(is_final=True))
            progress.append(found.progress)
        assert progress == sorted(progress)
        assert 0 < progress[-1] < 1


@pytest.mark.parametrize("moves", ["1593", "1593748"])
def test_the_corner_is_blamed_and_the_sides_offered(moves):
    found = review(moves)
    (mistake,) = found.mistakes
    assert (mistake.number, mistake.move, mistake.before, mistake.after) == (4, "3", "draw", "X")
    assert sorted(mistake.better) == ["2", "4", "6", "8"]
    assert "It left X a fork at square 7" in found.remarks[0]


def test_each_kind_of_mistake_is_named():
    first, second = review("14257").remarks
    assert "gave away the draw" in first
    assert "turned a win into a loss. It missed a win at square 3." in second
    assert review("3", "connect4").mistakes == [Mistake(1, "3", ["4"], "X", "draw")]
    assert "gave away the win" in review("3", "connect4").remarks[0]


def test_a_game_lost_from_the_start_names_the_move_that_made_it_quick():
    assert review("4147414", "connect4").summary == (
        "X was winning from the start. Move 6, column 1, made the loss quicker. "
        "It left column 4 unblocked."
    )


@pytest.mark.parametrize("moves", ["4445233353455", "44443256553627"])
def test_a_move_that_changes_nothing_is_not_blamed(moves):
    found = review(moves, "connect4")
    assert "unknown" not in found.winners
    assert found.winners[11] == found.winners[12]
    assert 12 not in [each.number for each in found.mistakes]


def test_gomoku_names_the_first_position_proven_lost_and_what_is_unproven():
    found = review(GOMOKU, "gomoku", nodes=60_000)
    assert found.summary.startswith("The first position proven lost for X is after move 11, l11.")
    assert "The attack followed: i9, n13" in found.summary
    assert found.summary.endswith("Whether moves 1–11 changed the result is not proven.")
    assert found.winners == ["unknown"] * 11 + ["O"] * 14
    assert found.mistakes == []


def test_the_attack_is_the_one_that_won_and_not_one_that_was_dropped():
    moves = "h8 a1 i8 a15 j8 o1 o15 g8 a8 k8 d4 b1 d5 c15 d6 o3 d7 d8 d3"
    found = review(moves, "gomoku", nodes=20_000)
    assert found.summary.startswith(
        "The first position proven lost for O is after move 6, o1. "
        "It is proven again after move 16, o3."
    )
    assert "The attack followed: d7 and d3." in found.summary


def test_moves_that_let_the_proof_go_are_not_called_the_attack():
    found = review("f9e10c7e9d11e11m9a15m6b15n14c15i5d15k11e15", "gomoku", nodes=20_000)
    assert "after move 7, m9. It left O an open three." in found.summary
    assert "attack" not in found.summary


@pytest.mark.parametrize(
    ("game", "moves", "said"),
    [
        ("7x6k4gm", "1637452", "column 2. It completed a line when it did not have to."),
        ("classic", "129", "Moves 2 and 3 changed the result. Best play from here draws."),
        ("7x7k3", "c3d4b4f5d2", "X was winning from the start. No move of O's could have changed"),
    ],
)
def test_the_summary_says_what_happened(game, moves, said):
    assert said in review(moves, game, nodes=20_000).summary


def test_a_review_that_is_cut_short_says_so():
    found = review("4444432561276", "connect4", nodes=10)
    assert (found.is_complete, found.winners[-1]) == (False, "unknown")
    assert "changed the result is not proven" in found.summary
    assert "Well played" not in found.summary


def test_a_diagram_has_no_moves_to_review():
    with pytest.raises(ttt.GameError, match="not a diagram"):
        review("X../.O./...")
    assert review("start").mistakes == []


def test_a_lost_gomoku_game_shows_the_moves_that_are_not_proven_to_lose():
    found = review("h8h10g9h12i7h14j6k5f10", "gomoku", nodes=400_000)
    (remark,) = found.remarks
    assert remark.startswith("Move 6: O played h14. This is proven to lose.")
    assert "It left X an open three." in remark
    assert re.search("are not proven to lose: (f10 and j6|j6 and f10)\\.$", remark)


def test_a_move_in_a_lost_game_first_says_since_when():
    (remark,) = review("4147414", "connect4").remarks
    assert "column 1. X was winning from the start. This made" in remark
    assert "X had been winning since move 2. This made" in review("12569").remarks[-1]


def reviewed(end, given=0):
    reviewer = Reviewer(end, Meter(), given)
    finish(reviewer.work())
    return reviewer.so_far()


def test_a_ringed_move_survives_the_review_of_the_game_in_which_it_is_played():
    key = reviewed(Position.parse("h8h9i9g7j10k11j8i8k7h10j6j7k6l6k5i7k8k9k4", "gomoku")).key
    assert (key.verdict, key.number < 10) == ("lost", True)
    assert reviewed(key.position.place(key.better[0])).winners[-1] is None


def test_a_drawback_is_never_the_reason_for_a_better_move():
    rng, reasons = Random(5), []
    for _ in range(25):
        end = play_game(ultimate_ending(10, rng), *[lambda at: rng.choice(at.legal_moves)] * 2)
        reasons += (each.why_better for each in reviewed(end, end.ply - 6).findings if each.better)
    said = " ".join(wording.reason(each, "X", wording.Names(str)) for each in reasons)
    assert len(reasons) > 10
    assert not re.search("which O can win|free choice|lets O win", said)


def test_moves_that_were_given_get_no_remark():
    end = Position.parse("1257469")
    assert [each.number for each in reviewed(end).findings] == [2, 4, 5]
    found = reviewed(end, given=3)
    assert [each.number for each in found.findings] == [4, 5]
    gomoku = reviewed(Position.parse("h8a1i8a15j8o1k8o15l8", "gomoku"), given=6)
    assert " ".join(wording.answer(gomoku, wording.Names(str))) == (
        "X was winning from the start. No move of O's could have changed that."
    )
