"""Fit Ultimate's evaluation to games against itself, by Gauss-Newton steps on the log loss.

Each run plays with the weights that the engine has, and so builds on the last.
"""

import textwrap
from collections.abc import Callable
from multiprocessing import Pool
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any

import numpy as np
from scipy.special import expit

from self_play import self_play
from ttt.game.position import Position
from ttt.games.ultimate import weights
from ttt.games.ultimate.evaluation import FATAL, as_it_stands, features, standing, start
from ttt.games.ultimate.geometry import ALL, HAS_LINE
from ttt.search.values import POINTS_A_LOGIT

GAMES, STEPS = 3000, 6
SHRINKAGE = 1.0  # keeps the weights of rare features near 0
NAMES = ("STANDING", "FREE_CHOICE", "CHANCE", "GAIN", "CUT", "TEMPO")
ENDS = np.cumsum([len(getattr(weights, name)) for name in NAMES])[:-1]

# Each board's cells, 512 times the mover's plus the other's; the boards allowed; the engine's
# logit; and the chance that the side to move wins.
Sample = tuple[list[int], int, float, float]


def game(seed: int) -> list[Sample]:
    rng, position, samples = Random(seed), Position("ultimate"), []
    for _ in range(rng.randint(2, 8)):
        position = position.place(rng.choice(position.legal_squares))
    for each, chance in self_play(position, rng, depth=2, plies=81, hindsight=0.85):
        state = start(each)
        if (score := as_it_stands(state)) < FATAL:
            boards = [board.mine << 9 | board.theirs for board in state[1]]
            samples.append((boards, state[3], score / POINTS_A_LOGIT, chance))
    return samples


def model_of(boards: np.ndarray, allowed: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    """`as_it_stands` for all the samples at once, as a function of the weights."""
    codes, at = np.unique([boards, (boards & ALL) << 9 | boards >> 9], return_inverse=True)
    at_mine, at_theirs = at.reshape(2, 9, -1)
    mine, theirs, has_line = codes >> 9, codes & ALL, np.array(HAS_LINE)
    is_open = ~(has_line[mine] | has_line[theirs] | (mine | theirs == ALL))
    found = np.zeros((len(codes), len(weights.CHANCE)))
    found[is_open] = list(map(features, mine[is_open].tolist(), theirs[is_open].tolist()))
    can_win, can_lose = is_open & has_line[ALL ^ theirs], is_open & has_line[ALL ^ mine]
    barred = np.where(allowed >> np.arange(9)[:, None] & 1, 0, -np.inf)

    def logits(w: np.ndarray) -> Any:
        scale, free_choice, chance, gain, cut, tempo = np.split(w, ENDS)
        chances = has_line[mine] + can_win * expit(found @ chance)
        sides: Any = (
            [SimpleNamespace(chance=row) for row in chances[side]] for side in (at_mine, at_theirs)
        )
        (ours, up), (others, down) = map(standing, sides)
        moving = (can_win * (found @ gain))[at_mine] * up + (can_lose * (found @ cut))[
            at_mine
        ] * down
        best = (scale * moving + (found @ tempo)[at_mine] + barred).max(axis=0)
        return scale * (ours - others) + best + free_choice * (allowed & allowed - 1 > 0)

    return logits


def fit(samples: list[Sample]) -> np.ndarray:
    boards, allowed, engines, y = map(np.array, zip(*samples, strict=True))
    logits = model_of(boards.T, allowed)
    w = np.concatenate([getattr(weights, name) for name in NAMES], dtype=float)
    assert np.allclose(logits(w), engines), "this model is no longer the engine's"

    def loss(w: np.ndarray) -> float:
        z = logits(w)
        return float(np.sum(np.logaddexp(0, z) - y * z) + SHRINKAGE * w @ w / 2)

    for _ in range(STEPS):
        z, unit = logits(w), np.eye(len(w))
        chance, slopes = expit(z), np.array([(logits(w + 1e-5 * e) - z) / 1e-5 for e in unit])
        curvature = slopes * chance * (1 - chance) @ slopes.T + 4 * SHRINKAGE * unit
        step = np.linalg.solve(curvature, slopes @ (chance - y) + SHRINKAGE * w)
        w = min((w - step / 2**halvings for halvings in range(6)), key=loss)
    print(f"ultimate: {len(y):,} positions, log loss {loss(w) / len(y):.3f}")
    return w


def main() -> None:
    with Pool() as workers:
        samples = [each for played in workers.map(game, range(GAMES), 10) for each in played]
    text = '"""Written by `make weights GAME=ultimate`, in logits."""\n\n# fmt: off\n'
    for name, fitted in zip(NAMES, np.split(fit(samples), ENDS), strict=True):
        numbers = textwrap.fill(", ".join(f"{weight:.3f}" for weight in fitted), width=90)
        text += f"{name} = (\n{textwrap.indent(numbers, '    ')},\n)\n"
    Path(weights.__file__).write_text(text)
