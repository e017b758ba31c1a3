import math
from random import Random

import pytest
from hypothesis import given, settings

import ttt
from support.games import all_positions, random_position, solver_of
from support.reference import (
    endgames,
    plain_value,
    plain_values,
    remembered_value,
)
from ttt import Meter, Position, Rules
from ttt.games.filling import prover

AMPLE = 2_000_000


def value_of(solution):
    return solution.winner, solution.plies


@pytest.mark.parametrize("game", ["classic", "misere"])
def test_solve_equals_plain_search_in_every_position_of_the_whole_tree(game):
    assert len(all_positions(game)) == 5478
    values = plain_values(game, meter := Meter(watched=True))
    assert (meter.nodes, values[0, 0]) == (549_946, ("draw", 9))
    for position in all_positions(game):
        solution, plain = ttt.solve(position, nodes=AMPLE), values[position.x, position.o]
        assert value_of(solution) == plain == remembered_value(position)
        found = ttt.minimax(position, 9)
        assert found.score == {"X": math.inf, "O": -math.inf, "draw": 0}[plain[0]]
        assert found.plies == (plain[1] if found.score else None)
        if position.outcome:
            assert solution.move is None
        else:
            assert remembered_value(position.play(solution.move)) == (plain[0], plain[1] - 1)


def test_openings():
    assert {value.winner for value in ttt.analyze(Position(), nodes=AMPLE).moves.values()} == {
        "draw"
    }
    misere = ttt.analyze(Position.parse("", "misere"), nodes=AMPLE).moves
    assert [value.winner for value in misere.values()] == [*"OOOO", "draw", *"OOOO"]


@settings(max_examples=300)
@given(endgames(most_empty=6))
def test_any_rules_against_plain_search(position):
    assert value_of(ttt.solve(position, nodes=AMPLE)) == plain_value(position)
    for move, value in ttt.analyze(position, nodes=AMPLE).moves.items():
        winner, plies = remembered_value(position.play(move))
        assert value_of(value) == (winner, plies + 1)


@pytest.mark.parametrize(
    ("game", "empty"),
    [
        ("connect4", 14),
        ("6x5k4g", 13),
        ("5x7k4g", 14),
        ("4x5k3g", 12),
        ("6x4k5g", 11),
        ("5x4k4gm", 12),
        ("5x4k4", 9),
        ("4x4k3m", 9),
    ],
)
def test_deeper_endgames(game, empty):
    rules, rng = Rules.parse(game), Random(1)
    positions = [random_position(rules, rules.size - empty, rng) for _ in range(400)]
    # Where a line can be completed at once, there is nothing to search.
    quiet = [each for each in positions if not each.completing_squares(each.turn)][:25]
    assert quiet
    for position in quiet:
        assert value_of(ttt.solve(position, nodes=AMPLE)) == remembered_value(position), position


@pytest.mark.parametrize(
    ("game", "winner"),
    [
        *((game, "X") for game in ("4x3k3", "4x4k3", "6x5k4")),
        *((game, "draw") for game in ("4x4", "5x5", "4x4k4m")),
        *((f"{size}k4g", "draw") for size in ("4x4", "5x4", "4x5", "5x5", "4x6")),
        ("6x4k4g", "O"),
    ],
)
def test_published_values(game, winner):
    assert ttt.solve(Position.parse("", game), nodes=AMPLE).winner == winner


def test_a_tiny_table_costs_time_but_stays_bounded_and_right(monkeypatch):
    monkeypatch.setattr(prover, "_TABLE_BYTES", 200_000)
    meter = Meter()
    solver = solver_of(Position.parse("", "6x4k4g"), meter)
    table = solver._prover.at_least + solver._prover.at_most
    largest = max(sum(map(len, table)) for _ in solver.prove_winner())
    assert solver.value().winner == "O"
    assert largest < 5000 < meter.nodes / 10


def test_the_winner_comes_before_the_distance_and_no_guess_is_given():
    assert value_of(ttt.solve(Position.parse("", "connect4"), nodes=500)) == ("X", None)
    solution = ttt.solve(Position.parse("h8", "gomoku"), nodes=500)
    assert value_of(solution) == ("unknown", None)
    assert solution.move in Position.parse("h8", "gomoku").legal_moves
