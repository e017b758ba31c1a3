"""The levels' promises on the classic board, proved over every branch."""

from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

import ttt
from support.games import engine, play_game, random_position, unfinished
from support.reference import remembered_value
from ttt import Meter, Position, Rules
from ttt.game.position import other
from ttt.meter import finish
from ttt.players.catalogue import OPPONENTS, odds
from ttt.players.decision import evenly


@cache
def chances(player, position):
    """Each square that a level or a model opponent might play, with its chance."""
    if player in ("random", "wins and blocks"):
        urgent = position.completing_squares(position.turn) or position.completing_squares(
            other(position.turn)
        )
        squares = (player != "random" and urgent) or position.legal_squares
        return [(square, 1 / len(squares)) for square in squares]
    found = finish(odds(position, player, Meter(), Random(0)))
    assert sum(found.values()) == pytest.approx(1)
    return [(decision.square, chance) for decision, chance in found.items()]


@cache
def chance_of_winning(side, x_player, o_player, position=Position()):  # noqa: B008
    """The player "exploiter" knows its opponent's chances and makes the most of them."""
    if position.outcome:
        return position.outcome == side

    def after(square):
        return chance_of_winning(side, x_player, o_player, position.place(square))

    player = x_player if position.turn == "X" else o_player
    if player == "exploiter":
        return max(map(after, position.legal_squares))
    return sum(chance * after(square) for square, chance in chances(player, position))


def squares_of(player, position):
    return {square for square, _ in chances(player, position)}


def test_the_five_rules_in_every_position():
    lines = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
    for position in unfinished("classic"):
        cells = position.diagram().replace("/", "")
        free = {at for at in range(9) if cells[at] == "."}
        completing = [
            {
                at
                for line in lines
                for at in free & set(line)
                if [cells[i] for i in line].count(mark) == 2
            }
            for mark in (position.turn, other(position.turn))
        ]
        offers = [*completing, free & {4}, free & {0, 2, 6, 8}, free]
        rule, squares = next((rule, offer) for rule, offer in enumerate(offers, 1) if offer)
        assert dict(chances("medium", position)) == dict.fromkeys(squares, 1 / len(squares))
        assert ttt.choose(position).reason.startswith(f"Rule {rule}:")


@pytest.mark.parametrize(("corner", "opposite"), ["19", "37", "73", "91"])
def test_the_corner_trick_wins_in_every_branch(corner, opposite):
    def replies(position):
        return [position.place(square) for square in squares_of("medium", position)]

    (centre,) = replies(Position.parse(corner))
    endings = []
    for position in replies(centre.play(opposite)):
        (last_corner,) = set("1379") & set(position.legal_moves)
        endings += replies(position.play(last_corner))
    assert len(endings) == 4
    assert all(ending.completing_squares("X") for ending in endings)


def test_the_best_chances_against_the_five_rules():
    best = [chance_of_winning("X", "exploiter", "medium", Position.parse(move)) for move in "125"]
    assert best == pytest.approx([1, 1 / 3, 0])


def test_easy_takes_its_wins_and_loses_to_a_careful_child():
    for position in unfinished("classic"):
        if wins := position.completing_squares(position.turn):
            assert squares_of("easy", position) == set(wins)
    assert chance_of_winning("X", "wins and blocks", "easy") >= 0.6


def test_hard_never_misses_a_win_or_block_and_can_be_beaten_only_sometimes():
    for position in unfinished("classic"):
        assert squares_of("hard", position) <= squares_of("wins and blocks", position)
    assert 0.10 <= chance_of_winning("X", "exploiter", "hard") <= 0.35
    assert 0 < chance_of_winning("O", "hard", "exploiter") <= 0.35


@pytest.mark.parametrize("game", ["classic", "misere"])
def test_best_never_loses_wins_soonest_and_loses_latest(game):
    for position in unfinished(game):
        for square in squares_of("best", position):
            winner, plies = remembered_value(position.place(square))
            assert (winner, plies + 1) == remembered_value(position)


def test_best_sets_traps_and_varies_its_play():
    assert 0.985 <= chance_of_winning("X", "best", "random") <= 191 / 192
    assert 0.90 <= chance_of_winning("O", "random", "best") <= 866 / 945
    assert len(squares_of("best", Position())) >= 5
    assert squares_of("best", Position.parse("95872")) == {2}


@pytest.mark.parametrize("player", [name for name in OPPONENTS if not OPPONENTS[name].changes])
@pytest.mark.parametrize("game", ["misere", "4x4", "5x5", "connect4", "gomoku", "4x4k3gm"])
def test_every_level_plays_to_the_aim_of_the_game(game, player):
    rules, rng, tested = Rules.parse(game), Random(1), 0
    while tested < 8:
        position = random_position(rules, rng.randrange(4, min(rules.size, 110)), rng)
        completing = position.completing_squares(position.turn)
        if completing and completing != position.legal_squares:
            tested += 1
            after = position.play(ttt.choose(position, player, nodes=300, seed=rng).move)
            assert bool(after.completed_lines) != rules.misere


def test_best_wins_connect_four_as_x():
    rng = Random(1)
    end = play_game(
        Position.parse("", "connect4"),
        engine("best", rng, nodes=30_000),
        engine("hard", rng, nodes=5000),
    )
    assert end.outcome == "X"


def test_the_exact_odds_in_the_docs():
    docs = (Path(__file__).parents[2] / "docs" / "searches.md").read_text(encoding="utf-8")
    figures = {
        "| `easy` | Loses {:.1%} of": chance_of_winning("X", "wins and blocks", "easy"),
        "| `hard` | Loses {:.1%} of": chance_of_winning("X", "exploiter", "hard"),
        " in {:.1%} of games as X": chance_of_winning("X", "best", "random"),
        " and {:.1%} as O": chance_of_winning("O", "random", "best"),
    }
    for sentence, chance in figures.items():
        assert sentence.format(chance) in docs


@pytest.mark.parametrize("name", ["hard", "best", "mcts"])
def test_a_player_that_searches_is_the_function_of_its_own_name(name, monkeypatch):
    def into_the_last_corner(position, meter, rng):
        yield
        return evenly([8])

    monkeypatch.setattr(import_module(f"ttt.players.{name}"), name, into_the_last_corner)
    assert ttt.choose(Position.parse("1425"), name).move == "9"  # where any other would win


def test_bad_arguments_are_named():
    with pytest.raises(ttt.GameError, match="unknown player 'grandmaster'"):
        ttt.choose(Position(), "grandmaster")
    with pytest.raises(ttt.GameError, match="seconds must be more than 0"):
        ttt.solve(Position(), seconds=float("nan"))
