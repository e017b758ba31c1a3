"""Every control of every screen, in every game of the catalogue. `support/sweep.py` checks each."""

from random import Random

import pytest

from support.controls import Control, in_templates
from support.games import random_game
from support.headless import Page
from support.sweep import Visitor
from ttt import GAMES, Rules
from ttt.players.catalogue import OPPONENTS
from ttt.puzzles.catalogue import puzzles
from ttt.ui.play.game import FRIENDS
from ttt.ui.shell.routes import ROUTES


def links_to_screens():
    """Each screen's own link, with each game that it accepts."""
    for route in ROUTES.values():
        yield route.fragment
        key, _, value = route.fragment.partition("=")
        if route.title_meanwhile:  # Each game's own part in these screens has a test of its own.
            yield f"{route.fragment}&game=reversi"
            continue
        links = (f"{key}={value}&game={game}" for game in GAMES)
        yield from (link for link in links if not Page(link).shell.alert)


def one_puzzle_of_each_kind():
    shortest_first = sorted(puzzles().values(), key=lambda puzzle: (puzzle.effort, puzzle.plies))
    return {(puzzle.game, puzzle.idea): puzzle for puzzle in reversed(shortest_first)}.values()


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr("ttt.ui.lab.jobs._TIMING_NODES", 100)
    monkeypatch.setattr("ttt.analysis.review.Reviewer._allowances", lambda self: [300])


@pytest.fixture(scope="module")
def templates(site):
    return in_templates(site)


def test_a_game_at_its_start_near_its_end_and_after_it(game, templates):
    rng = Random(game)

    able = (name for name, player in OPPONENTS.items() if player.plays(Rules.parse(game)))
    for number, opponent in enumerate((*able, *FRIENDS)):
        moves = random_game(game, rng)[-1].moves
        moves = moves[: (2, -2, None, 0)[number % 4]]
        link = f"game={game}&opponent={opponent}&side={rng.choice('XO')}&moves={''.join(moves)}"
        visitor = Visitor(link, number, templates)
        if number < 3:
            visitor.press_everything()
        visitor.wander(25)


def test_a_whole_game_and_its_review_to_the_end(game, templates):
    visitor = Visitor(f"game={game}&opponent=medium", templates=templates)
    while not visitor.model.position.outcome:
        visitor.move()
    visitor.do(Control("review"))
    visitor.settle(to_the_end=True)
    assert visitor.model.review.is_done
    visitor.do(Control("look-at", (visitor.model.review.turning_point or 0,)))
    visitor.press_everything()
    if visitor.model.proof:
        visitor.do(Control("show-me"))
        visitor.settle(to_the_end=True)
        assert visitor.model.mode.is_complete
    visitor.wander(10)


def test_the_editor_for_bots(game, templates):
    visitor = Visitor(f"bot=starter&game={game}", templates=templates)
    visitor.do(Control("play-it"))
    visitor.move()
    assert visitor.model.position.ply >= 2
    for action in ("choose-length", 2), ("run-match",):
        visitor.do(Control(action[0], action[1:]))
    visitor.settle(to_the_end=True)
    assert visitor.model.run.progress == "done"
    visitor.do(Control("review-game", (0,)))
    visitor.press_everything()


@pytest.mark.parametrize("puzzle", one_puzzle_of_each_kind(), ids=lambda at: f"{at.game}-{at.idea}")
def test_a_puzzle_of_each_kind(puzzle, templates):
    visitor = Visitor(f"puzzle={puzzle.id}", templates=templates)
    visitor.press_everything()
    while visitor.model.moment.phase == "solving":
        position, key = visitor.model.turns[-1]
        visitor.do(Control("typed-move", position.place(key).moves[-1:]))
        visitor.settle(to_the_end=True)
        visitor.do(Control("hint"))
    assert "Solved!" in visitor.text("puzzle-status")
    visitor.do(Control("undo"))
    visitor.do(Control("show-solution"))
    visitor.settle(to_the_end=True)
    assert visitor.model.moment.phase == "shown"
    visitor.wander(10)


@pytest.mark.parametrize("link", list(links_to_screens()))
def test_each_other_screen(link, templates):
    visitor = Visitor(link, templates=templates)
    visitor.press_everything()
    visitor.wander(40)
    assert len(visitor.used) > 5
