"""The first game, played from the build's recording while Python is still on its way."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from support.games import corner_trick
from support.headless import Page
from support.hosting import dripping
from support.visit import PHONE
from ttt.markup import to_html
from ttt.players.five_rules import five_rules
from ttt.ui.parts.board import Point, Tap
from ttt.ui.play.reports import Replied
from ttt.ui.shell.view import view

WATCH = """() => {
    window.mutations = [];
    const options = {subtree: true, childList: true, attributes: true, characterData: true};
    new MutationObserver(found => mutations.push(...found.map(each => each.target.outerHTML)))
        .observe(document.getElementById("play"), options);
}"""
# Holds the recording's pause until Python has taken over.
NO_EARLY_REPLY = """const later = setTimeout;
window.setTimeout = (act, ms) => later(act, ms === 300 && !window.mayReply ? 2e6 : ms);"""
WALK = """([tree, texts]) => {
    const { calls, answers, phases, scenes } = JSON.parse(recording.textContent);
    const range = document.createRange();
    const parsed = texts.map(text => range.createContextualFragment(text).firstChild);
    const shown = region => document.getElementById(region.id);
    const faults = [];
    function check(answer, regions, steps) {
        const [, ...numbers] = answers[answer] ?? [];
        for (const [selector, member, ...values] of numbers.map(at => calls[at])) {
            const node = document.querySelector(selector);
            node[member]?.call ? node[member](...values) : node[member] = values[0];
        }
        const wrong = regions.map(at => parsed[at]).filter(each => !shown(each).isEqualNode(each));
        faults.push(...wrong.map(region => `${steps}: ${region.id}`));
    }
    function walk([regions, by, moves, refused], scene, steps) {
        const [phase, ...onward] = scenes[scene];
        const ways = onward.map(([distance, answer]) => [answers[answer][0], distance, answer]);
        if (`${phases[phase].by}${ways.map(([at]) => at).sort()}` !== by + Object.keys(moves)) {
            return faults.push(`${steps}: other ways on`);
        }
        let left = regions;
        for (const [at, after] of Object.entries(refused)) {
            check(phases[phase].refusals[at], left = after, `${steps}, refusing ${at}`);
        }
        for (const [at, distance, answer] of ways) {
            for (const region of left.map(each => parsed[each])) {
                const node = shown(region);
                if (!node.isEqualNode(region)) node.replaceWith(region.cloneNode(true));
            }
            check(answer, moves[at][0], steps + at);
            walk(moves[at], scene - distance, steps + at);
        }
    }
    check(null, tree[0], "");
    walk(tree, scenes.length - 1, "");
    return faults.slice(0, 5);
}"""


@pytest.fixture
def waiting(visit, site):
    """Opens the page with Python held back, until the test calls `game.arrive()`."""
    with dripping(site) as (server, tap):

        def start(address="", **options):
            game = visit(address, url=server.url, wait=False, **{**PHONE, **options})
            game.arrive = lambda: (tap.release(10), game.expect_state("ready"))
            game.coming = game.page.get_by_text("as soon as the game is ready")
            return game

        yield start


def test_the_page_is_small(site):
    assert len(gzip.compress(site["index.html"], 6)) <= 45_000


def test_every_recorded_position_is_pythons_own(visit):
    """Every order of moves, and every refusal on every board, applied to the real page."""
    page, texts, boards = Page(), {}, set()
    last = {}

    def after(shell, *events):
        page.shell = shell
        for event in events:
            page.act(event)
        return page.shell

    def regions(shell):
        for region in view(shell):
            name = region.attributes["id"]
            if name not in last or last[name][0] != region:
                last[name] = region, texts.setdefault(to_html(region), len(texts))
            yield last[name][1]

    def tree(shell):
        model = shell.page.model
        position, is_reply = model.position, model.is_thinking
        taps = range(9) if position not in boards else position.legal_squares * (not is_reply)
        boards.add(position)
        tapped = {at: after(shell, Tap(at), Point(0)) for at in taps}
        moves = {at: each for at, each in tapped.items() if each.page.model.position != position}
        refused = {at: list(regions(each)) for at, each in tapped.items() if at not in moves}
        for decision in five_rules(position) if is_reply else ():
            moves[decision.square] = after(shell, Replied(model.epoch, decision))
        moves = {str(at): tree(each) for at, each in moves.items()}
        refused = {str(at): each for at, each in refused.items()}
        return [list(regions(shell)), "reply" if is_reply else "tap", moves, refused]

    expected = tree(page.shell)
    assert len(boards) == 970
    game = visit(wait=False, script="delete window.WebAssembly")
    game.page.evaluate("document.getElementById('alert').textContent = ''")
    game.page.evaluate("document.querySelector('main').hidden = true")  # saves the layout
    data = json.dumps([expected, list(texts)])
    assert game.page.evaluate(f"data => ({WALK})(JSON.parse(data))", data) == []


def test_a_whole_game_is_won_and_python_takes_it_over_unseen(waiting):
    game = waiting()
    for square in corner_trick(game.marks):
        game.squares.nth(square).tap()
        game.await_reply()
    expect(game.status).to_contain_text("X wins")
    expect(game.page.locator("#board .won")).to_have_count(2)
    assert game.score() == (1, 0, 0)
    game.squares.nth(0).tap(force=True)
    expect(game.status).to_contain_text("This game is over")
    expect(game.page.locator("#progress")).to_be_hidden()
    assert game.violations() == []
    game.page.evaluate(WATCH)
    game.arrive()
    assert game.page.evaluate("mutations") == []

    game.press("Why did it play there?")
    expect(game.status).to_contain_text("Rule 2")
    game.press("Review")
    expect(game.page.locator("#review-summary")).to_contain_text("Move 4 was the turning point")
    game.press("Close review")
    game.press("Undo")
    assert (game.marks().count("X"), game.score()) == (3, (0, 0, 0))


def test_the_keyboard_plays_and_keeps_its_place_through_a_take_over_in_mid_reply(waiting):
    game = waiting(script=NO_EARLY_REPLY + "window.mayReply = true")
    game.squares.first.focus()
    for key in ("End", "ArrowLeft", "Enter"):
        game.page.keyboard.press(key)
    game.await_reply()
    game.page.evaluate("mayReply = false")
    for key in ("Control+End", "ArrowUp", "1", "3"):
        game.page.keyboard.press(key)
    assert game.marks() == "XX..O...."
    expect(game.status).to_contain_text("Wait for the computer")
    game.page.evaluate("mayReply = true")
    game.arrive()
    game.await_reply()
    assert (game.marks(), game.focused_square()) == ("XXO.O....", 5)
    expect(game.grid.locator("[tabindex='0']")).to_have_attribute("data-square", "5")


def test_the_reply_is_any_of_its_rules_squares(visit):
    game, corners = visit(wait=False, script="delete window.WebAssembly"), set()
    for chance in (0, 0.3, 0.6, 0.99):
        game.page.reload()
        game.page.evaluate("chance => { Math.random = () => chance }", chance)
        game.play("5")
        corners.add(game.marks().index("O"))
    assert corners == {0, 2, 6, 8}


def test_a_button_says_that_it_is_on_its_way_and_then_happens_once(waiting):
    game = waiting()
    game.press("Hint")
    expect(game.coming).to_be_in_viewport()
    game.play("12")  # the person plays on without it
    expect(game.coming).to_be_hidden()
    game.press("Undo")
    game.press("Undo")
    expect(game.page.locator("#progress")).to_be_visible()
    game.arrive()
    assert game.marks() == "X...O...."
    expect(game.page.locator("#progress")).to_be_hidden()


def test_new_game_holds_the_board_and_keeps_the_point(waiting):
    game = waiting()
    game.play("12")
    game.squares.nth(5).tap()
    game.await_reply()
    game.press("New game")
    game.squares.nth(8).tap()
    expect(game.status).not_to_contain_text("Press New game")
    assert game.coming.bounding_box()["y"] + 40 < game.grid.bounding_box()["y"]
    game.arrive()
    assert (game.marks(), game.score()) == ("." * 9, (0, 1, 0))


def test_choices_hold_the_board_until_they_happen_or_are_put_back(waiting):
    game = waiting()
    game.choose("Opponent", "easy")
    game.play("1")
    assert game.marks() == "........."
    game.choose("Opponent", "medium")
    game.play("1")
    assert game.marks() == "X...O...."
    game.choose("Game", "connect4")
    game.choose("Opponent", "human")
    game.unfold("Type a move")
    game.page.get_by_role("textbox", name="Your move").fill("4")
    game.press("Play move")
    expect(game.coming).to_be_in_viewport()
    game.arrive()
    assert game.marks() == "." * 38 + "X..."
    expect(game.status).to_contain_text("'s turn")


def test_a_link_to_another_game_shows_no_board_until_it_is_the_right_one(waiting):
    game = waiting("#game=connect4&moves=44")
    expect(game.coming).to_be_in_viewport()
    expect(game.grid).to_be_hidden()
    game.arrive()
    expect(game.grid).to_be_visible()
    assert len(game.marks()) == 42


@pytest.mark.parametrize(
    ("way", "title"), [(["Search lab"], "Search lab"), (["Help", "How to beat it"], "Tic-tac-toe")]
)
def test_a_link_followed_during_the_wait_opens_and_keeps_the_game(waiting, way, title):
    game = waiting()
    game.play("2")
    game.follow("Search lab")
    game.press("Back to the game")
    expect(game.grid).to_be_visible()
    game.follow("Privacy")
    game.go(-1)
    expect(game.help).to_be_hidden()
    for link in way:
        game.follow(link)
    if "Help" in way:
        game.follow("Start a game here")
    expect(game.coming).to_be_in_viewport()
    game.arrive()
    expect(game.page).to_have_title(re.compile(f"^{title}"))
    expect(game.coming).to_have_count(0)
    if "Help" in way:
        game.await_reply()
        assert game.marks() == "X...O...."
    game.go(-game.page.evaluate("history.state"))
    assert game.marks() == ".X..O...."
