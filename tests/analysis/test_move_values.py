import re

import pytest

from support.games import unfinished
from support.reference import remembered_score, remembered_value
from ttt import Meter, Position
from ttt.analysis.hints import hint
from ttt.analysis.move_values import MoveValues, games_from
from ttt.analysis.review import Reviewer
from ttt.game.position import other
from ttt.search.meter import finish, within
from ttt.search.values import Estimate, Proven


def gaps(position, side, extra=0):
    """The free squares that would complete a line of `side`, given an extra mark."""
    held = position.marks(side) | extra
    free = [at for at in range(9) if not (position.x | position.o | extra) >> at & 1]
    lines = position.rules.lines
    return [
        at
        for at in free
        if any(line >> at & 1 and (held | 1 << at) & line == line for line in lines)
    ]


def fork_squares(position, side):
    return [at for at in position.legal_squares if len(gaps(position, side, 1 << at)) > 1]


def is_true(claim, position, square):
    me, rival, after = position.turn, other(position.turn), position.place(square)
    value = remembered_value(position)
    others = [position.place(at) for at in position.legal_squares if at != square]
    forks = len(gaps(after, me)) > 1 and not gaps(after, rival)
    truths = {
        "It completes a line and wins": after.outcome == me,
        f"It makes a fork: two ways to win, and {rival} can stop only one": forks,
        f"It blocks, and makes a fork: two ways to win, and {rival} can stop only one": forks
        and square in gaps(position, rival),
        f"It blocks a line that {rival} could complete": square in gaps(position, rival),
        f"It prevents a fork: two threats at once by {rival}": fork_squares(position, rival)
        and not fork_squares(after, rival),
        f"It prevents a fork: {rival} must block its threat, and has no time for one": fork_squares(
            position, rival
        )
        and gaps(after, me)
        and not set(gaps(after, me)) & set(fork_squares(after, rival)),
        f"It makes a threat that {rival} must block": gaps(after, me) and not gaps(after, rival),
        f"It wins: every move left to {rival} completes a line": after.legal_squares
        and all(after.place(at).outcome == me for at in after.legal_squares),
        "It avoids completing a line": gaps(position, me) and not after.completed_lines,
        "It is the only move that holds the draw": value.winner == "draw"
        and others
        and all(remembered_value(child).winner == rival for child in others),
        f"It keeps at least a draw for {me}": value.winner == "draw",
        f"{me} can force a win from here within {value.plies} moves": value.winner == me,
        f"{rival} can win whatever {me} does, but may slip": value.winner == rival,
        "This holds out longest": remembered_value(after).plies + 1 == value.plies,
    }
    return truths[claim]


@pytest.mark.parametrize("game", ["classic", "misere"])
def test_every_hint_is_a_best_move_with_a_true_reason(game):
    for position in unfinished(game):
        found = finish(hint(position, Meter()))
        assert remembered_score(position.place(found.square)) == remembered_score(position)
        for claim in re.split(r"\.\s*", found.reason)[:-1]:
            assert is_true(claim, position, found.square), (position, claim)
        assert set(found.lines) <= set(position.rules.lines)
        if "makes a fork" in found.reason:
            assert len(found.lines) >= 2
            assert all(line >> found.square & 1 for line in found.lines)


def reviewed(moves, game="classic"):
    positions = [Position.parse(moves[:ply], game) for ply in range(len(moves) + 1)]
    reviewer = Reviewer(positions, lambda: Meter(nodes=5000))
    finish(reviewer.work())
    return reviewer.so_far()


@pytest.mark.parametrize("moves", ["1593", "1593748"])
def test_the_review_points_at_the_corner_and_offers_the_sides(moves):
    review = reviewed(moves)
    (mistake,) = review.mistakes
    assert (mistake.ply, mistake.cost, sorted(mistake.better)) == (
        3,
        "gave away the draw",
        [1, 3, 5, 7],
    )
    assert "fork" in mistake.consequence
    assert [value.winner for value in review.values[3:5]] == ["draw", "X"]


def test_the_review_names_each_kind_of_mistake():
    assert [(each.ply, each.cost) for each in reviewed("14257").mistakes] == [
        (1, "gave away the draw"),
        (4, "turned a win into a loss"),
    ]
    assert reviewed("152374698").mistakes == ()
    assert reviewed("1", "misere").mistakes[0].better == (4,)
    assert reviewed("3", "connect4").mistakes[0].cost == "gave away the win"


def test_the_review_does_not_hedge_about_plain_facts():
    moves = "c8a1d8a3e8a5g8a7h8a9"
    positions = [Position.parse(moves[:end], "gomoku") for end in (14, 16, 18)]
    reviewer = Reviewer(positions, lambda: Meter(nodes=500))
    finish(reviewer.work())
    unblocked, missed = reviewer.so_far().mistakes
    assert (unblocked.cost, missed.cost) == ("left a threat unblocked", "missed a win in one move")
    assert "estimate" not in unblocked.why_better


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
