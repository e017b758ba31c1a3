"""Each level against the one below it, with both colours."""

from itertools import pairwise
from random import Random

import ttt
from bench.report import row
from support.games import engine, play_game

GAMES = {"misere": 200, "4x4": 200, "5x5": 40, "connect4": 20, "gomoku": 10}
SECONDS = 0.3  # for each move: about what a slow phone manages in its second


def ladder():
    rng = Random(1)
    for game, count in GAMES.items():
        figures, is_ordered = [], True
        for lower, higher in pairwise(("easy", "medium", "hard", "best")):
            wins = losses = 0
            for number in range(count):
                players = [engine(level, rng, seconds=SECONDS) for level in (higher, lower)]
                side, order = ("X", 1) if number % 2 else ("O", -1)
                outcome = play_game(ttt.Position.parse("", game), *players[::order]).outcome
                wins, losses = wins + (outcome == side), losses + (outcome not in (side, "draw"))
            figures.append(f"{higher} {wins}–{losses} {lower}")
            is_ordered &= wins > losses
        row(f"Ladder, {game}, {count} games a pair", "; ".join(figures), "each ahead", is_ordered)
