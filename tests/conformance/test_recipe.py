"""The recipe in the docs, and a small Reversi, against retrograde solutions of the tests' own."""

import subprocess
import sys
from argparse import Namespace
from collections import Counter
from pathlib import Path
from random import Random
from types import ModuleType

import pytest

import ttt
from support.claims import AnyChecker
from support.games import random_game
from support.guests import GUESTS, OWN_PARTS, SOURCE, in_catalogue
from support.headless import Page
from support.retrograde import LastSix, decided, truth
from ttt import Meter, Position
from ttt.analysis.hints import hint
from ttt.cli import play
from ttt.game.catalogue import GAMES, Entry
from ttt.meter import finish
from ttt.players.claims import Kind
from ttt.players.decision import Decision
from ttt.players.tactics import tactics_of
from ttt.referee.games import DRAWN_AFTER
from ttt.search.searches import Searches
from ttt.search.values import Proven
from ttt.ui.parts.board_input import Tap


@pytest.fixture(autouse=True)
def guests():
    with in_catalogue("three"), in_catalogue("flipping"):
        yield


def positions_of(game, games):
    rng = Random(1)
    return [at for _ in range(games) for at in random_game(game, rng, 30) if not at.outcome]


def before_a_pass(side):
    """A position in which this side moves twice running, and the square of its first move."""
    return next(
        (position, square)
        for position in positions_of("flipping", 60)
        for square in position.legal_squares
        if position.turn == side == position.place(square).turn and position.ply < 9
    )


def test_the_recipe_is_short_and_clean(tmp_path):
    assert len(SOURCE.splitlines()) <= 60
    (file := tmp_path / "three_marks.py").write_text(SOURCE, encoding="utf-8")
    subprocess.run(
        [
            sys.executable,
            "-m",
            "ruff",
            "check",
            f"--config={Path(__file__).parents[2]}/pyproject.toml",
            file,
        ],
        check=True,
    )


def test_the_retrograde_solutions_have_the_known_values():
    """O wins Reversi on 4×4. In three marks each, X wins in 13 moves by opening on an edge."""
    assert truth(Position("flipping"))[0] == "O"
    assert decided(LastSix())[LastSix()] == ("X", 13)
    openings = [truth(Position.parse(move, "three"))[0] for move in "125"]
    assert openings == ["draw", "X", "draw"]


@pytest.mark.parametrize("game", GUESTS)
def test_every_hint_is_true(game):
    kinds = Counter()
    for number, position in enumerate(positions_of(game, 20)):
        square, reason, value = finish(hint(position, Meter(nodes=(20, 300, 1500)[number % 3])))
        assert all(map(AnyChecker(position, square).holds, reason)), (position, square, reason)
        if isinstance(value, Proven):
            assert value.winner == truth(position)[0] == truth(position.place(square))[0]
            assert value.plies in (None, truth(position)[1])
        kinds.update(claim.kind for claim in reason)
    assert {Kind.WINS_GAME, Kind.FORCES_WIN, Kind.ALL_LOSE, Kind.UNKNOWN} <= kinds.keys()
    assert (Kind.KEEPS_DRAW in kinds) == (game == "flipping")  # Only an end proves a draw.


@pytest.mark.parametrize("game", GUESTS)
def test_every_value_and_every_fault_is_true(game):
    kinds, winners = Counter(), Counter()
    for position in positions_of(game, 8):
        for move, value in ttt.analyze(position, nodes=1000).moves.items():
            after = position.play(move)
            winner, plies = truth(after)
            assert value.winner in (winner, "unknown")
            assert value.plies is None or value.plies == plies + 1
            faults = tactics_of(position.rules).faults(position, after.last_square)
            assert all(map(AnyChecker(position, after.last_square).holds, faults))
            kinds.update(claim.kind for claim in faults)
            winners[value.winner] += 1
    assert {"X", "O", "unknown"} <= winners.keys()
    assert Kind.OFFERS_GAME in kinds and (Kind.LOSES_GAME in kinds) == (game == "flipping")


@pytest.mark.parametrize("game", GUESTS)
def test_a_review_finds_true_mistakes(game):
    rng, mistakes = Random(2), 0
    for _ in range(6):
        positions = random_game(game, rng, 30)
        found = ttt.review(positions[-1], nodes=8000)
        for position, winner in zip(positions, found.winners, strict=True):
            assert winner in (truth(position)[0], "unknown")
        for mistake in found.mistakes:
            before = positions[mistake.number - 1]
            assert all(truth(before.play(move))[0] == mistake.before for move in mistake.better)
            mistakes += 1
    assert mistakes > 3


