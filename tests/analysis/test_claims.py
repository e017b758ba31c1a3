"""Every reason that a player, a hint or a review can give is checked against the board."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

import ttt
from support.checker import Checker
from support.claims import checker_of
from support.games import unfinished
from support.grid import Grid
from ttt import Meter, Position, Rules
from ttt.analysis import wording
from ttt.analysis.hints import hint
from ttt.game.catalogue import GAMES
from ttt.game.position import positions_up_to
from ttt.games.lines.kinds import LineKind
from ttt.games.lines.position import LinePosition
from ttt.games.lines.threats import merits
from ttt.games.reversi.kinds import DiscKind
from ttt.games.ultimate.kinds import BoardKind
from ttt.meter import finish
from ttt.players import learner
from ttt.players.adaptive import HIGHEST, LOWEST
from ttt.players.catalogue import PLAYERS, decide
from ttt.players.claims import Claim, ClaimKind, Kind
from ttt.players.tactics import tactics_of
from ttt.textbook.values import Values

ODD_BOARDS = ["3x3k3g", "5x4k3g", "4x4k4m", "5x4k3gm", "6x6k4", "3x7k3", "9x9k5m"]

RARE_IDEAS = {
    LineKind.TWO_THREES: ("f8 a1 g8 o1 h6 a15 h7 o15 h8", "a double three"),
    LineKind.FOUR_THREE: ("e8 d8 f8 a1 g8 c1 h6 e1 h7 g1 h8", "a four-three"),
}


def scrappy_game(rules, rng):
    """The positions of a game in which marks cluster, and most wins and blocks are seen."""
    position, is_endless = Position(rules), rng.random() < 0.5 and rules.size <= 42
    while not position.outcome and (position.ply < 44 or rules.name in ("ultimate", "reversi")):
        yield position
        squares = position.legal_squares
        if is_endless:
            squares = [at for at in squares if not position.place(at).outcome] or squares
        elif isinstance(position, LinePosition) and not rules.misere:
            squares = [at for at in rules.central_first if at in squares][:16]
            if rng.random() < 0.7:
                squares = position.completing_squares("XO"[position.turn == "X"]) or squares
        position = position.place(rng.choice(squares))


def positions_of(game, count):
    rng, found = Random(game), []
    while len(found) < count:
        found += scrappy_game(Rules.parse(game), rng)
    return found[:count]


def reasons(position, rng, with_search):
    tactics = tactics_of(position.rules)
    for square in rng.choices(position.legal_squares, k=2):
        yield (
            "merits",
            square,
            tactics.with_ideas(position, square, tactics.merits(position, square)),
        )
        yield (
            "faults",
            square,
            tactics.with_missed_ideas(position, square, tactics.faults(position, square)),
        )
    for name, player in PLAYERS.items():
        if (player.policy or with_search) and player.plays(position.rules):
            level = rng.randint(LOWEST, HIGHEST)
            square, reason = finish(decide(position, name, Meter(nodes=150), rng, level))
            yield name, square, tactics.with_ideas(position, square, reason)
    if position.rules.can_be_surveyed:
        yield "values", *rng.choice(list(learner.odds(Values(learner.label_of), position)))
    if with_search:
        yield "hint", *finish(hint(position, Meter(nodes=400)))[:2]


@cache
def checked(game):
    """How many claims of each kind were found true. A false one fails."""
    rng, counts = Random(1), Counter()
    count = 150 if Rules.parse(game).size > 100 or game == "reversi" else 400
    for number, position in enumerate(positions_of(game, count)):
        for source, square, reason in reasons(position, rng, with_search=number % 3 == 0):
            checker = checker_of(position, square)
            for claim in reason:
                truth = checker.holds(claim)
                assert truth is not False, (position, source, square, claim)
                counts[claim.kind] += bool(truth)
    return counts


@pytest.mark.parametrize("game", GAMES)
def test_each_level_says_what_its_search_saw_in_the_last_moves_of_a_game(game):
    """There a loss is often in sight, and few moves are left."""
    rng = Random(game)
    games = (list(scrappy_game(Rules.parse(game), rng)) for _ in range(8))
    for position in (position for each in games for position in each[-5:]):
        for name in (name for name in PLAYERS if PLAYERS[name].plays(position.rules)):
            square, reason = finish(decide(position, name, Meter(nodes=600), rng, 23))
            checker = checker_of(position, square)
            assert False not in map(checker.holds, reason), (position, name, square, reason)


def test_every_kind_of_claim_is_made_and_every_claim_is_true():
    counts = sum(map(checked, [*GAMES, *ODD_BOARDS]), Counter())
    kinds = {kind for family in ClaimKind.__subclasses__() for kind in family}
    # Only a review says the first two of a board that is small enough to check: see test_review.py.
    # Only a game with default tactics says the rest: see tests/conformance/test_recipe.py.
    unsaid = {Kind.ALLOWS_WIN, Kind.NOT_REFUTED}
    unsaid |= {Kind.WINS_GAME, Kind.LOSES_GAME, Kind.AVOIDS_LOSS, Kind.UNKNOWN}
    unsaid |= set(DiscKind)  # These are checked in tests/reversi.
    assert kinds - set(counts) - set(RARE_IDEAS) <= unsaid
    assert counts.total() > 10_000


@pytest.mark.parametrize("game", ["classic", "misere", "3x3k3g"])
def test_on_nine_squares_every_hint_is_a_best_move_with_a_true_reason(game):
    for position in unfinished(game):
        found, grid = finish(hint(position, Meter())), Grid.of(position)
        assert grid.value_of(found.square) == grid.value
        checker = Checker(position, found.square)
        assert found.reason
        assert all(map(checker.holds, found.reason)), (position, found)


@pytest.mark.parametrize("kind", RARE_IDEAS)
def test_a_hint_names_an_idea_that_random_play_seldom_shows(kind):
    moves, name = RARE_IDEAS[kind]
    end = Position.parse(moves, "gomoku")
    found = finish(hint(end.undo(), Meter(nodes=20_000)))
    (claim,) = (each for each in found.reason if each.kind == kind)
    assert Checker(end.undo(), found.square).holds(claim)
    assert name in wording.reason(found.reason, "X", wording.Names(str))


@pytest.mark.parametrize("game", ["connect4", "gomoku", "ultimate"])
def test_a_guess_says_what_the_move_does_and_how_far_it_looked(game):
    position = Position.parse({"connect4": "12345677654", "gomoku": "h8a1"}.get(game, "e5"), game)
    first, *_, last = ttt.hint(position, nodes=3000).reason.split(". ")
    assert first.startswith("It ") and first != last
    assert re.fullmatch(r"It looks best about \d+ moves ahead, but .* not a proof\.", last)


@pytest.mark.parametrize("kind", [*Kind, *LineKind, *BoardKind], ids=lambda kind: kind.name)
def test_every_kind_has_words(kind):
    names = wording.Names(lambda square: f"#{square}", "Red", "Yellow")
    said = wording.reason((Claim(kind, numbers=(2, 1, 50), square=7),), "X", names)
    assert said[0].isupper()
    assert said.endswith(".")
    assert not {"X", "O"} & set(said.replace(".", " ").split())


@pytest.mark.parametrize(
    ("game", "moves"), [("connect4", "2456476314222"), ("5x5", "c3c5c4e5c2c1b2")]
)
def test_a_fork_that_is_only_delayed_or_uncovered_is_not_prevented(game, moves):
    position = Position.parse(moves, game)
    assert "prevents a fork" not in ttt.hint(position, nodes=50_000).reason
    named = position.play({"connect4": "5", "5x5": "b5"}[game]).last_square
    assert not {LineKind.PREVENTS_FORK, LineKind.DISPELS_FORK} & {
        c.kind for c in merits(position, named)
    }


def test_with_only_lines_left_there_is_no_talk_of_holding_out():
    found = ttt.hint(Position.parse("98765423", "misere"))
    assert found == ttt.Hint("1", "Every move left completes a line.", "O", 1)


def test_medium_gives_its_real_reason_for_the_only_safe_column():
    found = ttt.choose(Position.parse("545455445465411133331313777721", "connect4"), "medium")
    assert (found.move, found.reason) == ("7", "Every other column hands O a win.")


@pytest.mark.parametrize("player", ["hard", "adaptive"])
def test_a_search_that_saw_every_move_lose_says_so_and_holds_out_longest(player):
    position = Position.parse("46232244446633337", "connect4")
    for seed in range(8):
        square, reason = finish(decide(position, player, Meter(), Random(seed), 23))
        assert "saw no way out" in wording.reason(reason, "X", wording.Names(str))
        values = ttt.analyze(position, nodes=100_000).moves
        played = values[position.rules.move_names[square]]
        assert played.plies == max(value.plies for value in values.values())


def test_no_line_is_called_open_when_too_few_moves_are_left():
    end = Position.parse("433443564634666555345251311111222622", "connect4")
    for position in positions_up_to(end)[-6:]:
        for square, reason in PLAYERS["medium"].policy(position):
            assert all(map(Checker(position, square).holds, reason)), (position, reason)
