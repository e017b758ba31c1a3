"""Fit the weights of minimax's evaluations, and write them into the engine: `make weights`.

An evaluation is a weighted sum, so scoring a position with one weight at 1 and the rest at 0 reads
off one feature. Logistic regression then finds the weights that best predict who wins.

Connect Four positions are judged by BitBully, an outside solver. Gomoku positions come from games
of minimax against itself with the weights it has, so each run builds on the last.
Ultimate's evaluation is no weighted sum, and has `fit_ultimate.py`.
"""

import argparse
import textwrap
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

import fit_reversi
import fit_ultimate
import ttt
from make_book import board_of, judge
from self_play import STRAY_CHANCE, Judged, self_play
from ttt.game.position import Position
from ttt.games.filling.evaluation import Evaluation
from ttt.games.lines.evaluation import weights
from ttt.games.lines.evaluation.five_in_a_row import FiveInARowEvaluation
from ttt.games.lines.evaluation.gravity import GravityEvaluation
from ttt.games.lines.rules import LineRules
from ttt.search.values import POINTS_A_LOGIT, WON

SHRINKAGE = 2.0  # keeps the weights of rare features near 0

Weighted = Callable[[LineRules, Sequence[int]], Evaluation]


def connect_four_game(seed: int) -> Judged:
    rng, position, judged = Random(seed), Position.parse("", "connect4"), []
    while not position.outcome:
        if position.ply >= 8:
            judged.append((position, (1 + np.sign(judge().mtdf(board_of(position)))) / 2))
        player = "easy" if position.ply < 6 or rng.random() < STRAY_CHANCE else "hard"
        position = position.play(str(ttt.choose(position, player, nodes=300, seed=rng).move))
    return judged


def gomoku_game(seed: int) -> Judged:
    rng, position = Random(seed), Position.parse("", "gomoku")
    for square in rng.sample(position.rules.central_first[:81], rng.randint(2, 7)):
        position = position.place(square)
    return self_play(position, rng, depth=4, plies=70, hindsight=0.7)


def fit(judged: Judged, kind: Weighted, count: int) -> list[int]:
    rules = judged[0][0].rules
    assert isinstance(rules, LineRules)
    units = [kind(rules, unit) for unit in np.eye(count, dtype=int).tolist()]
    negative = kind(rules, [-1] * count)
    rows, results = [], []
    for position, chance in judged:
        state = negative.start(position)
        features = [unit.examine(state, 0) for unit in units]
        guess = negative.examine(state, 0)
        # Where a rule decides the score, the weights play no part.
        if isinstance(guess, int) and abs(guess) < WON and guess == -np.sum(features):
            rows.append(features)
            results.append(chance)
    x, y = np.array(rows, dtype=float), np.array(results)

    def loss(w: np.ndarray) -> tuple[float, np.ndarray]:
        logits = x @ w
        surprise = -y @ log_expit(logits) - (1 - y) @ log_expit(-logits)
        return surprise + SHRINKAGE * w @ w, x.T @ (expit(logits) - y) + 2 * SHRINKAGE * w

    best = minimize(loss, np.zeros(count), jac=True)
    print(f"{rules.name}: {len(y):,} positions, log loss {best.fun / len(y):.3f}")
    return [round(POINTS_A_LOGIT * weight) for weight in best.x]


FITS: dict[str, tuple[str, Callable[[int], Judged], int, Weighted]] = {
    "connect4": ("GRAVITY", connect_four_game, 5000, GravityEvaluation),
    "gomoku": ("FIVE_IN_A_ROW", gomoku_game, 3000, FiveInARowEvaluation),
}


def write(fitted: dict[str, Sequence[int]]) -> None:
    text = (
        f'"""Written by `make weights`. {POINTS_A_LOGIT} points are one logit."""\n\n# fmt: off\n'
    )
    for name, *_ in FITS.values():
        numbers = textwrap.fill(", ".join(map(str, fitted[name])), width=90)
        text += f"{name} = (\n{textwrap.indent(numbers, '    ')},\n)\n"
    Path(weights.__file__).write_text(text)


OWN_SCRIPTS = {"ultimate": fit_ultimate.main, "reversi": fit_reversi.main}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[*FITS, *OWN_SCRIPTS])
    if (game := parser.parse_args().game) in OWN_SCRIPTS:
        OWN_SCRIPTS[game]()
        return
    name, play, games, kind = FITS[game]
    with Pool() as workers:
        judged = [each for game in workers.map(play, range(games), 10) for each in game]
    write({**vars(weights), name: fit(judged, kind, len(getattr(weights, name)))})


if __name__ == "__main__":
    main()
