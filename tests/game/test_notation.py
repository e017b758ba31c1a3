from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.games import all_positions, random_position
from support.reference import any_rules
from ttt import GameError, IllegalMoveError, NotationError, Position, Rules
from ttt.game.catalogue import GAMES


@pytest.mark.parametrize(
    "text",
    [
        *(
            "159",
            "1 5 9",
            "1,5;9",
            "\ufeff1\t5\u00a09\r\n",
            "\uff11\uff15\uff19",
            "A3 b2C1",
            '"1,5,9"',
        ),
        *(
            "X../.O./..X",
            "x--\r\n-o-\r\n--x\r\n",
            "× _ _\n_ O _\n_ _ ×",
            "X.. .O. ..X",
            "X...O...X",
        ),
    ],
)
def test_reads_what_people_type(text):
    assert Position.parse(text).diagram() == "X../.O./..X"


@pytest.mark.parametrize("text", ["", " ", "start", "START\n", "\ufeff"])
def test_the_start(text):
    assert Position.parse(text) == Position()


def test_column_o_is_not_a_mark():
    assert Position.parse("o15 o1", "gomoku").history == (14, 224)


@pytest.mark.parametrize(
    ("game", "text", "error", "cause"),
    [
        ("classic", "151", IllegalMoveError, "move 3: square 1 is taken"),
        ("classic", "10", IllegalMoveError, "move 2: square 0 is off the board"),
        ("classic", "d1", IllegalMoveError, "d1 is off the board"),
        (
            "classic",
            "142536",
            IllegalMoveError,
            "move 6: the game is over, so 6 comes after the end",
        ),
        ("classic", "1 ?", NotationError, r"move 2: cannot read '\?'"),
        ("classic", "XX./.../...", IllegalMoveError, "2 X and 0 O"),
        ("classic", "XXX/OOO/...", IllegalMoveError, "two winners"),
        ("classic", "XXX/OO./O..", IllegalMoveError, "after the end"),
        ("classic", "X../...", NotationError, "3 rows, not 2"),
        ("classic", "X../..../..", NotationError, "row 2"),
        ("classic", "X../.Q./...", NotationError, "'q'"),
        ("classic", " " * 10_001, NotationError, "over 10,000 characters"),
        ("connect4", "1111111", IllegalMoveError, "move 7: column 1 is full"),
        ("connect4", "8", IllegalMoveError, "column 8 is off the board"),
        ("connect4", "d2", IllegalMoveError, "floating"),
        ("3x3k3g", "X../.../...", IllegalMoveError, "a3 is floating"),
        ("gomoku", "5", NotationError, "such as h8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_cause(game, text, error, cause):
    with pytest.raises(error, match=cause):
        Position.parse(text, game)


def test_the_diagrams_accepted_are_exactly_the_positions_of_play():
    accepted = set()
    for cells in product("XO.", repeat=9):
        try:
            accepted.add(Position.parse("".join(cells)))
        except IllegalMoveError:
            continue
    assert accepted == set(all_positions("classic"))


@given(any_rules(longest=20), st.integers(0, 12), st.randoms())
def test_round_trips(rules, plies, rng):
    position = random_position(rules, plies, rng)
    assert Position.parse(str(position), rules).history == position.history
    from_diagram = Position.parse(position.diagram(), rules)
    assert from_diagram == position == Position.parse(str(from_diagram), rules)


@settings(max_examples=1000)
@given(st.text() | st.text("XOxo.-_/ \n,0123456789abh×"), st.sampled_from(list(GAMES)))
def test_any_text_gives_a_position_or_one_clear_line(text, game):
    try:
        position = Position.parse(text, game)
    except GameError as error:
        assert str(error).isprintable()
        assert 10 < len(str(error)) < 200
    else:
        assert Position.parse(str(position), game) == position


def test_an_error_carries_the_number_of_the_move_and_the_games_that_it_names():
    with pytest.raises(GameError) as refused:
        Position.parse("1 5 5")
    assert (refused.value.move_number, str(refused.value)) == (3, "move 3: square 5 is taken")
    with pytest.raises(GameError) as refused:
        Position.parse("#game=connect4&moves=4", "gomoku")
    games = [part.name for part in refused.value.args if isinstance(part, Rules)]
    assert (games, refused.value.move_number) == (["connect4", "gomoku"], 0)
