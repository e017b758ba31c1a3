"""Ultimate's rules and written forms."""

import copy
import pickle
import re
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

import ttt
from support import writers
from support.games import random_position, sequences
from support.ultimate import Nested
from ttt import GameError, IllegalMoveError, NotationError, Position, Rules
from ttt.games.lines.position import LinePosition

START = Position("ultimate")
FREE = "f6 h8 e6 e8 d6 b8"


def games(count):
    rng = Random(count)
    for _ in range(count):
        position = START
        while not position.outcome:
            yield (position := position.place(rng.choice(position.legal_squares)))


def test_the_published_counts():
    assert [sequences(START, length) for length in (1, 2, 3, 4)] == [81, 720, 6336, 55080]


def test_d6_sends_the_reply_to_the_top_left():
    assert set(START.play("d6").legal_moves) == {f"{at}{row}" for at in "abc" for row in "789"}


def test_moves_and_results_are_those_of_the_plain_rules():
    outcomes = set()
    for position in games(40):
        plain = Nested.of(position)
        assert (position.legal_squares, position.outcome) == (plain.moves, plain.outcome)
        wins = [at for at in plain.moves if plain.put(at).outcome == plain.turn]
        assert position.winning_squares == wins
        assert position.undo().play(position.moves[-1]) == position
        outcomes.add(position.outcome)
    assert outcomes == {None, "X", "O", "draw"}


def test_it_is_not_three_in_a_row_on_nine_by_nine():
    assert Rules(9, 9, 3).name == "9x9k3"
    assert Rules(9, 9, 3) != START.rules
    assert type(Position("9x9k3")) is LinePosition
    assert len(START.lines) == 72


def test_the_same_marks_with_another_board_next_are_another_position():
    one, another = (Position.parse(at, "ultimate") for at in ("b9 e9 d9 a9", "d9 a9 b9 e9"))
    assert one.rows == another.rows
    assert one != another


def test_every_written_form_is_read_back():
    rng = Random(1)
    for position in (START, *games(6)):
        for text in (position.board(), position.diagram(), str(position)):
            found = Position.parse(writers.wrapped(text, rng), "ultimate")
            assert (found, found.legal_moves) == (position, position.legal_moves)
        assert eval(repr(position)) == position
        assert Position("ultimate", position.x, position.o, history=position.history) == position


def test_a_game_goes_on_from_a_diagram_and_back():
    start = Position.parse(Position.parse(FREE, "ultimate").board(), "ultimate")
    later = start.play("a1").play("b2")
    assert later.undo().undo() == start
    for kept in (pickle.loads(pickle.dumps(later)), copy.deepcopy(later), replace(later)):
        assert kept == later
    assert pickle.loads(pickle.dumps(later)).undo().undo() == start


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text.replace("*", "."), "does not say where the next move must go"),
        (lambda text: text.replace("*", ".", 1), "belongs on each empty square"),
        (lambda text: "/".join(row[::-1] for row in text.split("/")[:3]) + text[29:], "no order"),
        (lambda text: text.replace(".", "X", 1), "impossible mark counts"),
    ],
)
def test_a_diagram_that_cannot_be_is_refused(change, cause):
    with pytest.raises(GameError, match=cause):
        Position.parse(change(START.play("f6").diagram()), "ultimate")


def test_a_star_is_no_square_in_other_games():
    with pytest.raises(NotationError, match="cannot read '\\*'"):
        Position.parse("X*./.O./...")


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (
            "f6 a1",
            "move 2: play in the top right board, g7 to i9: the last move was on a top right",
        ),
        (f"{FREE} d4", "move 7: the centre board is won, so play in any open board"),
        ("e5 e5", "move 2: square e5 is taken"),
        ("j1", "off the board"),
    ],
)
def test_a_wrong_move_is_told_where_to_go_and_why(moves, cause):
    with pytest.raises(IllegalMoveError, match=re.escape(cause)):
        Position.parse(moves, "ultimate")


def test_it_is_a_state_for_the_textbook_searches_and_a_picture():
    position = random_position(START.rules, 30, Random(1))
    assert isinstance(position, Position)
    assert ttt.minimax(position, 2).move in position.legal_moves
    assert ttt.mcts(position, 20, seed=1).move in position.legal_moves
    paths = ElementTree.fromstring(position._repr_svg_()).findall("{*}path")
    assert all(path.get("stroke") for path in paths) and paths


def as_openspiel_prints(position, forced):
    rows = [" ".join(row[at : at + 3] for at in (0, 3, 6)).lower() for row in position.rows]
    bands = "\n\n".join("\n".join(rows[at : at + 3]) for at in (0, 3, 6))
    return f"{bands}\n\nCurrent player: {'XO'.index(position.turn)}\nForced board: {forced}"


def test_a_board_is_read_as_openspiel_prints_it():
    rng, position = Random(2), Position("ultimate")
    assert Position.parse(as_openspiel_prints(position, 0), "ultimate") == position
    while not position.outcome:
        position = position.play(rng.choice(position.legal_moves))
        board, *others = Nested.of(position).playable or [7]
        text = as_openspiel_prints(position, "any" if others else board)
        assert Position.parse(text, "ultimate") == position
    wrong = as_openspiel_prints(Position.parse("e5", "ultimate"), 4).replace("r: 1", "r: 0")
    with pytest.raises(IllegalMoveError, match="with that player"):
        Position.parse(wrong, "ultimate")