def test_the_page_plays_three_marks_and_its_hints_and_values_are_true():
    page = Page("game=three&opponent=human&moves=159732")
    page.play("8")
    assert page.model.position.diagram() == ".OX/.O./OXX"
    assert "After bottom middle, top left became empty." in page.text("status")
    assert "top left, empty" in [each.attributes.get("aria-label") for each in page.elements()]
    for position in positions_of("three", 3):
        page = Page(f"game=three&opponent=human&moves={position}")
        page.use("hint")
        page.work()
        said, after = page.text("status"), position.place(page.model.moment.hint.square)
        assert "draw" not in said
        if f"{position.turn} can force a win" in said or "wins the game" in said:
            assert truth(after)[0] == position.turn
        else:
            assert "unknown" in said or truth(position)[0] not in (position.turn, "draw")


def test_the_page_calls_a_value_unknown_where_nothing_is_proven():
    page = Page("game=three&opponent=human")
    page.use("show-values", True)
    page.work(300)
    labels = [each.attributes["aria-label"] for each in page.elements(data_mark="")]
    assert [label.endswith("result unknown") for label in labels] == [True] * 9
    assert "percent" not in page.text("value-key")


def test_a_game_that_does_not_end_is_drawn_in_a_match():
    def never_wins(position):
        return next(move for move in position.legal_moves if not position.play(move).outcome)

    result = ttt.match(never_wins, never_wins, start=ttt.Position("three"), games=2)
    assert (result.draws, result.games[0].ply) == (2, DRAWN_AFTER)


def test_the_docs_example_replaces_the_look_and_the_evaluation(monkeypatch):
    module = ModuleType("ttt.games.three_marks_of_my_own")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    source = (SOURCE + OWN_PARTS).replace("ttt.games.three_marks", module.__name__)
    exec(source.replace('"three"', '"mine"'), vars(module))
    monkeypatch.setitem(GAMES, "mine", Entry(f"{module.__name__}:RULES", "Mine", "It is mine."))
    assert "Cross's turn" in Page("game=mine&opponent=human").text("status")
    found = finish(hint(Position("mine"), Meter(nodes=300)))
    assert found.reason[-1].kind == Kind.ESTIMATE and found.value.lean > 0.1


def test_no_guess_passes_for_a_win():
    class Wild(Searches):
        def evaluate(self, state):
            return float("-inf")

    start = Position("three")
    lookahead = Wild(start.rules).lookahead(start, Meter())
    finish(lookahead.deepen(2))
    assert (lookahead.depth, lookahead.estimate(lookahead.score).outlook) == (2, "open")


def test_a_key_that_is_not_the_games_name_is_refused(monkeypatch):
    monkeypatch.setitem(GAMES, "threes", GUESTS["three"])
    with pytest.raises(ttt.GameError, match="threes has rules that are named three"):
        Position("threes")


def test_the_page_names_the_side_that_moved_when_the_other_has_to_pass():
    position, square = before_a_pass("O")
    page = Page(f"game=flipping&moves={''.join(position.undo().moves)}")
    page.act(Tap(position.last_square))
    page.act(Decision(square, ()))
    assert page.model.shown.waits_for == "computer"
    page.act(Decision(second := page.model.position.legal_squares[0], ()))
    moves = [each.attributes.get("aria-label") for each in page.elements(data_action="look-at")]
    assert [label.split()[1] for label in moves[-3:]] == ["X", "O", "O"]
    names = map(position.rules.square_name, (position.last_square, square, second))
    assert "You played {}. O played {}. O played {}.".format(*names) in page.text("status")
    assert "O moves again." in page.text("status")
    page.use("undo")
    assert page.model.position == position.undo()


def test_the_command_plays_on_through_a_pass_and_takes_it_back(monkeypatch, capsys):
    position, square = before_a_pass("O")
    start, planned = position.undo(), {position: position.rules.move_names[square]}
    monkeypatch.setattr(play.reading, "lines", lambda: iter([position.moves[-1], "undo"]))

    def choose(position):
        return ttt.Choice(planned.get(position, position.legal_moves[0]), "", 0, 0)

    play._play(start, choose, Namespace(side="X", player="medium"))
    printed = capsys.readouterr().out
    assert (printed.count("O plays"), printed.count(start.board())) == (2, 2)
