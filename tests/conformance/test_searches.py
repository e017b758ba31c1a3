"""What any game's players, solver and coach must do, against the textbook's plain search."""

from collections import Counter
from random import Random

import ttt
from support.claims import checker_of
from support.games import random_game
from ttt import Meter, Position
from ttt.analysis import wording
from ttt.analysis.hints import hint
from ttt.analysis.review import Reviewer
from ttt.analysis.winning_line import LineFinder
from ttt.meter import finish
from ttt.players.adaptive import HIGHEST, LOWEST
from ttt.players.catalogue import PLAYERS, odds
from ttt.players.tactics import tactics_of
from ttt.referee.openings import openings

NODES = 40_000


def late_positions(game, count=6):
    """Unfinished positions near the end of games in which no side takes a win that it can spare."""
    rng, found = Random(game), []
    for _ in range(count):
        positions = [Position(game)]
        while not (position := positions[-1]).outcome and position.ply < max(
            position.rules.size, 20
        ):
            children = (
                position.place(at)
                for at in rng.sample(position.legal_squares, len(position.legal_squares))
            )
            positions.append(
                next((at for at in children if not at.outcome), None)
                or position.place(position.legal_squares[0])
            )
        found += positions[-6:-1]
    return found


def plain_value(position):
    """The winner and the distance, where the textbook's minimax proves them, or else None."""
    depth, guesses = 5, []
    found = ttt.minimax(position, depth, lambda leaf: guesses.append(leaf) or 0, prune=False)
    if found.plies:
        return "X" if found.score > 0 else "O", found.plies
    return None if guesses else ("draw", None)


def test_the_solver_agrees_with_plain_search(game):
    compared = 0
    for position in late_positions(game):
        if len(position.legal_squares) > 9 or not (value := plain_value(position)):
            continue
        found, moves = ttt.solve(position, nodes=NODES), ttt.analyze(position, nodes=4000).moves
        winner, plies = value
        assert found.winner == moves[found.move].winner == winner, position
        if position.rules.counts:  # Best play then wins by the most.
            assert found.discs == moves[found.move].discs is not None, position
        else:
            assert winner == "draw" or found.plies == moves[found.move].plies == plies, position
        compared += 1
    assert compared >= 5


def test_a_proven_win_is_played_out_in_as_many_moves(game):
    rng, shown = Random(game), 0
    for position in (at for _ in range(4) for at in random_game(game, rng)[-4:-1]):
        found = ttt.solve(position, nodes=3000)
        if found.winner in ("X", "O") and (found.plies or position.rules.counts):
            line = LineFinder(position, found.winner, Meter(), {}, is_shortest=True)
            finish(line.work())
            assert line.positions[-1].outcome == found.winner
            assert found.plies in (None, len(line.positions) - 1)
            shown += 1
    assert shown


def test_every_player_is_legal_and_every_claim_is_true(game):
    rng, counts = Random(game), Counter()
    positions = [at for at in random_game(game, rng) if not at.outcome]
    for position in [*positions[:: 1 + len(positions) // 8], *late_positions(game, 2)]:
        tactics = tactics_of(position.rules)
        reasons = [finish(hint(position, Meter(nodes=400)))[:2]]
        for square in rng.choices(position.legal_squares, k=2):
            reasons += [(square, see(position, square)) for see in (tactics.merits, tactics.faults)]
        for name in (name for name in PLAYERS if PLAYERS[name].plays(position.rules)):
            level = rng.randint(LOWEST, HIGHEST)
            chances = finish(odds(position, name, Meter(nodes=150), rng, level))
            assert abs(sum(chances.values()) - 1) < 1e-9
            assert all(square in position.legal_squares and why for square, why in chances)
            reasons.append(rng.choice(list(chances)))
        for square, reason in reasons:
            checker = checker_of(position, square)
            assert False not in map(checker.holds, reason), (position, square, reason)
            assert "{" not in wording.reason(reason, position.turn, wording.Names(str))
            counts.update(claim.kind for claim in reason)
    assert len(counts) > 5


def test_a_review_says_only_what_plain_search_agrees_with(game):
    positions = random_game(game, Random(game))
    found = ttt.review(positions[-1], nodes=10_000)
    assert found.summary.endswith((".", "!"))
    assert found.winners[-1] == (positions[-1].outcome or "unknown")
    for position, winner in list(zip(positions, found.winners, strict=True))[-5:-1]:
        if len(position.legal_squares) <= 9 and (value := plain_value(position)):
            assert winner == value[0]


def test_a_match_ends_and_its_openings_are_open(game):
    result = ttt.match("medium", "random", game=game, games=6, seed=1)
    assert result.wins > result.losses
    assert not next(openings(Position(game).rules, Random(1))).outcome


def test_a_review_gives_no_reason_for_a_better_move_that_the_played_one_shares():
    """In misère, a move that loses may avoid completing a line as well as the best one does."""
    rng, shared = Random(1), 0
    for end in (random_game("misere", rng)[-1] for _ in range(30)):
        finish((reviewer := Reviewer(end, Meter())).work())
        for finding in reviewer.so_far().findings:
            own = tactics_of(end.rules).merits(finding.position, finding.square)
            assert not set(own) & set(finding.why_better)
            shared += bool(own)
    assert shared
