"""Fit Reversi's evaluation to its own games, by least squares: `make weights GAME=reversi`.

It begins from nothing. In each round the evaluation plays itself, the last moves of each game are
solved exactly, and the weights are fitted to the games of the latest rounds. As in
temporal-difference learning, a position is judged by the scores that the searches found from there
on, and in the end by the exact result.
"""

from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import lsmr

from ttt.game.rules import squares_in
from ttt.games.reversi import evaluation
from ttt.games.reversi.bitboards import FIRST_O, FIRST_X, both_moves, final_lead, flips_of, moves_of
from ttt.games.reversi.endgame import Endgame
from ttt.games.reversi.evaluation import MY_MOBILITY, PATTERNS, POINTS_A_DISC, SIZE, THEIR_MOBILITY
from ttt.games.reversi.midgame import BEYOND, AlphaBeta
from ttt.meter import Meter, finish
from ttt.search.values import WON

# Each round has so many games, and looks so many moves ahead.
ROUNDS = ((1500, 1), (3000, 1), (5000, 1), (5000, 2), (7000, 2), (12000, 2))
REMEMBERED = 3  # The weights are fitted to so many of the latest rounds.
EXACT_SQUARES = 8
STRAY_CHANCE = 0.1  # A search meets poor positions too, so the games must show some.
HINDSIGHT = 0.85  # This much of a position's judgement comes from the next one's.
SHRINKAGE = 4.0  # This keeps the weights of rare fillings near 0.
FILE = Path(evaluation.__file__).with_name(evaluation.FILE_NAME)

# A sample has the weights that a position shows, the number of its discs, and its judgement.
Sample = tuple[list[int], int, float]


def exact_lead(mine: int, theirs: int, endgame: Endgame, guess: int) -> int:
    low, high = -64, 64
    while low < high:
        target = min(max(guess, low + 1), high)
        guess = finish(endgame.bound(mine, theirs, target))
        low, high = (guess, high) if guess >= target else (low, guess)
    return low


def best_move(mine: int, theirs: int, depth: int, rng: Random) -> tuple[int, float]:
    """Return the best square that a search finds, and its score in discs."""
    search, best = AlphaBeta(Meter()), (-BEYOND, 0)
    squares = list(squares_in(moves_of(mine, theirs)))
    for square in rng.sample(squares, len(squares)):
        flips = flips_of(mine, theirs, square)
        after = theirs ^ flips, mine ^ flips ^ 1 << square
        if (score := -finish(search.score(*after, depth - 1, -BEYOND, -best[0]))) > best[0]:
            best = score, square
    score, square = best
    return square, score - np.sign(score) * WON if abs(score) > WON else score / POINTS_A_DISC


def game(seed: str, depth: int) -> list[Sample]:
    rng, endgame = Random(seed), Endgame(Meter())
    mine, theirs, sign, opening = FIRST_X, FIRST_O, 1, rng.randrange(2, 14)
    played: list[tuple[int, int, int, float, bool]] = []
    while any(both_moves(mine, theirs)):
        if moves := moves_of(mine, theirs):
            square, score = best_move(mine, theirs, depth, rng)
            is_exact = (mine | theirs).bit_count() >= 64 - EXACT_SQUARES
            if is_exact:
                score = exact_lead(mine, theirs, endgame, round(score))
            strays = len(played) < opening or rng.random() < STRAY_CHANCE
            played.append((mine, theirs, sign, score, strays or is_exact))
            square = rng.choice(list(squares_in(moves))) if strays else square
            flips = flips_of(mine, theirs, square)
            mine, theirs = mine ^ flips ^ 1 << square, theirs ^ flips
        mine, theirs, sign = theirs, mine, -sign
    samples, for_x = [], float(sign * final_lead(mine, theirs))
    for mine, theirs, sign, score, stands_alone in reversed(played):
        for_x = sign * score + (0 if stands_alone else HINDSIGHT * (for_x - sign * score))
        my_moves, their_moves = both_moves(mine, theirs)
        mobility = MY_MOBILITY + my_moves.bit_count(), THEIR_MOBILITY + their_moves.bit_count()
        shown = [*evaluation.indexer()(mine, theirs), *mobility]
        samples.append((shown, (mine | theirs).bit_count(), sign * for_x))
    return samples


def games(number: int, seeds: range, depth: int) -> np.ndarray:
    """Return a row for each position: the weights that it shows, its discs, and its judgement."""
    samples = (sample for seed in seeds for sample in game(f"{number} {seed}", depth))
    return np.array([[*shown, discs, lead] for shown, discs, lead in samples], dtype=np.float32)


def places_in_file() -> np.ndarray:
    """Return the place of each weight. A filling shares one with its mirror image."""
    shared = np.arange(SIZE)
    for start, pattern in zip(evaluation.STARTS, PATTERNS, strict=False):
        mirrors = np.array(evaluation.mirrors(pattern))
        shared[start : start + len(mirrors)] = start + np.minimum(mirrors, np.arange(len(mirrors)))
    return np.unique(shared, return_inverse=True)[1]


def fit(rows: np.ndarray) -> np.ndarray:
    """Return the opening's and the ending's values of each weight, in discs.

    They are fitted as a middle value and a slope, so that a rare filling has much the same in both.
    """
    places = places_in_file()
    columns, leads = places[rows[:, :-2].astype(int)], rows[:, -1].astype(float)
    starts = np.arange(0, columns.size + 1, columns.shape[1])
    shape = len(rows), places.max() + 1
    shown = sparse.csr_array((np.ones(columns.size, np.float32), columns.ravel(), starts), shape)
    lateness = sparse.diags_array(rows[:, -2] / 32 - 1)
    model = sparse.hstack([shown, lateness @ shown], format="csr")
    # Scaling each column to one length makes the solver converge in far fewer steps.
    scale = 1 / np.sqrt(model.multiply(model).sum(axis=0) + SHRINKAGE**2)
    damped = sparse.vstack(
        [model @ sparse.diags_array(scale), sparse.diags_array(SHRINKAGE * scale)]
    )
    weights = scale * lsmr(damped, np.append(leads, np.zeros(len(scale))), maxiter=60)[0]
    print(
        f"{len(rows):,} positions, off by {np.std(model @ weights - leads):.2f} discs", flush=True
    )
    middle, slope = np.split(weights, 2)
    return np.append(middle - slope, middle + slope)


def write(weights: np.ndarray) -> None:
    steps = np.round(weights * evaluation.STEPS_A_DISC).clip(-127, 127)
    FILE.write_bytes(steps.astype(np.int8).tobytes())


def main() -> None:
    write(np.zeros(2 * (places_in_file().max() + 1)))
    rounds = []
    for number, (count, depth) in enumerate(ROUNDS):
        with Pool() as workers:  # Each new process reads the latest weights.
            batches = ((number, range(first, first + 100), depth) for first in range(0, count, 100))
            rounds.append(np.concatenate(workers.starmap(games, batches)))
        write(fit(np.concatenate(rounds[-REMEMBERED:])))
