import itertools
from random import Random

import pytest

from support.headless import Page
from ttt.ui.parts.board_input import Tap
from ttt.ui.parts.effects import Share, Shared
from ttt.ui.parts.jobs import Tools
from ttt.ui.shell.update import jobs


def reviewing(link, moves=""):
    page = Page(link)
    page.play(moves)
    page.use("review")
    page.work()
    assert page.model.review.is_done
    return page


def labels(page):
    """What is written on squares, as a screen reader hears it."""
    return [
        each.attributes["aria-label"]
        for each in page.elements(type="button")
        if "data-square" in each.attributes
        and any("data-kind" in part.attributes for part in each.content)
    ]


def noted(page, note):
    squares = (each.attributes for each in page.elements(data_mark=""))
    return [int(at["data-square"]) + 1 for at in squares if note in at.get("data-notes", "")]


def test_stepping_by_button_and_by_key():
    page = reviewing("moves=1593748")
    steps = []
    for step in ["previous", "ArrowLeft", "PageUp", "next", "Home", "previous", "End", "next"]:
        page.use(step) if step.islower() else page.press(step)
        steps.append(page.model.shown.at)
    assert steps == [6, 5, 4, 5, 0, 0, 7, 7]
    page.press("ArrowLeft", square=4)
    assert (page.model.shown.at, page.model.input.cursor) == (7, 3)
    page.press("PageUp", square=3)
    assert page.model.shown.at == 6


def test_a_trial_keeps_the_game_its_point_and_the_review():
    page = reviewing("opponent=human", "1593748")
    page.use("look-at", 3)
    game, review = page.model.game.turns, page.model.review
    told = page.text("status")
    assert told.startswith("Move 4: O played top right. This gave away the draw.")
    assert told.endswith("Before move 4: a draw")
    page.use("play-on")
    assert (noted(page, "suggested"), noted(page, "mistake")) == ([2, 4, 6, 8], [3])
    assert "Better: " in page.text("status")
    page.play("238")
    assert (page.model.position.outcome, page.score) == ("O", (1, 0, 0))
    assert "Move 4: O played top right" in page.text("review")
    page.use("back-to-game")
    assert (page.model.game.turns, page.model.review, page.text("status")) == (game, review, told)
    page.use("close-review")
    assert (str(page.model.position), page.score) == ("1593748", (1, 0, 0))


def test_a_tap_in_a_review_tries_that_move_against_the_computer():
    page = reviewing("moves=1593748")
    page.use("look-at", 3)
    page.play("2")
    assert (str(page.model.position), str(page.model.game.position)) == ("15928", "1593748")
    assert page.text("status") == "You played top middle. X played bottom middle. Your turn, as O"
    page.use("back-to-game")
    page.use("look-at", 5)
    page.use("play-on")
    assert page.text("status") == "X played bottom left. Your turn, as O"


def test_a_tap_while_looking_back_over_a_scored_game_is_a_trial():
    page = Page("opponent=human")
    page.play("14253")
    page.use("look-at", 2)
    page.play("9")
    assert (str(page.model.position), page.score) == ("149", (1, 0, 0))
    page.use("back-to-game")
    assert (str(page.model.game.turns[-1].position), page.score) == ("14253", (1, 0, 0))


def test_a_review_does_not_count_a_point_that_was_taken_back():
    page = Page("opponent=human")
    page.play("14253")
    for action in ("undo", "review", "next", "close-review"):
        page.use(action)
    assert (page.model.shown.at, page.score) == (4, (0, 0, 0))


def test_why_looks_past_a_winning_line():
    page = Page("moves=12&opponent=best")
    for action in ("hint", "show-me", "why"):
        page.use(action)
        page.work()
    assert page.text("status").startswith("O played top middle. That move came with the game.")


@pytest.mark.parametrize(
    ("ply", "said"), [(11, "White can force a win from"), (12, "whatever Black does")]
)
def test_a_hint_knows_what_the_review_has_proven(ply, said):
    page = reviewing("game=gomoku&opponent=human&moves=j10k9j9j8l10i10k10i8m10n10l11i9m12n13")
    page.tools.clock = itertools.count().__next__  # which leaves a hint no time to search
    page.use("look-at", ply)
    page.use("hint")
    page.work()
    assert said in page.text("status")


