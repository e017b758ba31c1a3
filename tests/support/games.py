"""Ways to make positions and play games."""

from functools import cache

import ttt
from ttt.analysis.counts import layers
from ttt.search.searches import searches_of


@cache
def all_positions(game):
    return [position for layer in layers(ttt.Rules.parse(game)) for position in layer]


def unfinished(game):
    return [position for position in all_positions(game) if not position.outcome]


def play_game(position, x_player, o_player):
    """Each player is a function from a position to a move."""
    while not position.outcome:
        position = position.play((x_player if position.turn == "X" else o_player)(position))
    return position


def engine(player, rng, **budget):
    return lambda position: ttt.choose(position, player, seed=rng, **budget).move


def corner_trick(marks):
    """X's squares that beat the five rules. `marks()` reads the board as nine characters."""

    def first_free(*squares):
        return next(square for square in squares if marks()[square] == ".")

    yield from (0, 8)
    yield first_free(2, 6)
    yield first_free(1, 5) if marks()[2] == "X" else first_free(3, 7)


def random_position(rules, plies, rng):
    """An unfinished position of this many moves, or fewer if any more would end the game."""
    position = ttt.Position(rules)
    for _ in range(plies):
        squares = list(position.legal_squares)
        while squares:
            if not (child := position.place(squares.pop(rng.randrange(len(squares))))).outcome:
                position = child
                break
    return position


def ultimate_ending(empty, rng):
    """Where random play has left at most this many empty squares in open boards."""
    while True:
        position = ttt.Position("ultimate")
        while not position.outcome and position.open_squares.bit_count() > empty:
            position = position.place(rng.choice(position.legal_squares))
        if not position.outcome:
            return position


def sequences(position, length):
    """How many there are of this many moves."""
    if length == 1:
        return len(position.legal_squares)
    return sum(sequences(position.place(at), length - 1) for at in position.legal_squares)


def solver_of(position, meter):
    return searches_of(position.rules).solver(position, meter)


def lookahead_of(position, meter, **options):
    return searches_of(position.rules).lookahead(position, meter, **options)


def random_game(game, rng, most=300):
    """The positions of a game of random moves, which is cut short if it will not end."""
    positions = [ttt.Position(game)]
    while not positions[-1].outcome and len(positions) <= most:
        positions.append(positions[-1].place(rng.choice(positions[-1].legal_squares)))
    return positions
