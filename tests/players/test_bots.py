"""`ttt.minimax` and `ttt.match`."""

import math
import random
import zlib
from numbers import Integral

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ttt
from support.games import random_position
from support.reference import any_rules
from ttt import Position


def spread(position):
    assert not position.outcome
    return sum(line.count("X") ** 2 - line.count("O") ** 2 for line in position.lines) % 7 - 3


def by_the_book(position, depth):
    """The score with wins as large numbers, and the nodes."""
    if position.outcome:
        return {"X": 1, "O": -1, "draw": 0}[position.outcome] * (1000 - position.ply), 1
    if not depth:
        return spread(position), 1
    scores, nodes = zip(
        *(by_the_book(position.play(move), depth - 1) for move in position.legal_moves), strict=True
    )
    return (max if position.turn == "X" else min)(scores), 1 + sum(nodes)


@given(any_rules(longest=4), st.integers(0, 10), st.integers(0, 3), st.randoms())
def test_minimax_is_the_textbooks_and_pruning_changes_only_the_nodes(rules, plies, depth, rng):
    position = random_position(rules, plies, rng)
    score, nodes = by_the_book(position, depth)
    full, pruned = (ttt.minimax(position, depth, spread, prune=prune) for prune in (False, True))
    assert full.nodes == nodes >= pruned.nodes
    for found in (full, pruned):
        if abs(score) > 100:
            assert found.score == math.copysign(math.inf, score)
            assert position.ply + found.plies == 1000 - abs(score)
        else:
            assert (found.score, found.plies) == (score, None)
        if depth:
            assert by_the_book(position.play(found.move), depth - 1)[0] == score


def test_the_moves_scores_and_nodes_are_those_of_release_3680c2c():
    rng, found = random.Random(1), []
    for game in ("classic", "misere", "4x4", "connect4", "4x4k3gm") * 20:
        position = random_position(ttt.Rules.parse(game), rng.randrange(12), rng)
        for evaluate in (None, spread):
            result = ttt.minimax(position, rng.randrange(5), evaluate, prune=rng.random() < 0.9)
            found.append(repr(result))
    assert zlib.crc32(repr(found).encode()) == 2774213021


def test_the_whole_tree_has_its_published_size():
    full, pruned = ttt.minimax(Position(), 9, prune=False), ttt.minimax(Position(), 9)
    assert (full.nodes, full.score, pruned.score) == (549_946, 0, 0)
    assert pruned.nodes < full.nodes / 20


@pytest.mark.parametrize("boast", [1e300, math.inf, 10**400])
def test_a_win_beats_any_estimate(boast):
    assert ttt.minimax(Position.parse("7182"), 1, lambda _: boast).move == "9"
    assert ttt.minimax(Position.parse("17284"), 1, lambda _: -boast).move == "9"


def first(position):
    return position.legal_moves[0]


def dice(position):
    return random.choice(position.legal_moves)


def test_the_sides_change_and_the_count_is_the_first_players():
    result = ttt.match(first, first, games=3, start=Position())
    assert [str(end) for end in result.games] == ["1234567"] * 3
    assert (result.wins, result.draws, result.losses) == (2, 0, 1)
    result = ttt.match("best", first, games=6, start=Position())
    assert [end.outcome for end in result.games] == ["X", "O"] * 3
    assert (result.wins, result.score) == (6, 1)


def test_each_pair_of_games_has_an_opening_of_its_own():
    ends = ttt.match(first, first, game="connect4", games=120, seed=1).games
    assert ends[::2] == ends[1::2]
    assert len({end.history[:4] for end in ends}) == 60


def test_random_play_has_the_published_odds():
    ends = ttt.match("random", "random", games=3000, seed=1, start=Position()).games
    shares = [sum(end.outcome == each for end in ends) / 3000 for each in ("X", "O", "draw")]
    assert shares == pytest.approx([737 / 1260, 121 / 420, 8 / 63], abs=0.02)


def test_a_seed_repeats_a_match_and_leaves_the_callers_dice_alone():
    def moves(seed):
        return [end.moves for end in ttt.match(dice, "mcts", games=4, seed=seed).games]

    state, once = random.getstate(), moves(1)
    assert random.getstate() == state
    random.random()
    assert once == moves(1) != moves(2)