def test_the_computer_replies_once_the_review_is_closed():
    page = Page()
    page.act(Tap(0))
    page.use("review")
    page.work()
    page.work()
    assert page.text("review-summary").startswith("No move changed the result.")
    assert page.model.position.ply == 1
    page.use("close-review")
    page.work()
    assert page.model.position.ply == 2


def test_a_slow_device_reports_more_often_and_reaches_the_same_answer():
    runs = []
    for ticks_a_second in (20, 20_000):
        page, ticks = Page("game=connect4&opponent=human&moves=44443256553627"), itertools.count()
        page.tools = Tools(Random(), lambda ticks=ticks, rate=ticks_a_second: next(ticks) / rate)
        page.use("review")
        runs.append([answer.event.found for answer in page.answers(10**6)])
    slow, fast = runs
    assert slow[-1] == fast[-1]
    assert len(slow) > len(fast)
    assert None in slow[0].winners
    assert None not in slow[-1].winners


def test_closing_the_review_stops_it_and_leaves_its_table_to_be_freed_in_pieces():
    page = Page("game=connect4&opponent=human&moves=4444432561276")
    page.use("review")
    (job,) = jobs(page.shell).values()
    work = job(page.tools)
    assert len(list(itertools.islice(work, 200))) == 200
    page.use("close-review")
    assert not jobs(page.shell)
    work.close()
    assert len(page.tools.litter) > 10


def test_the_chart_shows_only_what_is_proven():
    def chart(page):
        return page.elements(role="img")[-1].attributes["aria-label"]

    assert chart(reviewing("moves=14257&opponent=human")) == (
        "Chart. At first: draw. After move 2: X wins. After move 5: O wins."
    )
    page = reviewing("game=gomoku&moves=h8a1i8a15j8o1k8o15l8")
    assert chart(page).startswith("Chart. At first: not proven. After move ")
    assert "Shaded: not proven." in page.text("review")


@pytest.mark.parametrize(
    ("link", "steps", "winner"),
    [
        ("moves=12", [("hint",)], "X"),
        ("moves=125&opponent=human", [("hint",)], "X"),
        ("moves=12&opponent=best&side=O", [("why",)], "X"),
        ("game=misere&moves=1&opponent=human", [("hint",)], "O"),
        ("game=connect4&moves=4147414", [("review",), ("look-at", 0)], "X"),
        ("game=connect4&moves=44443256&opponent=human", [("review",)], "O"),
    ],
)
def test_a_forced_win_can_be_stepped_through(link, steps, winner):
    page = Page(link)
    for step in steps:
        page.work()
        page.use(*step)
    page.work()
    before = page.model
    assert page.elements(data_action="show-me")
    page.use("show-me")
    page.work(10**6)
    for _ in range(42):
        page.use("next")
    assert page.model.position.outcome == winner
    assert page.model.position.history[: before.shown.at] == before.position.history
    page.use("back-to-game")
    after = page.model
    assert (after.shown, page.score) == (before.shown, (0, 0, 0))


def test_values_are_written_on_every_square_of_a_small_board():
    page = Page("moves=1593")
    page.use("show-values", "on")
    page.work()
    assert labels(page)[3] == "bottom left, empty, win in 3 moves"
    assert sum(name.endswith("loss in 2 moves") for name in labels(page)) == 4


def test_values_say_whose_they_are():
    page = Page("moves=152347")
    page.use("show-values", "on")
    page.use("look-at", 5)
    page.work()
    assert page.text("value-key").startswith("Values for O: how the game ends if O plays there")
    assert "bottom left, empty, win in 1 move for O" in labels(page)


def test_against_an_open_three_only_the_defences_are_marked():
    page = Page("game=gomoku&opponent=human&moves=h8a1i8a15j8")
    page.use("show-values", "on")
    page.work(2000)
    assert [name.split(",")[0] for name in labels(page)] == ["g8", "k8"]
    assert "Every other square is proven to lose." in page.text("value-key")


