"""Gomoku matches against OpenSpiel, and a baseline with a search of its own."""

from collections import Counter
from itertools import compress, pairwise
from multiprocessing import Pool
from random import Random

import pyspiel

import ttt
from bench.connect_four import spiel_bot
from bench.openings import RULES
from bench.report import row
from support.defences import gaps, has_win_by_fours, win_by_fours
from support.games import engine, play_game
from ttt.game.notation import move_name
from ttt.game.position import positions_up_to
from ttt.game.rules import squares_in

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
    """Each opening is played with both colours. Returns our side and the end of each game."""
    ours = engine("best", rng)
    return [
        (side, play_game(opening, *players))
        for opening in openings
        for side, players in (("X", (ours, rival)), ("O", (rival, ours)))
    ]


def tally(games):
    won = sum(end.outcome == side for side, end in games)
    drawn = sum(end.outcome == "draw" for _, end in games)
    return won, drawn, len(games) - won - drawn


def matches():
    rng, start = Random(1), ttt.Position(RULES)
    won, drawn, lost = tally(match(open_spiel, [start] * 3, rng))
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
    won, drawn, lost = tally(games := match(baseline, openings, rng))
    share = won / (won + drawn + lost)
    figure = f"{won} won, {drawn} drawn, {lost} lost: {share:.0%}"
    row("Gomoku at 1 s, against the baseline", figure, "80%", share >= 0.8)
    count_slips(games)


def lets_in_fours(before, after):
    others = map(before.place, before.legal_squares)
    return not after.outcome and has_win_by_fours(after) and not all(map(has_win_by_fours, others))


def count_slips(games):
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
