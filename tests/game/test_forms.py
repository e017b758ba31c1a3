"""The forms in which people bring a game from elsewhere."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.games import random_position
from support.reference import any_rules
from ttt import GAMES, GameError, Position, Rules
from ttt.game.position import read

SGF = "(;GM[4]SZ[15];B[hh];W[ig])"
PSQ = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n-1"


@pytest.mark.parametrize(
    "text",
    [
        " X | 2 | O\n---+---+---\n 4 | 5 | 6\n---+---+---\n 7 | X | 9",
        " X |   | O \n---+---+---\n   |   |   \n---+---+---\n   | X |   ",
        " X |   | O\r\n-----------\r\n   |   |\r\n-----------\r\n   | X |\r\n",
        "X| |O\n-----\n | | \n-----\n |X| ",
        "X| |O\n-+-+-\n | | \n-+-+-\n |X| ",
        "X|-|O/-|-|-/-|X|-",
        "_X_|___|_O_\n___|___|___\n   | X |   ",
        "+---+---+---+\n| X |   | O |\n+---+---+---+\n|   |   |   |\n|   | X |   |\n+---+---+---+",
        "┌───┬───┬───┐\n│ X │   │ O │\n├───┼───┼───┤\n│   │   │   │\n│   │ X │   │\n└───┴───┴───┘",
        "| X |   | O |\n|---|:-:|---|\n|   |   |   |\n|   | X |   |",
        "    a   b   c\n3 | X |   | O |\n2 |   |   |   |\n1 |   | X |   |",
        "  1 2 3\n1 X . O\n2 . . .\n3 . X .",
        "X - O\n-----\n- - -\n-----\n- X -",
        "X-O\n---\n-X-",
        "X O\n   \n X ",
        "X O\n\n X\n",
        "X   O\n\n  X",
        "X O/   / X ",
        "X,,O\n,,\n,X,\n",
        "X\t\tO\n\t\t\n\tX\t\n",
        '"X","","O"\r\n"","",""\r\n"","X",""\r\n',
        "X2O/456/7X9",
        "```text\nX.O\n...\n.X.\n```\n",
        "```\r\nX O\r\n   \r\n X \r\n```",
        "`1 3 8`",
        "x.0/.../.x.",
        "❌⬜⭕\ufe0f\n⬜⬜\ufe0f⬜\n⬜❌⬜",
        "[['X', ' ', 'O'], [' ', ' ', ' '], [' ', 'X', ' ']]",
        '[["X", null, "O"],\n [null, null, null],\n [null, "X", null]]',
        "[['X', None, 'O'], [None, None, None], [None, 'X', None]]",
        "[['X' '' 'O']\n ['' '' '']\n ['' 'X' '']]",
        "[[1, 0, 2], [0, 0, 0], [0, 1, 0]]",
        "[[1, 0, -1], [0, 0, 0], [0, 1, 0]]",
        "('X.O', '...', '.X.')",
        "['X', '', 'O', '', '', '', '', 'X', '']",
        *("1-3-8", "1_3_8", "1 -> 3 -> 8", "1. 1 3 2. 8", "1) 1\n2) 3\n3) 8", "[1, 3, 8]"),
        *("1 a3 c3 2 b1", "1.a3 c3 2.b1 *", "a3 3 b1", "1 c3 8", "('1', '3', '8')", "1 3 8."),
        "https://example.org/t/#game=classic&moves=138&opponent=human&side=X",
        "(see https://example.org/#moves=138&amp;utm_source=x).",
        "#lab=mcts&moves=X_O/___/_X_",
        "#moves=X.O/.../.X..",
        ",a,b,c\n3,X,,O\n2,,,\n1,,X,",
        ",0,1,2\r\n0,X,,O\r\n1,,,\r\n2,,X,\r\n",
        "\ta\tb\tc\n3\tX\t\tO\n2\t\t\t\n1\t\tX\t",
        "|   | a | b | c |\n|---|---|---|---|\n| 3 | X | | O |\n| 2 | | | |\n| 1 | | X | |",
        "[[1. 0. 2.]\n [0. 0. 0.]\n [0. 1. 0.]]",
        "board = np.array([[1, 0, -1], [0, 0, 0], [0, 1, 0]], dtype=int8)",
        *("[1, 0, 2, 0, 0, 0, 0, 1, 0]", "1 0 2\n0 0 0\n0 1 0", "102/000/010"),
        "[[X, EMPTY, O], [EMPTY, EMPTY, EMPTY], [EMPTY, X, EMPTY]]",
        " X |   | O\n___|___|___\n   |   |\n___|___|___\n   | X |",
        "  |  |\nX |  | O\n__|__|__\n  |  |\n  |  |\n__|__|__\n  |  |\n  | X|\n  |  |",
        "❌🟦⭕\n🟦🟦🟦\n🟦❌🟦",
        "The ultimate trap\nX.O\n...\n.X.",
        "sep=,\r\nX,,O\r\n,,\r\n,X,\r\n",
        "Game 3: Zoë v. Ann,,\n,,\nX,,O\n,,\n,X,\n",
        "sep=;\n井字棋\n;a;b;c\n3;X;;O\n2;;;\n1;;X;",
        "X.O\n...\n.X.\n\nO to move. What now?",
        "Look:\n[['X', '', 'O'], ['', '', ''], ['', 'X', '']]\nSaved on 2026/12/31",
        "| |a|b|c|\n|-|-|-|-|\n|3|X| |O|\n|2| | | |\n|1| |X| |",
        "|a|b|c|\n|-|-|-|\n|X|-|O|\n|-|-|-|\n|-|X|-|",
        "| X | | O |\n| - | - | - |\n| | | |\n| | X | |",
    ],
)
def test_one_board_in_many_forms(text):
    assert Position.parse(text).rows == ("X.O", "...", ".X.")


@pytest.mark.parametrize(
    ("text", "game", "moves"),
    [
        ("https://connect4.gamesolver.org/?pos=4453", "connect4", "4453"),
        ("connect4.gamesolver.org/en/?pos=", "connect4", "start"),
        ("https://example.org/#game=gomoku&moves=h8i9", "gomoku", "h8 i9"),
        (SGF, "gomoku", "h8 i9"),
        ("\ufeff( ;FF[4]GM[4]\r\nRU[Freestyle]\r\n;B [hh]\r\n;W[ig])\r\n", "gomoku", "h8 i9"),
        (r"(;GM[4]C[\];B[aa\]:)];B[hh](;W[ig](;B[ao])(;B[bb]))(;W[aa]))", "gomoku", "h8 i9 a1"),
        ("(;GaMe[4]SiZe[9:7];Black[ia])", "9x7k5", "i7"),
        ("(;GM[4]SZ[20];B[tt])", "20x20k5", "t1"),
        pytest.param(f"(;GM[4]C[{'long ' * 9000}];B[hh])", "gomoku", "h8", id="comment"),
        pytest.param("(;GM[4]" + "(;" * 30_000 + "B[hh]" + ")" * 30_001, "gomoku", "h8", id="deep"),
        (PSQ, "gomoku", "h8 i9"),
        (PSQ.replace("\n", " "), "gomoku", "h8 i9"),
        (PSQ.replace("8,8,0", "8,8,0 # blunder"), "gomoku", "h8 i9"),
        ('"Piskvorky 15x15","11:11","0"\r\n"8","8","0"\r\n"9","7","0"\r\n-1,,', "gomoku", "h8 i9"),
        (f"Look (; my game: {SGF} :) what now?", "gomoku", "h8 i9"),
        ("Game #3: https://x.test/#game=connect4&moves=453", "connect4", "453"),
        ("https://x.test/?game=connect4&moves=453 - your go", "connect4", "453"),
        ("https://x.test/%23game=connect4&moves=453", "connect4", "453"),
        ("[see](https://x.test/#game=connect4&moves=45\n3&side=O)", "connect4", "453"),
        ("https://connect4.gamesolver.org/?pos=4453 4?", "connect4", "4453"),
        ("https://x.test/#game=connect4&moves=4453 2 more and I win", "connect4", "4453"),
        ("https://x.test/#game=connect4&moves=45 3 is my move", "connect4", "45"),
        ("https://x.test/#game=connect4&moves=44\n53", "connect4", "4453"),
        ("https://x.test/#game=gomoku&moves=h8 i9 j10", "gomoku", "h8 i9 j10"),
        ("Misère tic-tac-toe\nXXX\nOO.\n...", "misere", "XXX/OO./..."),
        ("Gomoku, round 2\nh8 h9 i8", "gomoku", "h8 h9 i8"),
        ("Connect 4\n4 4 5 3", "connect4", "4453"),
        ("5x5\na1 b2", "5x5", "a1 b2"),
        ("(;GM[4]RU[0];B[hh];W[ig];B[];W[tt])", "gomoku", "h8 i9"),
        ("Piskvorky 20x20, 11:11, 0\r\n1,2,0\r\n\r\n20,20,512\r\nA\r\nB\r\n-1\r\n1,Freestyle",
         "20x20k5", "a19 t1"),
    ],
)  # fmt: skip
def test_a_record_sets_the_game(text, game, moves):
    for position in (Position.parse(text), Position.parse(text, game)):
        assert (position.rules.name, str(position)) == (game, moves)
    with pytest.raises(GameError, match=f"a game of {game}, not of 4x4"):
        Position.parse(text, "4x4")


@pytest.mark.parametrize(
    "text",
    [
        "1. h8 i9 2. i7",
        "h8_i9_i7",
        "1 h8 2 i9 3 i7",
        "1.H8 I9 2.I7 1-0",
    ],
)
def test_numbered_and_joined_squares(text):
    assert Position.parse(text, "gomoku").moves == ("h8", "i9", "i7")


def test_digits_that_do_not_count_the_moves_are_moves():
    assert [str(Position.parse(text)) for text in ("1 b2", "1 c2 5 2 c1")] == ["15", "16529"]


def test_labels_are_taken_to_be_on_the_left():
    assert Position.parse("0 0 0 0\n1 2 0 1\n2 1 1 2", "3x3k3g").diagram() == ".../O.X/XXO"


def test_coloured_discs():
    text = "⚪⚪⚪⚪⚪⚪⚪\n" * 4 + "⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🟡🔴🔴⚪⚪\n"
    keycaps = "".join(f"{column}\ufe0f\u20e3" for column in range(1, 8))
    for each in (text, text + keycaps, text.translate(str.maketrans("⚪🔴🟡", ".RY"))):
        assert Position.parse(each, "connect4") == Position.parse("4453", "connect4")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(;GM[1]SZ[19];B[pd])", "of Go"),
        ("(;SZ[19];B[pd])", "of Go"),
        ("(;GM[11];B[aa])", "game '11'"),
        ("(;GM[4]AB[hh][ii];W[aa])", "set-up stones"),
        ("(;GM[4]RU[Renju];B[hh])", "'Renju'"),
        ("(;GM[4]SZ[25];B[hh])", "too large: 25×25"),
        ("(;GM[4];B[hh];B[ii])", "move 2: the sides must take turns"),
        ("(;GM[4];B[hh];W[];B[ii])", "move 2: a pass"),
        ("(;FF[4]GM[4]SZ[15]RU[4];B[hh];W[ig])", "'Renju'"),
        ("(;FF[4]GM[4]SZ[15]RU[1];B[hh];W[ig])", "'Standard'"),
        ("(;GM[4]RU[8];B[hh])", "'Caro'"),
        ("(;GM[4]RU[gomoku2];B[hh])", "'gomoku2'"),
        ("X.O\n...\n.X.\nthen O plays b2", "'then O plays b2' could be part of the game"),
        ("Top,X,,O\nX,,O\n,,\n,X,", "could be part of the game"),
        ("X.O\n...\n.X.\nX to move", "does not fit: X opens, so O is next"),
        ("My game\nX.O\n...", "3 rows, not 2"),
        ("(;GM[4];B[hh];W[hz])", "move 2 is off"),
        ("(;GM[4];B[hh];W[hh])", "move 2: square h8 is taken"),
        ("(;GM[4];B[h8])", "cannot read 'h8'"),
        (SGF[:-1], "cut short"),
        (SGF[:-3], "damaged"),
        (SGF + SGF, "several games"),
        (SGF + " " * 100_000, "over 100,000"),
        (PSQ + "\n1,Renju", "'Renju'"),
        (PSQ + "\n2,Standard1", "'Standard'"),
        (PSQ + "\n3,3,0", "damaged after move 2"),
        (PSQ.replace("9,7", "0,7"), "move 2 is off"),
        (PSQ.replace("9,7,0", "9.7.0"), "damaged after move 1: '9.7.0'"),
        (PSQ.replace("8,8,0", "8,8,0 # or 7,7"), "damaged after move 1"),
        ("(;GM[4];B[hh];W[ig]);B[gi])", r"damaged at 'B\[gi"),
        ("(;GM[4];B[hh];W[ig]C[好\ufffd\\];B[gi])", "damaged"),
        ("https://x.test/#game=connect4&move=453", "'move' is not a part"),
        ("https://x.test/#game=connect4&opponent=easymoves=453", "& is missing"),
        ("https://x.test/#game=connect4&moves=4453 4", "cannot tell whether '4' is part"),
        ("https://x.test/#game=connect4&moves=44\n53 your go", "cannot tell whether '53' is part"),
        ("https://x.test/#game=gomoku&moves=h8 i9 j10 your go", "cannot tell whether 'i9' is part"),
        ("https://x.test/#moves=1 or https://x.test/#moves=2", "several links"),
        ("https://connect4.gamesolver.org/?pos=4a53", "'a'"),
        ("[4, 0, 8]", "move 2: square 0 is off the board: if the text counts from 0"),
        ("X,,O\n,,,\n,X,", "row 2"),
        ("X,,O,Remarks\n,,,\n,X,,", "'Remarks.* is not a form"),
        (PSQ.replace("15x15", "40x40"), "too large"),
        ("https://example.org/?pos=4453", "holds no game"),
        ("......./" * 6, r"3 rows, not 6 \(it has the size of connect4\)"),
        ("X 2 3/4 9 6/7 8 9", "cannot read '9'"),
        ("X O\n\n  X", "3 rows"),  # one space between the squares, or none?
        ("1. 5 3. 9", "cannot read"),
        ("[" * 9_000, "not a form"),
        ("(;" + "A[" * 49_000, "damaged"),
        ("(;" + "A" * 99_000, "damaged"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_not_certain_is_refused_by_name(text, cause):
    with pytest.raises(GameError, match=cause):
        Position.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        '[Event "?"]\n[White "Ann"]\n\n1. h8 i9 2. i7 1-0',
        '<?xml version="1.0"?>\n<game size="15"><move x="7" y="7"/></game>',
        "15\n15\n3\n7 7\n6 6\n5 7",
        "pbrain-one.exe\npbrain-two.exe\n20\n10,10\n11,11",
        "ddec",
        "X;@........;" + "/".join(["........."] * 9),
        "[[0,0],[2,0],[1,1]]",
    ],
    ids=lambda text: text[:10],
)
@pytest.mark.parametrize("game", GAMES)
def test_text_in_no_known_form_gets_the_list_of_forms(text, game):
    with pytest.raises(GameError, match="not a form that can be read: give moves, a board, a link"):
        Position.parse(text, game)


@pytest.mark.parametrize("about", ["GM[1]", "GM[5]", ""])
def test_a_record_that_is_marked_as_another_game_is_read_if_gomoku_is_named(about):
    assert str(Position.parse(f"(;{about}SZ[15];B[hh];W[ig])", "gomoku")) == "h8 i9"


@pytest.mark.parametrize(
    ("text", "game", "said"),
    [
        ("[3, 3, 1, 2, 4, 2]", "connect4", "moves: G, 6 moves (columns counted from 1)"),
        ("1 a3 2 b1", "classic", "numbered moves: G, 2 moves"),
        ("1,0,0\n0,2,0\n0,0,0", "classic", "a board: G, 2 marks (1 is X)"),
        ("1 2 3\nX 5 O\n7 8 9", "classic", "a board: G, 2 marks"),
        ("1 2 3\nX . O\n. . .", "classic", "a board: G, 2 marks (numbers are empty squares)"),
        ("sep=,\nMine\nX,,\n,,\n,,", None, "a board: G, 1 mark (skipped 'sep=,' and 'Mine')"),
        ("#moves=15 9?", None, "a link: G, 2 moves (without the '9?' that follows it)"),
        ("#moves=15\n9", None, "a link: G, 3 moves (joined across a gap)"),
        (
            "(;GM[4]SZ[9]RU[0];B[ee];W[])",
            None,
            "an SGF record: G, 1 move (without the pass at its end)",
        ),
        ("#game=connect4&moves=4", None, "a link: G, 1 move"),
        (PSQ, None, "a psq record: G, 2 moves (played as freestyle, since psq records no rule)"),
        (
            "(;GM[4]RU[Freestyle];B[hh](;W[ig])(;W[aa]))",
            None,
            "an SGF record: G, 2 moves (15×15, as it gives no size; its main line only)",
        ),
    ],
)
def test_what_was_read_and_assumed_is_said(text, game, said):
    assert read(text, game)[1].in_words("G") == f"Read as {said}."


def test_plain_moves_load_no_reader():
    code = """if True:
        import sys, ttt
        for text, game in ("", None), ("159", None), ("4 4 5", "connect4"), ("H8i9", "gomoku"):
            ttt.Position.parse(text, game)
        sys.exit(any("game.readers" in name for name in sys.modules))"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@settings(max_examples=300)
