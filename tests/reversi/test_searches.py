"""Reversi's solver, coach and puzzles, against plain minimax on the plain rules."""

from collections import Counter
from random import Random

import pytest

import ttt
from support.command import answers
from support.games import lookahead_of, random_game, random_position
from support.reversi import CORNERS, Discs, ReversiChecker
from ttt.analysis import wording
from ttt.analysis.hints import hint
from ttt.analysis.review import Reviewer
from ttt.games.reversi.evaluation import evaluator, points_of_end
from ttt.games.reversi.kinds import DiscKind
from ttt.meter import finish
from ttt.players.catalogue import odds
from ttt.players.tactics import tactics_of
from ttt.puzzles.catalogue import puzzles

RULES = ttt.Rules.parse("reversi")
ENDINGS = [random_position(RULES, 53 + seed % 4, Random(seed)) for seed in range(24)]


def test_every_lead_is_that_of_plain_minimax():
    for position in ENDINGS:
        found, moves = ttt.solve(position), ttt.analyze(position).moves
        leads = {move: Discs.of(position.play(move)).lead for move in position.legal_moves}
        assert {move: value.discs for move, value in moves.items()} == leads
        assert found.discs == leads[found.move] == Discs.of(position).lead


def test_the_command_gives_discs_or_null():
    board = ENDINGS[0].diagram()
    assert answers("solve", "--game=othello", board)[0]["discs"] == Discs.of(ENDINGS[0]).lead
    (early,) = answers("analyze", "--game=reversi", "--nodes=50", "f5")
    assert early["moves"]["d6"] == {"winner": "unknown", "plies": None, "discs": None}


def negamax(position, depth):
    if position.outcome:
        return points_of_end(*position.discs)
    if not depth:
        return evaluator()(*position.discs)
    children = map(position.place, position.legal_squares)
    return max(negamax(at, depth - 1) * (1 if at.turn == position.turn else -1) for at in children)


@pytest.mark.parametrize("plies", [5, 20, 40, 52, 57])
def test_alpha_beta_finds_the_score_of_plain_negamax(plies):
    position = random_position(RULES, plies, Random(plies))
    finish((lookahead := lookahead_of(position, ttt.Meter())).deepen(4))
    assert lookahead.score == negamax(position, 4)


def test_the_evaluation_is_the_same_in_a_mirror():
    def flipped(discs):
        return int.from_bytes(discs.to_bytes(8, "little"), "big")

    def transposed(discs):
        return sum(1 << at % 8 * 8 + at // 8 for at in range(64) if discs >> at & 1)

    for position in random_game("reversi", Random(1)):
        for mirror in (flipped, transposed):
            assert evaluator()(*map(mirror, position.discs)) == evaluator()(*position.discs)


def test_the_evaluation_mostly_names_the_winner():
    positions = [random_position(RULES, 50, Random(seed)) for seed in range(60)]
    right = ((evaluator()(*at.discs) > 0) == (ttt.solve(at).winner == at.turn) for at in positions)
    assert sum(right) >= 48


def test_every_kind_of_claim_is_made_and_is_true():
    rng, made, tactics = Random(1), Counter(), tactics_of(RULES)
    reasons = []
    for position in (at for _ in range(3) for at in random_game("reversi", rng)[30:-1]):
        for square in position.legal_squares:
            seen = tactics.merits(position, square) + tactics.faults(position, square)
            reasons.append((position, square, seen))
    for position in ENDINGS:
        reasons.append((position, *finish(hint(position, ttt.Meter()))[:2]))
        reasons += ((position, *each) for each in finish(odds(position, "hard", ttt.Meter(), rng)))
    for position, square, reason in reasons:
        for claim in reason:
            assert ReversiChecker(position, square).holds(claim), (position, square, claim)
            made[claim.kind] += 1
    assert set(DiscKind) <= set(made)


def test_a_review_is_exact_near_the_end_and_says_where_it_estimates():
    end = ttt.match("medium", "easy", game="reversi", games=1, seed=3).games[0]
    finish((reviewer := Reviewer(end, ttt.Meter())).work())
    review = reviewer.so_far()
    assert None not in review.leads[-13:]
    assert review.leads[-7:] == tuple(Discs.of(position).lead for position in review.game[-7:])
    for finding in review.findings:
        remark = wording.remark(finding, wording.Names(str))
        assert ("estimate" in remark) == (finding.verdict == "doubtful") == (not finding.before)
        if finding.before and finding.figures:
            best = ttt.solve(finding.position.place(finding.better[0]), seconds=60).discs
            assert finding.figures[0] == (best if finding.side == "X" else -best)
    assert {"doubtful", "costly"} <= {finding.verdict for finding in review.findings}


def test_the_short_puzzles_have_one_winning_move_and_their_ideas_are_true():
    ours = [puzzle for puzzle in puzzles().values() if puzzle.game == "reversi"]
    for puzzle in ours:
        plain, key = Discs.of(puzzle.position), RULES.moves[puzzle.solution]
        after = plain.put(key)
        assert (puzzle.idea == "pass") == (after.turn == plain.turn)
        assert puzzle.idea != "sacrifice" or set(after.moves) & set(CORNERS)
        if plain.left <= 6:
            assert [at for at in plain.moves if plain.put(at).winner == plain.turn] == [key]
    assert {puzzle.idea for puzzle in ours} >= {"sacrifice", "none"}
