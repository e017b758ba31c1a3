"""The adaptive opponent, against players that stand in for people."""

from itertools import product
from multiprocessing import Pool
from statistics import mean

import ttt
from bench.report import row

STAND_INS = ("random", "easy", "medium", "hard")
NODES = 1_000  # a move, for both sides


def later_score(game, player):
    result = ttt.match(player, "adaptive", game=game, games=100, seed=1, nodes=NODES)
    return ttt.MatchResult(result.games[10:]).score


def even_games():
    pairs = list(product(ttt.GAMES, STAND_INS))
    with Pool() as workers:
        found = dict(zip(pairs, workers.starmap(later_score, pairs, 1), strict=True))
    for game in ttt.GAMES:
        scores = [found[game, player] for player in STAND_INS]
        figure = ", ".join(map("{} {:.0%}".format, STAND_INS, scores))
        is_even = all(0.4 <= score <= 0.6 for score in scores)
        row(f"Scores against `adaptive` in games 11 to 100, {game}", figure, "40 to 60%", is_even)
    wins = mean(ttt.match("random", "adaptive", games=6, seed=seed).wins for seed in range(1000))
    row("Wins of `random` in its first six classic games", f"{wins:.2f}", "3", wins >= 3)
