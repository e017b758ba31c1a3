"""What the page calls the sides, and what it says of a winning line."""

import re
from random import Random

import pytest

from support.headless import Page, text_of, walk
from ttt.game.catalogue import GAMES
from ttt.game.rules import Rules
from ttt.ui.parts.board_input import Tap


def all_words(page):
    for each in page.elements():
        yield each.attributes.get("aria-label", "")
        yield each.content if isinstance(each.content, str) else ""


@pytest.mark.parametrize("opponent", ["medium", "human"])
@pytest.mark.parametrize(
    ("game", "moves", "names"),
    [
        ("connect4", "4147414", ("Red", "Yellow")),
        ("3x3k3g", "12121", ("Red", "Yellow")),
        ("gomoku", "h8a1i8a15j8o1k8o15l8", ("Black", "White")),
    ],
)
def test_discs_and_stones_are_never_called_x_or_o(game, moves, names, opponent):
    page, said = Page(f"game={game}&moves={moves}&opponent={opponent}&side=O"), set()
    for step in [
        *(("describe",), ("why",), ("review",), ("look-at", 3), ("show-values", "on")),
        *(("show-values", ""), ("hint",), ("next",), ("next",), ("show-me",), ("next",)),
        *(("close-review",), ("undo",), ("redo",), ("new-game",), ("typed-move", "a1")),
    ]:
        page.use(*step)
        page.work(2000)
        said.update(all_words(page))
        _, *seen = page.elements(id="status")[0].content
        for part in (each for line in seen for each in walk(line)):
            if isinstance(part.content, str) and set(names) & set(re.split(r"\W", part.content)):
                assert part.attributes == {"data-side": part.content}
    assert [text for text in said if re.search(r"\b[XO]\b", text)] == []
    assert said >= set(names)


@pytest.mark.parametrize("game", ["classic", "misere", "5x5", "connect4", "9x9k4"])
def test_the_status_names_the_ends_of_every_winning_line(game):
    """Checked against the squares' own names and marks, as a screen reader finds them."""
    rng, lines = Random(3), 0
    for _ in range(8):
        page = Page(f"game={game}&opponent=human")
        while not page.model.position.outcome:
            page.act(Tap(rng.choice(page.model.position.legal_squares)))
        rules, status = page.model.position.rules, page.text("status")
        squares = [each.attributes for each in page.elements() if "data-square" in each.attributes]
        marks = {divmod(at, rules.width): each["data-mark"] for at, each in enumerate(squares)}
        names = [
            re.split(", (?:X|O|Red|Yellow|Black|White|empty)", each["aria-label"])[0]
            for each in squares
        ]
        expected = []
        for (row, column), mark in marks.items():
            for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
                run = [(row + down * i, column + across * i) for i in range(rules.line)]
                if mark and all(marks.get(at) == mark for at in run):
                    first, last = (names[y * rules.width + x] for y, x in (run[0], run[-1]))
                    expected.append(f"from {first} to {last}")
        assert all(line in status for line in expected)
        assert status.count("from ") == len(expected)
        lines += len(expected)
    assert lines


@pytest.mark.parametrize(
    ("link", "topic"),
    [
        ("game=misere&moves=5&opponent=link&side=O", "misere"),
        ("game=ultimate&side=O", "ultimate"),
        ("game=connect4&moves=44", "ideas"),
        ("game=4x4k4m&side=O", "misere"),
        ("puzzle=563", "misere"),
        ("puzzle=581", "games"),
        ("puzzle=611", "ultimate"),
    ],
)
def test_the_rules_stay_in_view_until_the_person_has_moved(link, topic):
    page = Page(link)
    page.work()
    (rule,) = page.elements(data_pinned="")
    assert re.fullmatch(r".*(wins|loses|in a row).* Rules", text_of(rule))
    links = [each for each in page.elements(data_action="show-help") if each in page.visible()]
    assert [each.attributes["data-value"] for each in links] == ["learn", topic, topic]
    page.act(Tap(page.model.position.legal_squares[0]))
    assert not page.elements(data_pinned="")


def test_every_game_has_a_topic_that_states_its_aim(site):
    for name, game in GAMES.items():
        text = site[f"help/{game.topic}.html"].decode()
        assert name == "classic" or game.title in text
        assert ("the most" if Rules.parse(name).counts else "in a row") in text
