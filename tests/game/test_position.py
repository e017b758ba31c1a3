"""The members that programs build on, and a constructor that cannot make a wrong position."""

import copy
import dataclasses
import pickle
import re
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.games import all_positions, random_position
from support.reference import any_rules
from ttt import GameError, Position, Rules


def test_moves_rows_and_lines():
    position = Position("connect4").play(4).play("4").play(5)
    assert position.moves == ("4", "4", "5")
    assert position.undo().moves == ("4", "4")
    assert position.rows[-2:] == ("...O...", "...XX..")
    assert (len(position.lines), position.lines.count(".XX.")) == (69, 1)


@given(any_rules(longest=9), st.integers(0, 20), st.randoms())
def test_lines_are_every_straight_run_of_the_rows(rules, plies, rng):
    position = random_position(rules, plies, rng)
    cells = {(r, c): mark for r, row in enumerate(position.rows) for c, mark in enumerate(row)}
    runs = (
        "".join(cells.get((r + down * i, c + across * i), "") for i in range(rules.line))
        for (r, c), (down, across) in product(cells, ((0, 1), (1, 0), (1, 1), (1, -1)))
    )
    assert sorted(position.lines) == sorted(run for run in runs if len(run) == rules.line)
    assert list(cells.values()) == [position.mark_at(at) or "." for at in range(rules.size)]


def test_the_outcome_follows_from_the_marks():
    assert Position(x=7, o=24).outcome == "X"
    assert Position("misere", 7, 24).outcome == "O"


@pytest.mark.parametrize("game", ["3x3k3g", "3x4k3g"])
def test_the_boards_accepted_under_gravity_are_exactly_those_of_play(game):
    rules, accepted = Rules.parse(game), set()
    stacks = [
        "".join(discs).rjust(rules.height, ".")
        for count in range(rules.height + 1)
        for discs in product("XO", repeat=count)
    ]
    for columns in product(stacks, repeat=3):
        try:
            accepted.add(Position.parse("/".join(map("".join, zip(*columns, strict=True))), rules))
        except GameError:
            continue
    assert accepted == set(all_positions(game))
    assert game != "3x3k3g" or len(accepted) == 694


@pytest.mark.parametrize("game", ["connect4", "9x20k20g"])
def test_long_games_are_rebuilt_from_their_fields(game):
    rng = Random(1)
    for _ in range(10):
        played = random_position(Rules.parse(game), rng.randrange(20, 180), rng)
        for rebuilt in (dataclasses.replace(played), pickle.loads(pickle.dumps(played))):
            assert (rebuilt, rebuilt.history) == (copy.deepcopy(played), played.history)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Position(x=7), "3 X and 0 O"),
        (lambda: Position(x=1, o=1), "a square of its own"),
        (lambda: Position(x=512), "on the board"),
        (lambda: Position(x=-1), "on the board"),
        (lambda: Position(x="1"), "not '1'"),
        (lambda: Position(x=1, outcome="X"), "outcome 'X'"),
        (lambda: Position(x=1, history=(4,)), "history"),
        (lambda: Position(x=1, o=2, history=(1, 0)), "history"),
        (lambda: Position(x=1, history=("1",)), "history"),
        (lambda: Position("159"), "unknown game"),
        (lambda: Position(None), "not None"),
        (lambda: Position.parse(159), "as text"),
        (lambda: Position.parse("", 4), "a game is a name"),
        (lambda: Position.parse("......./" * 4 + "...X.../...O...", "connect4"), "moved first"),
        (lambda: Position().play(None), "cannot play None"),
        (lambda: Position().play(True), "cannot play True"),
        (lambda: Position().play((1, 1)), r"cannot play \(1, 1\)"),
        (lambda: Position().play(10**5000), "a huge number"),
        (lambda: Position().place("5"), "use play"),
        (lambda: Rules(3.5, 3, 3), "width must be a whole number, not 3.5"),
        (lambda: Rules(3, 3, 3, "yes"), "True or False"),
    ],
)
def test_bad_input_is_a_game_error(attempt, cause):
    with pytest.raises(GameError, match=cause):
        attempt()


@pytest.mark.parametrize(("game", "moves"), [("connect4", "445"), ("gomoku", "h8 i9 a1")])
def test_a_notebook_is_given_a_picture_with_each_piece_in_its_place(game, moves):
    position = Position.parse(moves, game)
    *_, first, second = ElementTree.fromstring(position._repr_svg_())
    for mark, path in (("X", first), ("O", second)):
        spots = re.findall(r"M(\d+) (\d+)", path.get("d"))
        assert [position.rows[int(y) // 100][int(x) // 100] for x, y in spots] == [mark] * sum(
            row.count(mark) for row in position.rows
        )
    assert first.get("stroke") != second.get("stroke")
