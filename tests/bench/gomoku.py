"""Gomoku matches against OpenSpiel, and against a baseline that shares no search code with us."""

from collections import Counter
from random import Random

import pyspiel

import ttt
from bench.connect_four import spiel_bot
from bench.report import row
from support.games import engine, play_game
from ttt.game.notation import move_name
from ttt.game.rules import squares_in

RULES = ttt.Rules.parse("gomoku")
LINE_WORTH = (1, 8, 64, 512)  # by the marks already in it
FOURS_DEPTH = 8


def gaps(mine, theirs, missing):
    return [
        line & ~mine
        for line in RULES.lines
        if not line & theirs and (line & ~mine).bit_count() == missing
    ]


def win_by_fours(mine, theirs, depth=FOURS_DEPTH):
    """The first square of a win in which every move makes a four."""
    if fives := gaps(mine, theirs, 1):
        return fives[0].bit_length() - 1
    dangers, pairs = set(gaps(theirs, mine, 1)), gaps(mine, theirs, 2)
    for square in {square for pair in pairs for square in squares_in(pair)} if depth else ():
        if dangers <= {1 << square}:
            blocks = {pair ^ 1 << square for pair in pairs if pair >> square & 1}
            if (
                len(blocks) > 1
                or win_by_fours(mine | 1 << square, theirs | blocks.pop(), depth - 1) is not None
            ):
                return square
    return None


def baseline(position):
    """Greedy line counting, with forcing fours in attack and in defence."""
    mine, theirs = (position.x, position.o) if position.turn == "X" else (position.o, position.x)
    square = win_by_fours(mine, theirs)
    if square is None and (dangers := gaps(theirs, mine, 1)):
        square = dangers[0].bit_length() - 1
    if square is None:
        worth = Counter()
        for line in RULES.lines:
            for own, other, weight in ((mine, theirs, 1.1), (theirs, mine, 1)):
                if not line & other:
                    for empty in squares_in(line & ~own):
                        worth[empty] += weight * LINE_WORTH[(line & own).bit_count()]
        ranked = sorted(position.legal_squares, key=worth.__getitem__, reverse=True)
        safe = (at for at in ranked[:30] if win_by_fours(theirs, mine | 1 << at) is None)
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
