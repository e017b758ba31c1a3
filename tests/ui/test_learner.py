"""The learner as an opponent, and the place to train it."""

import re

import pytest

from support.headless import LOSS, WIN, Page, play
from ttt.game.position import BySquares, Position
from ttt.players.learner import knowing_nothing


def opening_beads(page):
    return (page.model.pupil.machine or knowing_nothing()).beads(BySquares(Position()))


def test_it_learns_once_from_each_game_whatever_is_undone():
    page = play(Page("opponent=learner&side=O"), WIN)
    assert "It gains 9 beads" in page.text("status")
    for actions, corner in (
        (["undo"], 4),
        (["redo"], 7),
        (["undo", "redo", "new-game", "way-back"], 7),
        (["reset-scores"], 7),
    ):
        for action in actions:
            page.use(action)
        assert opening_beads(page)[0] == corner
    page.use("choose-side", "X")
    page.paste("game=misere&opponent=learner")
    assert opening_beads(page)[0] == 4
    page.go(-1)
    page.use("choose-side", "O")
    play(page, LOSS)
    assert ("It loses 3 beads" in page.text("status"), opening_beads(page)[0]) == (True, 6)
    page.use("look-at", 3)
    page.use("play-on")
    assert opening_beads(page)[0] == 7
    page.use("way-back")
    assert opening_beads(page)[0] == 6


def test_its_beads_are_on_the_squares_and_its_reason_gives_the_true_odds():
    page = play(Page("opponent=learner&side=O"), WIN)
    page.use("new-game")
    page.use("show-values", "on")
    squares = [page.answers()[0].event.square for _ in range(600)]
    assert [squares.count(at) / 600 for at in (0, 1, 4)] == pytest.approx(
        [7 / 15, 4 / 15, 4 / 15], abs=0.06
    )
    page.work()
    labels = " ".join(each.attributes.get("aria-label", "") for each in page.elements())
    assert re.findall(r"(\d+) of 15 beads", labels) in (
        ["7", "4"],
        ["4", "4"],
    )  # Its mark has none.
    assert f"had {4 if page.model.position.history[0] else 7} of 15 beads" in page.text("value-key")
    page.use("why")
    assert f"had {4 if page.model.position.history[0] else 7} of the 15" in page.text("status")


def test_it_is_offered_only_where_it_can_play():
    page = Page("opponent=learner")
    page.use("choose-game", "connect4")
    assert (page.model.game.pairing.opponent, page.elements(value="learner")) == ("medium", [])
    for link in ("opponent=learner&game=gomoku", "learner=beads&game=4x4"):
        assert "nine squares" in Page(link).shell.alert


def games(page):
    return int(page.elements(id="learner-buttons")[0].attributes["data-trained"])


def train(page, length):
    page.use("choose-length", length)
    page.use("train")
    page.work(None)


@pytest.mark.parametrize("teacher", ["random", "medium", "perfect", "itself"])
@pytest.mark.parametrize("link", ["learner=beads", "learner=values&game=misere"])
def test_training_is_counted_charted_and_stepped_through(link, teacher):
    page = Page(link)
    page.use("choose-teacher", teacher)
    train(page, 100)
    points = page.model.course.points
    assert games(page) == sum(at.won + at.drawn + at.lost for at in points) == 100
    assert teacher != "perfect" or not any(at.won for at in points)
    assert len(page.elements(id="learner-table")[0].content[1].content) == 11
    page.use("step")
    page.work(None)
    said = [page.text("learner-step")]
    while games(page) == 100:
        page.use("step")
        said.append(page.text("learner-step"))
    assert said[-1].endswith("That is all.") and games(page) == 101
    assert sum(bool(re.search("wins|a draw", each)) for each in said) == 1


def test_stop_keeps_the_training_and_a_fresh_start_can_be_undone():
    page = Page("learner=beads")
    page.use("choose-length", 1000)
    page.use("train")
    reports = [at for at in page.answers(None) if at.event.games]
    page.send(reports[0])
    page.use("stop")
    page.send(reports[-1])
    assert 0 < (kept := games(page)) < 1000
    page.use("start-afresh")
    assert games(page) == 0
    page.use("bring-back")
    page.use("choose-method", "values")
    page.use("choose-method", "beads")
    assert games(page) == kept


def test_the_machine_that_is_proved_unbeatable_is_the_one_that_is_played():
    page = Page("learner=values")
    train(page, 10)
    assert "unbeatable" not in page.text("learner-status")
    train(page, 10_000)
    assert "unbeatable as X and as O" in page.text("learner-status")
    page.use("play-it")
    for number in range(15):
        while not page.model.position.outcome:
            moves = page.model.position.legal_moves
            page.play(moves[number % len(moves)])
        page.use("new-game")
    assert page.score[0] == 0 < page.score[1]
