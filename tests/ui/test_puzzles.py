"""The puzzles screen, without a browser. What it says is checked by plain search."""

import re

import pytest

from support.grid import RIVAL, Grid
from support.headless import Page
from ttt.puzzles.catalogue import daily, puzzles
from ttt.ui.parts.board_input import Tap
from ttt.ui.parts.effects import Shared
from ttt.ui.shell.update import NewDay

EVERY = list(puzzles().values())
WINS = [puzzle for puzzle in EVERY if not puzzle.is_defence]
DEFENCES = [puzzle for puzzle in EVERY if puzzle.is_defence]
SMALL = [puzzle for puzzle in WINS if puzzle.game in ("classic", "misere")]
LARGE = [puzzle for puzzle in WINS if puzzle not in SMALL]


def first(game, length):
    """The first of the shortest puzzles that have at least this length."""
    fit = (each for each in WINS if each.game == game and each.length >= length)
    return min(fit, key=lambda each: each.length)


def opened(puzzle):
    return Page(f"puzzle={puzzle.id}")


def move(page, square):
    page.act(Tap(square))
    page.work()


def solve(page):
    while page.model.moment.phase == "solving":
        move(page, page.model.turns[-1].key)


def slip(page):
    position, key = page.model.turns[-1]
    move(page, next(square for square in position.legal_squares if square != key))


def check_every_move(page):
    """Accepted exactly if it wins in time, defended longest, and refuted with true words."""
    shell, grid, plies = page.shell, Grid.of(page.model.position), page.model.plies_left
    me = grid.turn
    assert page.text("puzzle-status").endswith(f"{me} to win in {(plies + 1) // 2}")
    for square in grid.moves:
        page.shell = shell
        move(page, square)
        (winner, length), model = grid.value_of(square), page.model
        assert (model.moment.phase != "wrong") == (winner == me and length <= plies)
        said, end = page.text("puzzle-status"), model.position.outcome
        if model.moment.phase == "solving":
            assert Grid.of(model.position).value == (me, plies - 2)
            check_every_move(page)
        elif model.moment.phase == "wrong":
            assert (end or Grid.of(model.position).value[0]) == winner
            words = {me: "can still win", "draw": "draw", RIVAL[me]: "wins|force a win|line loses"}
            assert re.search(words[winner], said), said
        else:
            assert end == me and said.endswith("Solved!")


def test_every_line_of_play_on_nine_squares():
    for puzzle in SMALL[::2]:
        check_every_move(opened(puzzle))


@pytest.mark.parametrize("puzzle", LARGE[::30], ids=lambda puzzle: puzzle.id)
def test_a_wrong_move_is_answered_and_taken_back_and_the_defence_lasts(puzzle):
    page = opened(puzzle)
    slip(page)
    assert "Not that move" in page.text("puzzle-status")
    assert page.model.position.ply == puzzle.position.ply + 2
    page.act(Tap(page.model.position.rules.central_first[-1]))
    assert "Press Undo" in page.text("puzzle-status")
    page.use("undo")
    solve(page)
    assert page.model.position.ply == puzzle.position.ply + puzzle.plies
    assert page.text("puzzle-count") == "1"


@pytest.mark.parametrize("puzzle", DEFENCES[::9], ids=lambda puzzle: puzzle.id)
def test_a_defence_takes_one_move_and_any_other_is_punished(puzzle):
    page = opened(puzzle)
    assert "Every move but one loses." in page.text("puzzle-status")
    slip(page)
    assert re.search("and (wins|can now force a win)|line loses", page.text("puzzle-status"))
    if puzzle.position.rules.size == 9 and not page.model.position.outcome:
        assert Grid.of(page.model.position).value[0] == RIVAL[puzzle.position.turn]
    page.use("undo")
    solve(page)
    assert page.model.position == puzzle.position.play(puzzle.solution)
    page.use("share-result")
    assert page.effects[0].words.endswith("a defence) with 1 wrong move.")


def test_slips_hints_and_solved_puzzles_are_remembered():
    puzzle, other = first("connect4", 2), first("classic", 1)
    page = opened(other)
    solve(page)
    page.paste(f"puzzle={puzzle.id}")
    page.use("hint")
    slip(page)
    page.use("next-puzzle")
    page.use("home")
    page.paste(f"puzzle={puzzle.id}")
    solve(page)
    page.use("share-result")
    assert page.effects[0].words.endswith("with 1 wrong move and 1 hint.")
    page.paste(f"puzzle={other.id}")
    assert page.text("puzzle-caption").endswith("(solved)")


def test_play_it_out_opens_the_game_on_the_puzzles_side():
    for puzzle in DEFENCES[0], first("ultimate", 2), first("gomoku", 3):
        page = opened(puzzle)
        (link,) = page.elements(id="puzzle-onward")[0].content
        page.paste(link.attributes["href"][1:])
        assert page.model.position == puzzle.position
        assert page.model.game.pairing.side == puzzle.position.turn


def test_a_retired_puzzle_opens_but_is_never_the_next():
    retired = next(each for each in EVERY if each.game == "connect4" and not each.is_offered)
    page, met = opened(retired), set()
    assert page.model.puzzle == retired
    page.use("choose-game", "connect4")
    page.use("choose-idea", "stack")
    while page.model.puzzle not in met:
        met.add(page.model.puzzle)
        page.use("next-puzzle")
    assert met == {each for each in EVERY if each.idea == "stack" and each.is_offered}