def test_on_a_quiet_large_board_a_few_estimates_are_marked():
    page = Page("game=gomoku&moves=h8h9")
    page.use("show-values", "on")
    page.work(1000)
    assert ["estimated" in name for name in labels(page)] == [True] * 6
    assert "only an estimate" in page.text("value-key")


def test_no_estimate_contradicts_the_review():
    page = reviewing("game=gomoku&opponent=human&moves=j10k9j9j8l10i10k10i8m10n10l11i9")
    page.use("show-values", "on")
    page.use("look-at", 10)
    page.work(300)
    assert "l11. This is proven to lose." in page.text("status")
    assert labels(page)
    assert not any(name.startswith("l11") for name in labels(page))


def test_stones_can_show_their_numbers():
    page = Page("game=gomoku&moves=h8h9")
    assert labels(page) == []
    page.use("show-numbers", "on")
    assert labels(page) == ["h9, White, last move, move 2", "h8, Black, move 1"]


@pytest.mark.parametrize("opponent", ["human", "best"])
def test_nothing_done_on_the_analysis_board_costs_the_game_or_its_point(opponent):
    page, rng = Page(f"opponent={opponent}&moves=1593"), Random(1)
    page.play("74" if opponent == "human" else "7")
    while not page.model.position.outcome:
        page.play(rng.choice(page.model.position.legal_moves))
    end, score, seen = page.model.position.history, page.score, set()
    assert sum(score) == 1
    page.use("review")
    for _ in range(600):
        names = {each.attributes.get("data-action") for each in page.elements()}
        offered = names & {"previous", "next", "show-me", "play-on", "back-to-game", "hint", "why"}
        offered |= {"undo", "redo"}
        if (name := rng.choice([*sorted(offered), "tap", "tap", "wait", "wait"])) == "tap":
            page.act(Tap(rng.randrange(9)))
        else:
            page.work() if name == "wait" else page.use(name)
        seen.add(name)
        assert (page.model.game.position.history, page.score) == (end, score), name
    assert len(seen) == 11


def test_show_me_defends_with_the_move_that_was_hinted():
    page = Page("game=connect4&moves=4453")
    page.use("hint")
    page.work()
    hinted = page.model.moment.hint.square
    page.use("show-me")
    assert page.model.position.history[4:] == (hinted,)


def test_among_stones_only_the_fastest_wins_are_marked():
    page = Page("game=gomoku&moves=h8a1i8a3j8a5k8a7")
    page.use("show-values", "on")
    page.work(2000)
    assert [name.split(",")[0] for name in labels(page)] == ["g8", "l8"]


def test_a_link_to_a_trial_holds_the_side_on_show():
    page = Page("game=connect4&opponent=hard&side=O&moves=44556")
    page.play("3")
    for action in ("review", "previous", "play-on", "copy-link"):
        page.use(action)
    assert page.text("status").endswith("Your turn, as Red")
    opened = Page(page.effects[0].fragment)
    assert (opened.model.position, opened.answers()) == (page.model.position, [])


def test_show_me_goes_with_the_words_that_it_belongs_to():
    page = Page("moves=12")
    page.use("hint")
    page.work()
    assert page.elements(data_action="show-me")
    page.act(Shared(Share("moves=12"), "", "copied"))
    assert not page.elements(data_action="show-me")
    page.use("hint")
    assert page.elements(data_action="show-me")
    page.use("why")
    assert not noted(page, "suggested")


def test_the_review_the_values_and_the_hint_give_one_answer(monkeypatch):
    monkeypatch.setattr("ttt.analysis.review._MOST_WORK", 2_000_000)
    moves = "i7j9h8k10h7l11i8m12n13j11h6l9h5h9h4"
    page = Page(f"game=gomoku&opponent=hard&side=O&review=on&moves={moves}")
    page.work(10**6)
    page.use("look-at", 7)
    finding = page.model.finding
    page.use("show-values", "on")
    page.use("hint")
    page.work(400)
    ringed = page.model.finding.better
    assert (finding.verdict, page.model.moment.hint.square in ringed) == ("lost", True)
    assert "could not" in page.text("status")
    marked = {int(each.attributes["data-square"]) for each in page.elements(data_labelled="")}
    assert set(ringed) <= marked
    assert not marked & {finding.square, *finding.refuted}
