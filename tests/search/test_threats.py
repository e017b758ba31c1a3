import tracemalloc
from random import Random

import pytest

import ttt
from support.defences import has_win_by_fours, replay
from support.games import lookahead_of, random_position, solver_of
from support.grid import Grid
from ttt import Meter, Position, Rules
from ttt.games.lines import forcing, open_board
from ttt.games.lines.bitboards import shapes
from ttt.games.lines.evaluation.five_in_a_row import FiveInARowEvaluation
from ttt.games.lines.forcing import Threats
from ttt.games.lines.fours import Fours, board_of
from ttt.meter import finish, within


def bounded(search, position, nodes=3000):
    meter = Meter(nodes=nodes)
    return finish(within(search(Threats(position.rules, meter), position), meter))


def exact_winner(position):
    solver = solver_of(position, Meter())
    finish(solver.prove_winner())
    return solver.value().winner


def crowded(count, game="9x9k5"):
    """Positions full of threes, in which nobody has a four."""
    rng, rules = Random(1), Rules.parse(game)
    while count:
        position = random_position(rules, rng.randint(18, 36), rng)
        if not position.completing_squares("X") + position.completing_squares("O"):
            count -= 1
            yield position


def test_wins_and_losses_by_threats_agree_with_the_exact_solver():
    rng, wins, losses = Random(1), 0, 0
    for game in ["6x5k4", "5x5", "4x4k3", "7x6k5"] * 100:
        rules = Rules.parse(game)
        position = random_position(rules, rules.size - rng.randint(10, 22), rng)
        if (square := bounded(Threats.win, position)) is not None:
            wins += 1
            after = position.place(square)
            assert (after.outcome or exact_winner(after)) == position.turn, position
        if bounded(Threats.is_lost, position):
            losses += 1
            assert exact_winner(position) not in (position.turn, "draw"), position
    assert wins > 100 and losses > 20


def test_the_search_by_fours_misses_no_win_and_invents_none():
    found = []
    for position in crowded(150):
        chain = finish(Fours(position.rules, Meter()).any_win(board_of(position)))
        assert bool(chain) == has_win_by_fours(position), position
        found.append(chain.fours if chain else 0)
    assert found.count(0) > 30 and max(found) > 4


def test_the_defences_against_fours_are_exactly_those_that_stop_them():
    threatened = 0
    for position in crowded(40, "8x7k5"):
        safe = finish(Fours(position.rules, Meter()).defences(position))
        legal = position.legal_squares
        assert sorted(safe) == [at for at in legal if not has_win_by_fours(position.place(at))]
        threatened += len(safe) < len(legal)
    assert threatened > 10


def test_claimed_wins_hold_against_every_defence():
    by_threats = [
        position
        for position in crowded(60)
        if bounded(Threats.win, position, 200) is not None and not has_win_by_fours(position)
    ]
    assert len(by_threats) > 3
    assert all(map(replay, by_threats))


def test_a_win_may_start_with_a_move_that_makes_no_three():
    position = Position.parse("a7g8c3e4h8f4g6d7f9d8g2g1i6a5f6c1d6f8a2a8b8a9c9", "9x9k5")
    grid = Grid.of(position).put(square := bounded(Threats.win, position))
    open_runs = [run for run in grid.runs(square) if grid.turn not in grid.held(run)]
    assert max(grid.held(run).count(position.turn) for run in open_runs) == 2


def test_a_full_tree_is_emptied_and_the_search_goes_on(monkeypatch):
    monkeypatch.setattr(forcing, "_MAX_ENTRIES", 5)
    position = Position.parse("h8 a1 h9 a3 i7 a5 j7 o15", "gomoku")
    threats = Threats(position.rules, Meter())
    assert finish(threats.win(position)) is not None
    assert len(threats._tree) <= 5


def test_a_long_win_by_fours_is_found_at_once():
    moves = "k11f10f11h8g9g8f8h10h9i9g10i8g11i6i7h5g12g13e12d13k8g4j7h7f9"
    assert ttt.solve(Position.parse(moves, "gomoku"), nodes=2000).winner == "O"


@pytest.mark.parametrize("nodes", [500, 30_000])
def test_best_does_not_walk_into_a_win_by_fours(nodes):
    position = Position.parse("g9h8i8g8h7f8i6k7k5i7h5k6k4j4h4i4k3l3g2", "gomoku")
    move = ttt.choose(position, "best", nodes=nodes, seed=1).move
    assert not has_win_by_fours(position.play(move))


@pytest.mark.parametrize("time_for_every_order", [0, open_board._DEFENCE_SHARE])
def test_best_stops_every_win_by_fours_that_can_be_stopped(monkeypatch, time_for_every_order):
    monkeypatch.setattr(open_board, "_DEFENCE_SHARE", time_for_every_order)
    for position in crowded(60):
        after = position.play(ttt.choose(position, "best", nodes=1000, seed=1).move)
        if has_win_by_fours(after):
            assert all(has_win_by_fours(position.place(at)) for at in position.legal_squares)


def test_best_gives_up_a_move_that_threats_refute():
    position, meter = Position.parse("h8g2g4i1a1a3e6i2f4d2g5", "9x9k5"), Meter(nodes=1000)
    minimax = lookahead_of(position, meter)
    finish(within(minimax.deepen(), meter))
    assert bounded(Threats.win, position.place(minimax.ranking[0])) is not None
    after = position.play(ttt.choose(position, "best", nodes=2500, seed=1).move)
    assert bounded(Threats.win, after, 6000) is None


def test_analysis_proves_moves_won_and_moves_lost():
    values = ttt.analyze(Position.parse("h8 c3 h9 c4 h10 c5", "gomoku"), nodes=20_000).moves
    assert values["h7"].winner == values["h11"].winner == "X"
    assert values["o1"].winner == "O"


@pytest.mark.parametrize("game", ["9x9k5", "12x5k5", "4x9k5"])
def test_shapes_know_every_four_and_five(game):
    rng, rules, seen = Random(1), Rules.parse(game), set()
    for _ in range(25):
        position = random_position(rules, rules.size * 2 // 5, rng)
        charts = FiveInARowEvaluation(rules).start(position)[2].to_bytes(4 * rules.size, "little")
        grid = Grid.of(position)
        for number, side in enumerate("XO"):
            has_four = grid.threats(side)
            for at in grid.moves:
                five = bool(charts[(2 + number) * rules.size + at])
                assert five == grid.completes(at, side)
                held = [grid.held(run) for run in grid.runs(at)]
                four = any(run.count(side) == 3 and run.count(".") == 2 for run in held)
                code = charts[number * rules.size + at]
                if not has_four:
                    assert four == (code >= shapes.FOUR)
                seen.add("five" if five else "four" if four and not has_four else "")
    assert seen == {"five", "four", ""}


def test_on_a_wide_open_board_the_solver_leaves_the_budget_to_the_threats():
    position, meter = Position.parse("i11f9j6k7i7g9i9g10", "gomoku"), Meter()
    assert finish(Threats(position.rules, meter).win(position)) is not None
    assert meter.nodes > 500
    assert ttt.solve(position, nodes=round(1.2 * meter.nodes)).winner == "X"


def test_a_search_takes_its_charts_with_it():
    def search(moves):
        position, meter = Position.parse(moves, "gomoku"), Meter(nodes=2000)
        finish(within(lookahead_of(position, meter).deepen(), meter))

    search("h8i9")  # builds the tables that last
    tracemalloc.start()
    search("c3l12d11k4g7e5")
    kept, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < most / 2
