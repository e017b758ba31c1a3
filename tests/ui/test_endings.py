"""How a game ends: its moment, the next step on offer, and the warning about the score."""

import pytest

from support.headless import DRAW, LOSS, WIN, Page, play


def ending(page):
    (status,) = page.elements(id="status")
    return status.attributes.get("data-ending")


@pytest.mark.parametrize(
    ("link", "moves", "expected"),
    [
        ("side=X", WIN, "win"),
        ("side=X", LOSS, "loss"),
        ("side=X", DRAW, "draw"),
        ("side=O", WIN, "loss"),
        ("game=misere", WIN, "loss"),
        ("opponent=human", LOSS, "win"),
        ("side=X", "15", None),
    ],
)
def test_each_ending_has_its_moment_and_new_game_stands_out(link, moves, expected):
    page = play(Page(link), moves)
    assert ending(page) == expected
    assert bool(page.elements(data_action="new-game", data_primary="")) == bool(expected)


def test_nothing_is_celebrated_that_was_not_just_played():
    assert ending(Page(f"moves={WIN}")) is None
    for action in ("undo", "review"):
        page = play(Page(), WIN)
        page.use(action)
        assert ending(page) is None


@pytest.mark.parametrize(
    ("link", "games", "offer"),
    [
        ("opponent=medium", [LOSS], "See why"),
        ("opponent=human", [LOSS], "Swap sides"),
        ("opponent=medium", [WIN, WIN], ""),
        ("opponent=medium", [WIN, DRAW, WIN, WIN], ""),
        ("opponent=medium", [LOSS, WIN, WIN, "15", WIN], "Next level: Hard"),
        ("opponent=hard", [WIN] * 4, "Next level: Perfect"),
        ("opponent=human", [WIN] * 3, "Swap sides"),
        ("opponent=best", [DRAW] * 2, ""),
        ("opponent=best", [DRAW] * 3, "Try Connect Four"),
        ("opponent=hard", [DRAW] * 3, ""),
    ],
)
def test_one_fitting_step_is_offered(link, games, offer):
    page = play(Page(link), *games)
    assert page.text("next-step") == offer


def test_the_steps_lead_where_they_say():
    page = play(Page(), LOSS)
    page.use("see-why")
    page.work()
    page.use("tell-more")
    assert page.text("status").startswith("Move 5: X played middle right. This gave away the draw")
    assert page.score == (0, 1, 0)
    page = play(Page("opponent=easy"), WIN, WIN, WIN)
    page.use("next-step")
    assert (page.model.game.pairing.opponent, page.model.position.ply) == ("medium", 0)
    assert not play(page, WIN).elements(data_action="next-step")
    page = play(Page("opponent=best"), DRAW, DRAW, DRAW)
    page.use("next-step")
    assert (page.text("title"), page.model.game.pairing.opponent) == ("Connect Four", "medium")


def test_a_misere_line_is_said_to_lose():
    assert "You made a line, and a line loses." in play(Page("game=misere"), WIN).text("status")
    assert "O made a line" in play(Page("game=misere"), LOSS).text("status")


def test_a_run_ends_with_its_score_and_cannot_be_made_by_undoing():
    page = play(Page(), WIN, WIN)
    page.use("reset-scores")
    play(page, WIN)
    for action in ("undo", "redo") * 3:
        page.use(action)
    assert (ending(page), page.text("next-step")) == ("win", "")


def test_a_choice_says_so_when_it_empties_a_score_and_offers_the_way_back():
    page = Page()
    page.use("choose-opponent", "easy")
    assert "score" not in page.text("status")
    play(page, WIN)
    assert "score" not in page.text("choices")
    page.use("choose-opponent", "hard")
    assert "The score starts again." in page.text("status")
    page.use("way-back")
    page.paste("game=gomoku&opponent=easy")
    page.use("choose-game", "classic")  # That score belongs to a page that is not on show.
    assert "The score starts again." in page.text("status") and page.text("way-back")


@pytest.mark.parametrize(
    "ways",
    [
        [("show-screen", "lab"), ("home",)],
        [("undo",), ("redo",)],
        [("new-game",), ("way-back",)],
        [("review",), ("close-review",)],
    ],
)
def test_a_win_is_celebrated_once(ways):
    page = play(Page(), WIN)
    assert page.elements(data_confetti="")
    for way in ways:
        page.use(*way)
    assert (ending(page), page.elements(data_confetti="")) == ("win", [])


def test_the_praise_agrees_with_the_score():
    page = play(Page(), WIN)
    for action in ("undo", "review", "next", "close-review", "redo"):
        page.use(action)
        assert ("You did it" in page.text("status")) == any(page.score) == (action == "redo")
    page.paste("game=classic")
    page.use("reset-scores")
    page.go(-1)
    assert (page.text("status")[-7:], page.score) == ("X wins.", (0, 0, 0))
