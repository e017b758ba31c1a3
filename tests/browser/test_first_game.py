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
from ttt.games.lines.five_rules import five_rules
from ttt.markup import to_html
from ttt.ui.parts.board_input import Point, Tap
from ttt.ui.play.actions import Press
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
# Reaches each board by real clicks from New game, with the player's chance and pause in its hands.
WALK = """([tree, restarted, texts]) => {
    const range = document.createRange();
    const parsed = texts.map(text => range.createContextualFragment(text).firstChild);
    const shown = region => document.getElementById(region.id);
    const faults = [], scores = [...document.querySelectorAll("[data-score]")];
    const squares = [...document.querySelectorAll("[data-square]")];
    let reply;
    window.setTimeout = act => { reply = act };
    function check(regions, when) {
        for (const region of regions.map(at => parsed[at])) {
            if (!shown(region).isEqualNode(region)) faults.push(`${when}: ${region.id}`);
        }
    }
    // The keyboard's place is the player's own affair. Python's views have it on square 0.
    function home() {
        squares.forEach((button, at) => button.tabIndex = at ? -1 : 0);
    }
    function take([by, square, chance]) {
        Math.random = () => chance;
        by === "reply" ? reply() : squares[square].click();
    }
    function restart(when) {
        const score = `${scores.map(count => count.textContent)}`;
        const warning = document.getElementById("choices").outerHTML;
        document.querySelector("[data-action=new-game]").click();
        const isKept = score === `${scores.map(count => count.textContent)}`
            && warning === document.getElementById("choices").outerHTML;
        if (!isKept) faults.push(`${when}: the score`);
        scores.forEach(count => count.textContent = 0);
        const choices = parsed[restarted.find(at => parsed[at].id === "choices")];
        shown(choices).lastChild.textContent = choices.lastChild.textContent;
        document.getElementById("game").setAttribute("aria-describedby", "game-about");
        check(restarted, `${when}, New game`);
    }
    function walk([regions, by, moves, refused], path) {
        const when = path.map(([, square]) => square).join("");
        const ways = Object.keys(moves);
        if (by === "reply") { // which square it takes is settled at the tap before
            for (let at = 0; at < ways.length; at++) {
                const tap = [...path.at(-1).slice(0, 2), (at + 0.5) / ways.length];
                [...path.slice(0, -1), tap].forEach(take);
                if (!at) look(regions, refused, when);
                reply();
                const square = document.querySelector("[data-notes~=last]").dataset.square;
                if (!moves[square]) return faults.push(`${when}: replied ${square}`);
                const onward = moves[square];
                delete moves[square];
                home();
                check(onward[0], when + square);
                restart(when + square);
                walk(onward, [...path.slice(0, -1), tap, ["reply", square, 0]]);
            }
            path.forEach(take);
            home();
            return restart(when);
        }
        if (path.length) {
            path.forEach(take);
            look(regions, refused, when);
            restart(when);
        }
        for (const square of ways) {
            if (Object.keys(refused).length) { // a move must also clear a refusal
                [...path, ["tap", Object.keys(refused)[0], 0], ["tap", square, 0]].forEach(take);
                home();
                check(moves[square][0], `${when}, refusing, ${square}`);
                restart(when + square);
            }
            walk(moves[square], [...path, ["tap", square, 0]]);
        }
    }
    function look(regions, refused, when) {
        home();
        check(regions, when);
        for (const [square, after] of Object.entries(refused)) {
            take(["tap", square, 0]);
            home();
            check(after, `${when}, refusing ${square}`);
        }
    }
    check(tree[0], "");
    walk(tree, []);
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
    assert len(gzip.compress(site["index.html"], 6)) <= 48_000


def test_every_recorded_position_is_pythons_own(visit):
    """Every order of moves, and every refusal on every board, played by the real page."""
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
        model = shell.model
        position, is_reply = model.position, model.shown.waits_for == "computer"
        taps = range(9) if position not in boards else position.legal_squares * (not is_reply)
        boards.add(position)
        tapped = {at: after(shell, Tap(at), Point(0)) for at in taps}
        moves = {at: each for at, each in tapped.items() if each.model.position != position}
        refused = {at: list(regions(each)) for at, each in tapped.items() if at not in moves}
        for decision in five_rules(position) if is_reply else ():
            moves[decision.square] = after(shell, decision)
        moves = {str(at): tree(each) for at, each in moves.items()}
        refused = {str(at): each for at, each in refused.items()}
        return [list(regions(shell)), "reply" if is_reply else "tap", moves, refused]

    first = page.shell
    expected = tree(first)
    restarted = list(regions(after(first, Tap(0), Press.NEW_GAME)))
    assert len(boards) == 970
    game = visit(wait=False, script="delete window.WebAssembly")
    game.page.evaluate("document.getElementById('alert').textContent = ''")
    game.page.evaluate("document.querySelector('main').hidden = true")  # saves the layout
    data = json.dumps([expected, restarted, list(texts)])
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


def test_new_game_needs_no_python_and_python_takes_over_the_score(waiting):
    game = waiting()
    game.play("126")
    for wins in (1, 2, 3):
        game.press("New game")
        assert game.marks() == "." * 9
        for square in corner_trick(game.marks):
            game.squares.nth(square).tap()
            game.await_reply()
        assert game.score() == (wins, 1, 0)
    expect(game.coming).to_be_hidden()
    game.arrive()
    expect(game.button("Next level: Hard")).to_be_visible()
    game.press("Undo")
    assert game.score() == (2, 1, 0)


def test_reset_scores_needs_no_python_and_later_games_count(waiting):
    game = waiting()
    game.play("126")
    game.unfold("More")
    game.press("Reset scores")
    assert (game.marks(), game.score()) == ("." * 9, (0, 0, 0))
    game.press("New game")
    for square in corner_trick(game.marks):
        game.play(str(square + 1))
    game.arrive()
    game.press("New game")
    game.play("126")
    assert game.score() == (1, 1, 0)


def test_a_game_that_is_opened_during_the_wait_is_not_dropped_by_a_later_press(waiting):
    game = waiting()
    game.unfold("More")
    game.page.get_by_label("Paste moves").fill("1 5")
    game.press("Open and play on")
    game.press("New game")
    game.play("9")
    game.press("Hint")
    game.arrive()
    assert game.marks() == "X...O...."


def test_a_choice_during_the_wait_empties_the_score_of_its_earlier_games(waiting):
    game = waiting()
    game.play("126")
    game.press("New game")
    game.choose("Play as", "O")
    game.arrive()
    assert game.score() == (0, 0, 0)
    game.press("Back to your game as X")
    assert game.score() == (0, 1, 0)


def test_the_help_stays_as_it_is_being_read_when_python_arrives(waiting):
    game = waiting()
    game.play("1")
    game.double_tap("#help-link", "[data-action=close-help]")
    link = game.help.get_by_role("link", name="The coach")
    link.focus()
    place = "() => [scrollY, document.querySelector('#help .prose').scrollTop]"
    before = game.page.evaluate(place)
    game.arrive()
    assert game.page.evaluate(place) == before != [0, 0]
    expect(link).to_be_focused()
    game.go(-1)
    expect(game.help).to_be_hidden()
    assert (game.marks(), game.page.evaluate("scrollY")) == ("X...O....", 0)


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
    game.unfold("More")
    game.page.get_by_role("textbox", name="Your move").fill("4")
    game.press("Play move")
    game.page.get_by_role("textbox", name="Your move").fill("7")  # and not sent
    expect(game.coming).to_be_in_viewport()
    game.arrive()
    assert game.marks() == "." * 38 + "X..."
    expect(game.status).to_contain_text("'s turn")


def test_a_link_to_another_game_shows_no_board_until_it_is_the_right_one(waiting):
    game = waiting("#game=connect4&moves=44")
    expect(game.coming).to_be_in_viewport()
    expect(game.grid).to_be_hidden()
    game.button("Back to the game").focus()
    game.arrive()
    expect(game.squares).to_have_count(42)
    assert game.focused_square() >= 0


@pytest.mark.parametrize(
    ("way", "title"),
    [(["Learn", "Watch a search"], "Search lab"), (["Help", "How to beat it"], "Tic-tac-toe")],
)
def test_a_link_followed_during_the_wait_opens_and_keeps_the_game(waiting, way, title):
    game = waiting()
    game.play("2")
    game.follow("Puzzles")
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