def test_a_seed_also_serves_a_search_that_was_given_none():
    def searching(position):
        return ttt.mcts(position, 5).move

    once, again = (ttt.match(searching, "easy", games=20, seed=1).games for _ in "12")
    assert [end.moves for end in once] == [end.moves for end in again]


class Whole:
    """An integer that is no int, as NumPy's are."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


Integral.register(Whole)


def test_any_kind_of_integer_serves_as_a_depth_a_count_or_a_seed():
    start = Position.parse("15")
    assert ttt.minimax(start, Whole(2)) == ttt.minimax(start, 2)
    assert ttt.mcts(start, Whole(30), seed=Whole(3)) == ttt.mcts(start, 30, seed=3)
    given = ttt.match(dice, "easy", games=Whole(4), seed=Whole(3), max_plies=Whole(3))
    assert given == ttt.match(dice, "easy", games=4, seed=3, max_plies=3)


def rows_of_lists(board):
    return next((row, column) for row, line in enumerate(board) for column in range(3))


@pytest.mark.parametrize(
    "foreign",
    [
        rows_of_lists,
        lambda board: board[0][0],
        lambda board: len(board),
        lambda observation, configuration: 0,
        lambda board: (0, 0),
    ],
)
def test_a_bot_from_another_course_is_told_what_it_is_given(foreign):
    with pytest.raises(ttt.BotError, match=r"given one Position.*Bots from other courses"):
        ttt.match(foreign, "easy")


def test_an_ordinary_slip_is_not_taken_for_a_bot_from_another_course():
    with pytest.raises(ttt.BotError, match=r"TypeError: .*'int' and 'str'$"):
        ttt.match(lambda position: 1 + position.turn, "easy")


def test_a_bot_at_fault_is_named_with_the_position_and_the_move():
    def stubborn(position):
        return 1

    def broken(position):
        return first(position) if position.ply < 2 else 1 / 0

    with pytest.raises(ttt.BotError) as illegal:
        ttt.match(first, stubborn, start=Position())
    assert str(illegal.value) == (
        "stubborn, playing O, failed at move 2 in Position.parse('1', game='classic'): "
        "it returned 1, which is not a legal move: square 1 is taken"
    )
    with pytest.raises(ttt.BotError, match=r"^broken, .* move 3 .*'12'.*: ZeroDiv") as failure:
        ttt.match(broken, first, start=Position())
    assert isinstance(failure.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        *(
            (lambda ask=ask: ask("159"), "a Position is needed")
            for ask in (ttt.solve, ttt.analyze, ttt.choose, ttt.hint, ttt.review)
        ),
        (lambda: ttt.minimax("159", 1), "a Position is needed"),
        (lambda: ttt.minimax(Position(), -1), "depth"),
        (lambda: ttt.minimax(Position(), 1, 3), "a function"),
        (lambda: ttt.minimax(Position(), 1, lambda _: None), "a number, not None"),
        (lambda: ttt.minimax(Position(), 1, lambda _: math.nan), "not nan"),
        (lambda: ttt.solve(Position(), seconds="1"), "seconds"),
        (lambda: ttt.choose(Position(), []), "unknown player"),
        (lambda: ttt.choose(Position(), seed=[]), "seed"),
        (lambda: ttt.review(Position.parse("X../.../...").play(5)), "not a diagram"),
        (lambda: ttt.match("easy", None), "a player is"),
        (lambda: ttt.match("easy", "eazy"), "unknown player 'eazy'"),
        (lambda: ttt.match("easy", "easy", games=0), "games"),
        (lambda: ttt.match(lambda _: None, "easy"), "returned None"),
        (lambda: ttt.match(lambda at: ttt.minimax(at, 1), "easy"), r"return its \.move"),
    ],
)
def test_bad_input_is_a_game_error(attempt, cause):
    with pytest.raises(ttt.GameError, match=cause):
        attempt()


def test_any_budget_will_do_and_the_smallest_boards_ignore_it():
    assert ttt.solve(Position(), nodes=10**400, seconds=10**400).winner == "draw"
    assert ttt.choose(Position.parse("1"), "best", nodes=1).move == "5"
    for player in ("hard", "best", "mcts"):
        assert ttt.choose(Position.parse("44", "connect4"), player, nodes=1).nodes <= 32
