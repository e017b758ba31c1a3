from pathlib import Path
from random import Random

import ttt
from support.games import random_position
from ttt import Position
from ttt.games.lines import book
from ttt.games.lines.searches import hand_over


def test_it_is_small():
    assert Path(book.__file__).with_name(book.FILE_NAME).stat().st_size <= 250_000


def test_the_openings_have_their_published_values():
    openings = [book.winner(Position.parse(column, "connect4")) for column in "1234567"]
    assert openings == ["O", "O", "draw", "X", "draw", "O", "O"]
    assert ttt.solve(Position(book.RULES), nodes=100).move == "4"


def test_each_value_follows_from_those_after_it():
    rng = Random(1)
    for _ in range(500):
        position = random_position(book.RULES, rng.randrange(book.VALUE_PLIES), rng)
        children = map(position.place, position.legal_squares)
        winners = [child.outcome or book.winner(child) for child in children]
        assert book.winner(position) == max(
            winners, key=lambda w: (w == position.turn, w == "draw")
        )


def test_our_solver_agrees_with_the_last_values():
    rng, proven = Random(1), 0
    for _ in range(150):
        position = random_position(book.RULES, book.VALUE_PLIES, rng)
        value, _ = hand_over(position)
        if value:
            proven += 1
            assert book.winner(position) == value.winner, position
    assert proven > 50


def test_a_diagram_is_looked_up_too():
    played = Position.parse("4453", "connect4")
    assert book.winner(Position.parse(played.diagram(), "connect4")) == book.winner(played) == "O"


def test_our_solver_finishes_where_the_winning_line_ends():
    rng, longest = Random(1), 0
    for _ in range(150):
        position = Position(book.RULES)
        while (square := book.winning_square(position)) is not None:
            position = position.place(square)
            replies = [position.place(reply) for reply in position.legal_squares]
            stubborn = [reply for reply in replies if book.winning_square(reply) is not None]
            position = rng.choice(stubborn if stubborn and rng.random() < 0.9 else replies)
        value, _ = hand_over(position)
        assert value, position
        assert value.winner == "X"
        longest = max(longest, position.ply)
    assert longest >= 16
