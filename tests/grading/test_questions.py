"""The sets are held to rules that were written a second time, and to the textbook's search."""

import gzip
from collections import Counter
from pathlib import Path

import pytest

import ttt
from support.claims import checker_of
from support.grid import Grid
from support.reversi import Discs
from support.ultimate import Nested
from ttt import grading
from ttt.grading.marking import finding_of, levels
from ttt.grading.questions import Topic, questions

SMALL = ("classic", "misere", "3x3k3g")
PLAIN_RULES = {"ultimate": Nested, "reversi": Discs}


def of(game):
    return questions(ttt.Rules.parse(game))


def plainly(position):
    return PLAIN_RULES.get(position.rules.name, Grid).of(position)


@pytest.mark.parametrize("game", SMALL)
def test_a_small_board_asks_every_position_that_has_a_wrong_move(game):
    expected, layer = {}, {Grid.of(ttt.Position(game))}
    while layer:
        for grid in layer:
            winners = {square: grid.value_of(square)[0] for square in grid.moves}
            if len(set(winners.values())) > 1:
                expected[grid.cells] = winners
        going_on = ((at, square) for at in layer for square in at.moves if at.left > 1)
        layer = {at.put(square) for at, square in going_on if not at.completes(square, at.turn)}
    found = {
        "".join(each.position.rows): {
            square: each.winner_after(square) for square in each.position.legal_squares
        }
        for each in of(game)
    }
    assert (len(of(game)), found) == (len(expected), expected)


@pytest.mark.parametrize("game", [game for game in ttt.GAMES if game not in SMALL])
def test_a_larger_game_has_300_positions_with_a_real_choice_and_some_spread(game):
    asked = of(game)
    assert len({each.position for each in asked}) == 300
    assert all(0 < 2 * len(each.right) <= len(each.position.legal_squares) for each in asked)
    assert max(Counter(each.topic for each in asked).values()) <= 220
    assert len({each.position.ply for each in asked}) >= 8
    assert 90 <= sum(each.position.turn == "X" for each in asked) <= 210


@pytest.mark.parametrize("game", ttt.GAMES)
def test_the_shallow_positions_and_the_last_ones_are_as_plain_search_finds_them(game):
    checked = 0
    for question in of(game)[:: 1 + len(of(game)) // 60]:
        position, board = question.position, plainly(question.position)
        wins = [at for at in board.moves if position.place(at).outcome == position.turn]
        assert (question.topic == Topic.WIN) == bool(wins)
        if question.topic == Topic.BLOCK:
            assert list(question.right) == board.threats("XO"[position.turn == "X"])
        if question.depth == 2 and not question.winning and len(board.moves) < 30:
            checked += 1
            assert all(board.loses_within(at, 2) for at in board.moves if at not in question.right)
        if board.left <= 7:
            checked += 1
            assert all(board.value_of(at)[0] == question.winner_after(at) for at in board.moves)
        if question.depth and len(board.moves) ** question.depth < 50_000:
            checked += 1
            move = ttt.minimax(position, question.depth).move
            assert position.play(move).last_square in question.right
    assert checked >= 10


@pytest.mark.parametrize("game", ttt.GAMES)
def test_the_coachs_words_on_a_miss_are_true(game):
    for question in of(game)[:: 1 + len(of(game)) // 40]:
        position = question.position
        wrong = next(at for at in position.legal_squares if at not in question.right)
        finding = finding_of(question, wrong)
        assert finding.faults or finding.why_better
        for square, claims in ((wrong, finding.faults), (finding.better[0], finding.why_better)):
            for claim in claims:
                assert checker_of(position, square).holds(claim) is not False, (position, claim)


@pytest.mark.parametrize("game", ttt.GAMES)
def test_the_levels_rise_and_a_quick_one_stands_where_it_is_said_to(game):
    said = levels(ttt.Rules.parse(game))
    assert list(said) == ["random", "easy", "medium", "hard", "best"]
    random, easy, medium, hard, best = said.values()
    assert random < easy < medium < hard <= best
    assert hard < best or game == "gomoku"  # There, only short tactics can be proven.
    assert ttt.grade("medium", game).right == said["medium"], "run make grades"


def test_the_sets_are_small():
    files = Path(grading.__file__).with_name("sets").iterdir()
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 60_000
