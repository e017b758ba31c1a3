"""Reversi's rules, and the ways in which its games are written."""

from random import Random

import pytest

import ttt
from support.games import random_game, sequences
from support.reversi import Discs

WITH_A_PASS = "d3c3f5d2d1e1b3c1b4"  # Black has no move after c1.
START = "-" * 27 + "OX------XO" + "-" * 27
AFTER_F5 = "-" * 27 + "OX------XXX" + "-" * 26


def parse(text):
    return ttt.Position.parse(text, "reversi")


def test_the_published_counts_of_sequences():
    counts = [sequences(parse(""), length) for length in range(1, 8)]
    assert counts == [4, 12, 56, 244, 1_396, 8_200, 55_092]


def test_random_games_agree_with_the_plain_rules():
    rng = Random(1)
    for _ in range(15):
        start, *later = random_game("reversi", rng)
        plain = Discs.of(start)
        for position in later:
            plain = plain.put(position.last_square)
            assert (Discs.of(position), position.legal_squares) == (plain, plain.moves)
        assert (position.outcome, position.lead) == (plain.winner, plain.lead)


def test_the_shortest_game_gives_the_empty_squares_to_the_winner():
    end = ttt.Position.parse("e6f4e3f6g5d6e7f5c5", "Othello")
    found = ttt.solve(end)
    assert (end.x.bit_count(), found.winner, found.plies, found.discs) == (13, "X", 0, 64)


def test_rows_count_from_the_top():
    assert (parse("").legal_moves, parse("").rows[3]) == (["d3", "c4", "f5", "e6"], "...OX...")
    assert parse("").board().splitlines()[3] == " 4 . . . O X . . ."


@pytest.mark.parametrize(
    "text",
    [
        "D3C3F5D2D1E1B3C1B4",
        "d3 c3 f5 d2 d1 e1 b3 c1 pass b4",
        "D3c3F5d2D1e1B3c1PAb4",
        "d3c3f5d2d1e1b3c1--b4",
        "d3-c3-f5-d2-d1-e1-b3-c1-b4",
        "1. d3 c3 2. f5 d2 3. d1 e1 4. b3 c1 5. -- b4",
        "1. d3 c3\r\n2. f5 d2\r\n3. d1 e1\r\n4. b3 c1\r\n5. Pass b4\r\n",
        "1.d3 2.c3 3.f5 4.d2 5.d1 6.e1 7.b3 8.c1 9.b4",
        "Othello\nd3 c3 f5 d2 d1 e1 b3 c1 pass b4",
        "\ufeffd3, c3, f5, d2, d1, e1, b3, c1, pa, b4",
    ],
)
def test_a_transcript_is_read_however_it_is_written(text):
    assert parse(text).moves == parse(WITH_A_PASS).moves


@pytest.mark.parametrize(
    "text",
    [
        f"{AFTER_F5} O",
        f"{AFTER_F5}o",
        f"{AFTER_F5} O; D6:+0; F6:-2;\r\n",
        f"{AFTER_F5.replace('X', '*').replace('-', '.')} White",
        f"W {AFTER_F5.replace('X', 'B').replace('O', 'W')}",
        "\n".join(AFTER_F5[at : at + 8] for at in range(0, 64, 8)) + "\nO",
        "Reversi\n" + "/".join(parse("f5").rows) + "\nWhite to move",
    ],
)
def test_a_board_is_read_with_its_side_to_move(text):
    assert parse(text) == parse("f5")


def test_a_side_that_is_named_but_has_no_move_passes():
    position = parse(WITH_A_PASS[:-2])
    assert parse(position.diagram()[:-1] + "X") == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("f5 a1", "move 2: square a1 traps no disc"),
        ("f5 f5", "move 2: square f5 is taken"),
        ("f5 pass d6", "move 2: O has a move, and so cannot pass"),
        ("f5 i9", "use a1 to h8"),
        (AFTER_F5, "whose turn it is"),
        (f"{START} O", "starts with Black to move"),
        (f"X{AFTER_F5[1:]} O", "a1 is not joined"),
        ("X" * 8 + "-" * 56 + " O", "always hold a disc"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(text, cause):
    with pytest.raises(ttt.GameError, match=cause):
        parse(text)
