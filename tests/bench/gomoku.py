"""Gomoku matches against OpenSpiel, a baseline with a search of its own, and an earlier release."""

from collections import Counter
from functools import partial
from itertools import compress, pairwise
from multiprocessing import Pool
from random import Random

import pyspiel

import ttt
from bench.connect_four import spiel_bot
from bench.report import row
from bench.rivals import RULES, SOURCE, balanced_openings, piped, released
from support.defences import gaps, has_win_by_fours, win_by_fours
from support.games import engine, play_game
from ttt.game.notation import move_name
from ttt.game.position import positions_up_to
from ttt.game.rules import squares_in

RELEASE = "5b6ed50"
LINE_WORTH = (1, 8, 64, 512)  # by the marks already in it
FOURS_DEPTH = 8


def baseline(position):
    """Greedy line counting, with forcing fours in attack and in defence."""
    mine, theirs = (position.x, position.o) if position.turn == "X" else (position.o, position.x)
    square = win_by_fours(RULES, mine, theirs, FOURS_DEPTH)
    if square is None and (dangers := gaps(RULES, theirs, mine, 1)):
        square = dangers[0].bit_length() - 1
    if square is None:
        worth = Counter()
        for line in RULES.lines:
            for own, other, weight in ((mine, theirs, 1.1), (theirs, mine, 1)):
                if not line & other:
                    for empty in squares_in(line & ~own):
                        worth[empty] += weight * LINE_WORTH[(line & own).bit_count()]
        ranked = sorted(position.legal_squares, key=worth.__getitem__, reverse=True)
        safe = (
            at
            for at in ranked[:30]
            if win_by_fours(RULES, theirs, mine | 1 << at, FOURS_DEPTH) is None
        )
        square = next(safe, ranked[0])
    return move_name(RULES, square)


def open_spiel(position):
    game = pyspiel.load_game("mnk", {"m": 15, "n": 15, "k": 5})
    state = game.new_initial_state()
    for square in position.history:
        state.apply_action(square)
    return move_name(RULES, spiel_bot(game, 1).step(state))


def match(rival, openings, rng):
    """Each opening is played with both colours. Returns our wins, draws and losses."""
    results = Counter()
    for opening in openings:
        for side, players in (
            ("X", (engine("best", rng), rival)),
            ("O", (rival, engine("best", rng))),
        ):
            outcome = play_game(opening, *players).outcome
            results["won" if outcome == side else "drawn" if outcome == "draw" else "lost"] += 1
    return results["won"], results["drawn"], results["lost"]


def matches():
    rng, start = Random(1), ttt.Position(RULES)
    won, drawn, lost = match(open_spiel, [start] * 3, rng)
    row(
        "Gomoku at 1 s, against OpenSpiel's C++ MCTS",
        f"{won} won, {drawn} drawn, {lost} lost",
        "all",
        won == 6,
    )
    openings = [
        ttt.Position.parse(
            " ".join(move_name(RULES, at) for at in rng.sample(RULES.central_first[:49], 4)), RULES
        )
        for _ in range(15)
    ]
    won, drawn, lost = match(baseline, openings, rng)
    share = won / (won + drawn + lost)
    figure = f"{won} won, {drawn} drawn, {lost} lost: {share:.0%}"
    row("Gomoku at 1 s, against the baseline", figure, "80%", share >= 0.8)


def both_colours(source, opening):
    with piped(SOURCE, 1) as ours, piped(source, 1) as theirs:
        return ("X", play_game(opening, ours, theirs)), ("O", play_game(opening, theirs, ours))


def lets_in_fours(before, after):
    others = map(before.place, before.legal_squares)
    return not after.outcome and has_win_by_fours(after) and not all(map(has_win_by_fours, others))


def against_the_release():
    with released(RELEASE) as source, Pool(2) as workers:
        pairs = workers.map(partial(both_colours, source), balanced_openings(50, seed=2026), 1)
    games = [game for pair in pairs for game in pair]
    won = sum(end.outcome == side for side, end in games)
    drawn = sum(end.outcome == "draw" for _, end in games)
    score = (won + drawn / 2) / len(games)
    figure = f"{won} won, {drawn} drawn, {len(games) - won - drawn} lost: {score:.1%}"
    row(f"Gomoku at 1 s, against release {RELEASE}", figure, "70%", score >= 0.7)
    ours = [
        (before, after)
        for side, end in games
        for before, after in pairwise(positions_up_to(end)[4:])
        if before.turn == side
    ]
    with Pool(2) as workers:
        slips = list(compress(ours, workers.starmap(lets_in_fours, ours, 1)))
    figure = f"{len(slips)} of {len(ours):,}" + "".join(f"; {''.join(at.moves)}" for _, at in slips)
    row("Our moves there that let in a win by fours", figure, "0", not slips)
