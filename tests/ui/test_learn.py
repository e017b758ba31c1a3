"""The one way into all that the site teaches, and what a child is told of a loss."""

import re
from html import unescape
from random import Random

import pytest

import ttt
from support.bots import BotPage
from support.headless import Page, play, text_of, walk
from ttt.players.decision import Decision
from ttt.ui.parts.effects import Fetched, Reveal
from ttt.ui.shell.course import STEPS
from ttt.ui.shell.update import ToScreen
from ttt.ui.shell.view import address
from ttt.ui.shell.waiting import Waiting


def links_of(page):
    (nav,) = page.elements(id="course")
    return {each.content: each.attributes["href"] for each in walk(nav) if each.tag == "a"}


@pytest.mark.parametrize("number", range(8))
def test_each_screen_of_a_step_leads_back_to_learn_and_on_to_the_next(site, number):
    steps, learn = list(STEPS.values()), unescape(site["help/learn.html"].decode())
    for link in steps[number].links.values():
        assert f'href="../#{link}"' in learn
        page = BotPage("")
        page.send(ToScreen("tournament", Fetched("whole")))
        page.use("show-help", "learn")
        page.use(f"#{link}")
        found = links_of(page)
        assert found[f"Learn, step {number + 1} of 8: {steps[number].title}"] == "help/learn.html"
        for following in steps[number + 1 : number + 2]:
            page.use(found[f"Next step: {following.title}"])
            assert f"step {number + 2} of 8" in page.text("course")


def test_a_player_sees_nothing_of_the_course_and_games_is_one_tap():
    for link in ("", "game=connect4&opponent=hard", "puzzle=1"):
        assert links_of(Page(link)) == {}
    page = Page("moves=159&review=on")
    page.use("show-games")
    assert Reveal(".games") in page.effects and page.model.review


def test_learn_is_whole_before_python_and_the_copy_says_what_needs_the_site(site):
    assert site["index.html"].count(b"minutes</small>") == 8
    assert b"(needs the site)" not in site["index.html"]
    assert site["tic-tac-toe.html"].count(b"(needs the site)") == 7


def test_see_why_gives_one_sentence_and_then_the_full_account():
    page = play(Page(), "152367")
    page.use("see-why")
    page.work()
    assert (page.text("status"), str(page.model.position)) == ("O had two in a line here.", "1523")
    page.use("tell-more")
    assert "Before move 5: a draw" in page.text("status")


def test_a_child_is_shown_the_line_that_was_missed_and_not_an_empty_board(monkeypatch):
    monkeypatch.setattr("ttt.analysis.review.Reviewer._allowances", lambda self: [3000])
    page = Page("game=connect4&opponent=hard")
    for column in "1717":
        page.use("typed-move", column)
        page.act(Decision(page.model.position.play("4").last_square, ()))
    page.use("see-why")
    page.work(None)
    assert (page.text("status"), page.model.position.ply) == ("Yellow had three in a line here.", 6)


@pytest.mark.parametrize("link", [link for step in STEPS.values() for link in step.links.values()])
def test_a_reload_opens_the_step_again(link):
    def arrive(page):
        if isinstance(page.model, Waiting):
            page.act(Fetched("whole"))
        return page.shell.name, page.shell.screen.to_link(page.model)

    page = Page()
    page.use("show-help", "learn")
    page.use(f"#{link}")
    assert arrive(page) == arrive(Page(address(page.shell)))


def wins(position):
    return [at for at in position.legal_moves if position.play(at).outcome == position.turn]


def check_what_is_said(said, before, after):
    """Return which sentence it is, once it has been found true of this move."""
    truths = {
        "in a line": lambda: (
            any(line.count("O") == len(line) - 1 and "." in line for line in before.lines)
            and wins(after)
            and ("two" in said) == (before.rules.line == 3)
        ),
        "could have won": lambda: wins(before),
        "two ways": lambda: any(
            all(wins(fork.play(reply)) for reply in fork.legal_moves)
            for fork in map(after.play, after.legal_moves)
        ),
        "on top": lambda: after.moves[-1] in wins(after),
        "a line loses": lambda: after.outcome == "O",
        "way to win|already winning": lambda: ttt.solve(after, seconds=5).winner == "O",
        "better move": lambda: ttt.solve(before, seconds=5).winner == "X",
    }
    (kind,) = (words for words in truths if re.search(words, said))
    assert truths[kind](), (said, after)
    return kind


@pytest.mark.parametrize("game", ["classic", "misere", "4x4", "connect4"])
def test_what_a_child_is_told_is_true(game, monkeypatch):
    monkeypatch.setattr("ttt.analysis.review.Reviewer._allowances", lambda self: [300])
    rng, told = Random(1), set()

    for _ in range(12):
        page = Page(f"game={game}&opponent=medium")
        while not page.model.position.outcome:
            page.use("typed-move", rng.choice(page.model.position.legal_moves))
            page.work()
        if page.model.ending != "loss":
            continue
        end = page.model.position
        page.use("see-why")
        page.work(None)
        if not page.model.is_brief:
            continue
        said, before = page.text("status"), page.model.position
        after = before.play(end.moves[before.ply])
        assert len(said.split()) <= 10 and before.turn == "X"
        kind = check_what_is_said(said, before, after)
        told.add(kind)
    assert told


def test_the_buttons_of_a_review_keep_their_places():
    page = Page("moves=1593748&review=on")
    page.work()
    for _ in range(7):
        (stepper,) = page.elements(id="stepper")
        labels = [text_of(each) for each in walk(stepper) if each.tag == "button"]
        assert [*labels[:3], *labels[4:]] == ["Previous", "Next", "Show me", "Close review"]
        assert not [each for each in walk(*page.elements(id="offers")) if each.tag == "button"]
        page.use("previous")