def test_no_idea_on_offer_undoes_the_choice_of_difficulty():
    page = opened(first("connect4", 2))
    page.use("choose-game", "connect4")
    page.use("choose-grade", "easy")
    for option in page.elements(id="puzzle-idea")[0].content:
        page.use("choose-idea", idea := option.attributes["value"])
        assert page.model.choice == ("connect4", "easy", idea)


def test_hints_say_what_to_look_for_and_then_where():
    puzzle = next(each for each in EVERY if (each.game, each.idea) == ("connect4", "fork"))
    page = opened(puzzle)
    page.use("hint")
    assert "Look for a fork" in page.text("puzzle-status")
    assert not page.elements(data_notes="suggested")
    page.use("hint")
    assert f"Try column {puzzle.solution}." in page.text("puzzle-status")
    (ring,) = page.elements(data_notes="suggested")
    move(page, int(ring.attributes["data-square"]))
    page.use("hint")
    assert "complete a line now" in page.text("puzzle-status")


@pytest.mark.parametrize("game", sorted({puzzle.game for puzzle in WINS}))
def test_a_solution_that_was_shown_is_played_out_and_never_counts(game):
    puzzle = first(game, 2)
    page = opened(puzzle)
    page.use("show-solution")
    page.work()
    assert page.model.position.outcome == puzzle.position.turn
    assert len(re.findall(" at (?!once)", page.text("puzzle-status"))) == puzzle.plies
    page.use("undo")
    solve(page)
    assert page.text("puzzle-count") == "0"
    assert not page.elements(data_action="share-result")


def test_a_late_answer_is_ignored():
    page = opened(first("connect4", 3))
    page.act(Tap(page.model.turns[0].key))
    (answer,) = page.answers()
    page.use("undo")
    page.send(answer)
    assert page.model.position == page.model.start


def test_a_result_gives_nothing_away():
    puzzle = first("connect4", 2)
    page = opened(puzzle)
    slip(page)
    for action in ("undo", "hint", "hint", "hint"):
        page.use(action)
    solve(page)
    page.use("share-result")
    (share,) = page.effects
    line = f"I solved puzzle {puzzle.id} (Connect Four, win in 2) with 1 wrong move and 2 hints."
    assert (share.words, share.fragment) == (line, f"puzzle={puzzle.id}")
    page.act(Shared(share, "the text", "refused"))
    assert page.elements(id="puzzle-link-text", value="the text")


def test_todays_puzzle_follows_the_date_and_midnight_takes_none_away():
    page = Page()
    page.send(NewDay(20_800))
    page.use("show-screen", "puzzles")
    assert page.model.puzzle == daily(20_800)
    assert page.text("puzzle-caption").startswith("Today's puzzle")
    page.send(NewDay(20_801))
    assert page.text("puzzle-caption").startswith(f"Puzzle {daily(20_800).id}:")
    page.use("today")
    assert page.model.puzzle == daily(20_801)
    page.paste("puzzle=1")
    page.paste("Puzzle=Daily.")
    assert page.model.puzzle == daily(20_801)


def test_going_on_meets_every_chosen_puzzle_once_and_counts_across_links():
    page = opened(EVERY[0])
    page.use("choose-grade", "expert")
    page.use("choose-game", "classic")  # which has none so hard
    page.use("choose-grade", "easy")
    wanted = {at.id for at in EVERY if (at.game, at.grade) == ("classic", "easy") and at.is_offered}
    for _ in wanted:
        solve(page)
        page.use("next-puzzle")
    assert page.model.solved == wanted
    page.paste(f"puzzle={first('5x5', 1).id}")
    solve(page)
    page.go(-1)
    assert page.text("puzzle-count") == str(len(wanted) + 1)
    page.go(1)
    assert "Solved!" in page.text("puzzle-status") and not page.elements(data_confetti="")


@pytest.mark.parametrize("link", ["puzzle=0", "puzzle=<b>", "puzzle=99999", "puzzle=1&moves=5"])
def test_a_bad_link_is_refused_and_no_puzzle_touches_the_game(link):
    page = Page()
    page.play("1")
    game = page.model
    page.paste(link)
    assert "did not open" in page.text("alert")
    page.paste("puzzle=1")
    solve(page)
    page.use("home")
    assert page.model.page == game.page


def shared_result(page):
    solve(page)
    page.use("share-result")
    return page.effects[0].words


def test_playing_it_out_is_not_the_first_try():
    page = Page("puzzle=599")
    for action in ("play-it-out", "hint", "back-to-source"):
        page.use(action)
    assert shared_result(page).endswith("after playing it out.")


@pytest.mark.parametrize("is_wrong", [True, False])
def test_a_move_that_is_undone_at_once_counts_if_it_was_wrong(is_wrong):
    page = Page("puzzle=18")
    position, key = page.model.turns[0]
    page.act(Tap(next(at for at in position.legal_squares if (at != key) == is_wrong)))
    page.use("undo")
    assert shared_result(page).endswith("with 1 wrong move." if is_wrong else "first try.")


@pytest.mark.parametrize("game", sorted({puzzle.game for puzzle in WINS}))
def test_the_review_of_a_puzzle_leaves_the_moves_that_came_with_it_alone(game, monkeypatch):
    monkeypatch.setattr("ttt.analysis.review._MOST_WORK", 0)
    puzzle = first(game, 2)
    page = opened(puzzle)
    page.use("play-it-out")
    page.use("review")
    assert "no moves to review yet" in page.text("status")
    page.use("typed-move", puzzle.solution)
    page.use("review")
    page.work()
    assert page.model.review.found.findings == ()
    assert "not proven" not in page.text("review-summary")
