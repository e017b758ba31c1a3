"""Reversi on the page, above all across a pass."""

import pytest

import ttt
from support.headless import Page, text_of
from ttt.players.decision import Decision
from ttt.puzzles.catalogue import puzzles
from ttt.ui.play.actions import OpenGame
from ttt.ui.play.update import to_link

RULES = ttt.Rules.parse("reversi")
BEFORE = "d3c3f5d2d1e1b3"  # After White's c1, Black has no move.


def opened(moves, opponent, side="O"):
    return Page(f"game=reversi&moves={moves}&opponent={opponent}&side={side}")


def moves_of(page):
    return "".join(page.model.position.moves)


def test_the_computers_pass_is_told_and_undo_and_redo_cross_it():
    page = opened(BEFORE, "medium")
    page.use("typed-move", "c1")
    assert "After c1, Black had no move and passed. Your turn" in page.text("status")
    assert "You played c1, turning 1 disc." in page.text("status")
    page.use("typed-move", "b4")
    page.work()
    assert "Black passes" in page.text("coach")
    played = moves_of(page)
    assert [(page.use("undo"), moves_of(page))[1] for _ in "12"] == [BEFORE + "c1", BEFORE]
    assert [(page.use("redo"), moves_of(page))[1] for _ in "12"] == [BEFORE + "c1", played]


def test_the_persons_pass_is_told_and_one_undo_takes_back_both_replies():
    page = opened(BEFORE[:-2], "medium", "X")
    page.use("typed-move", "b3")
    for move in ("c1", "b4"):
        page.act(Decision(RULES.moves[move], ()))
    status = page.text("status")
    assert ("Black had no move and passed." in status, status.count("White played")) == (True, 2)
    page.use("undo")
    assert moves_of(page) == BEFORE[:-2]


def test_when_a_distant_friend_must_pass_you_move_again_before_sending():
    page = opened(BEFORE, "link")
    page.use("typed-move", "c1")
    assert not page.model.game.can_send
    page.use("typed-move", "b4")
    told = Page(to_link(page.model)).text("status")
    assert "Your friend played c1, turning 1 disc, and then b4" in told
    assert "Black had no move and passed. Your turn, as Black" in told


def test_the_legal_squares_are_marked_listed_and_jumped_among():
    page = opened("", "human")
    marked = [each.attributes["aria-label"] for each in page.elements(data_open="")]
    assert marked == [f"{move}, empty, turns 1 disc" for move in ("d3", "c4", "f5", "e6")]
    page.press("l", square=0)
    assert "Black can play d3, c4, f5 or e6." in page.text("status")
    visited = []
    for key in "nnPPp":
        page.press(key, square=page.model.input.cursor)
        visited.append(RULES.move_names[page.model.input.cursor])
    assert visited == ["f5", "e6", "f5", "c4", "d3"]
    page.use("tap", RULES.moves["f5"])
    assert [text_of(page.elements(data_count=side)[0]) for side in "xo"] == ["4", "1"]


@pytest.mark.parametrize("text", ["F5D6C3D3C4", ttt.Position.parse("f5d6", "reversi").diagram()])
def test_open_a_game_knows_reversi_and_its_link_opens_again(text):
    page = Page()
    page.act(OpenGame("play", text, ""))
    assert page.model.position == ttt.Position.parse(text, "reversi")
    assert Page(to_link(page.model)).model.position == page.model.position


def test_the_move_values_are_in_discs():
    puzzle = next(each for each in puzzles().values() if each.game == "reversi")
    page = opened(puzzle.moves, "human")
    page.use("show-values", True)
    page.work()
    lead = abs(ttt.solve(puzzle.position).discs)
    assert [text_of(each) for each in page.elements(data_kind="win")] == [f"+{lead}"]
    assert "exactly so many discs" in page.text("value-key")


def test_every_third_puzzle_is_solved_by_its_hints_and_lost_by_its_lure():
    for puzzle in [each for each in puzzles().values() if each.game == "reversi"][::3]:
        page = Page(f"puzzle={puzzle.id}")
        assert page.text("puzzle-status").endswith(" to win")
        page.use("typed-move", puzzle.lure)
        page.work()
        assert page.text("puzzle-status").endswith("Not that move")
        page.use("undo")
        while page.model.moment.phase == "solving":
            page.use("tap", page.model.turns[-1].key)
            page.work()
        assert page.text("puzzle-status").endswith("Solved!")
        assert page.model.position.outcome == puzzle.position.turn


def test_a_transcript_is_not_taken_for_gomoku_even_with_a_slip_in_it():
    page = Page("game=gomoku")
    page.act(OpenGame("play", "F5D6C3D3C4F4A1", ""))
    assert "As Reversi, move 7: square a1 traps no disc" in page.text("open-error")
    page.act(OpenGame("play", "F5D6C3D3C4", ""))
    assert page.model.position.rules == RULES


def test_a_solution_that_is_shown_tells_its_passes_and_the_count():
    page = Page("puzzle=677")
    page.use("show-solution")
    page.work()
    assert "White at d1; Black passes; White at a3" in page.text("puzzle-status")
    assert "Black has 35 discs, and White has 29." in page.text("puzzle-status")