@given(any_rules(longest=20), st.integers(0, 12), st.randoms())
def test_every_board_is_read_back(rules, plies, rng):
    position = random_position(rules, plies, rng)
    boxed = [f"| {' | '.join(row.replace('.', ' '))} |" for row in position.rows]
    for text in (
        position.board(),
        repr(position.rows),
        repr(position.moves),
        json.dumps(list(map(list, position.rows))),
        f"\n{'-' * len(boxed[0])}\n".join(boxed),
        " ".join(f"{number}. {move}" for number, move in enumerate(position.moves, 1)),
    ):
        assert Position.parse(text, rules) == position, text


PIECES = st.sampled_from(
    [
        *"()[];,|/\n\\ .-+_xo019",
        "GM[4]",
        "SZ[9]",
        ";B[aa]",
        ";W[ib]",
        "h8",
        "1.",
        "8,8,0\n",
        "&moves=",
    ]
)


@settings(max_examples=1500)
@given(
    st.sampled_from(["", "(;GM[4]", "(;", "Piskvorky 15x15\n", "Piskvorky", "http://a/#", "[["]),
    st.lists(st.tuples(PIECES | st.text(max_size=3), st.sampled_from([1, 1, 1, 1, 3, 4000]))),
    st.sampled_from([None, "classic", "connect4", Rules(20, 20, 5)]),
)
def test_any_record_gives_a_position_or_one_clear_line(start, runs, game):
    try:
        position = Position.parse(start + "".join(piece * count for piece, count in runs), game)
    except GameError as error:
        assert str(error).isprintable()
        assert 10 < len(str(error)) < 200
    else:
        assert Position.parse(str(position), position.rules) == position


@pytest.mark.parametrize("number", ["15", ""])
def test_naming_gomoku_admits_no_other_games_than_1_and_5(number):
    with pytest.raises(GameError, match="record is of game"):
        Position.parse(f"(;GM[{number}];B[hh])", "gomoku")
