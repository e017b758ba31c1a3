"""Fit Reversi's evaluation to its own games, by least squares: `make weights GAME=reversi`.

It begins from nothing. In each round the evaluation plays itself, and the weights are fitted by
stochastic gradient descent to the games of the latest rounds.
"""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import reversi_games
from reversi_games import Model, compiled
from ttt.games.reversi import evaluation
from ttt.games.reversi.bitboards import ALL
from ttt.games.reversi.evaluation import PATTERNS, POINTS_A_DISC, SIZE, STEPS_A_DISC

# Each round has so many games, and looks so many moves ahead.
ROUNDS = ((4_000, 1), (10_000, 1), *((games * 10_000, 2) for games in (2, 3, 4, 6, 10)))
REMEMBERED = 3  # The weights are fitted to so many of the latest rounds.
BATCH = 1000
MOST_DISCS = 57  # A fuller board is solved, and so is not learned.
RATES = (0.6, 0.3, 0.1)  # The fit passes over the positions once at each of these rates.
# Each weight is pulled towards 0 by this much over one pass, as in the lasso. So a filling that is
# rare or makes little difference has no weight, and the file packs small.
SHRINKAGE = 8.0
COARSENESS = 100  # A weight that is seen the square of this many times is kept to one step.
FILE = Path(evaluation.__file__).with_name(evaluation.FILE_NAME)


def places_in_file() -> np.ndarray:
    """Return the place of each weight. A filling shares one with its mirror image."""
    shared = np.arange(SIZE)
    for start, pattern in zip(evaluation.STARTS, PATTERNS, strict=False):
        mirrors = np.array(evaluation.mirrors(pattern))
        shared[start : start + len(mirrors)] = start + np.minimum(mirrors, np.arange(len(mirrors)))
    return np.unique(shared, return_inverse=True)[1]


def model_of(weights: np.ndarray) -> Model:
    """Return the model that has these weights, which are in the order of the file."""
    places = evaluation.places()
    amounts = np.zeros((2, 8, 256, len(places) + 3), np.uint32)
    for place, (start, squares) in enumerate(places):
        amounts[0, 0, :, place] = start
        for digit, square in enumerate(squares):
            is_filled = np.arange(256, dtype=np.uint32) >> square % 8 & 1
            for side in (0, 1):
                amounts[side, square // 8, :, place] += (side + 1) * 3**digit * is_filled
    return Model(amounts, weights[places_in_file()], np.zeros(len(places) + 3, np.uint32))


@compiled()
def sightings(model: Model, places: np.ndarray, boards: np.ndarray) -> np.ndarray:
    """Return how often each weight is shown."""
    seen = np.zeros(places.max() + 1, np.float32)
    for mine, theirs in boards:
        reversi_games.find_indices(model, mine, theirs)
        for index in model.indices:
            seen[places[index]] += 1
    return seen


@compiled()
def descend(
    model: Model, places: np.ndarray, boards: np.ndarray, leads: np.ndarray, fitted: np.ndarray
) -> float:
    """Improve `fitted`, and return how many discs it is off by.

    It holds each weight as a middle value and a slope, so that a rare filling has much the same
    value all through the game. As in Adagrad, a weight that is often seen takes smaller steps.
    """
    seen = sightings(model, places, boards)
    steps, pulls = 0.25 / np.sqrt(seen + 400), SHRINKAGE / np.maximum(seen, 1)
    for rate in RATES:
        squared_errors = 0.0
        for number, (mine, theirs) in enumerate(boards):
            reversi_games.find_indices(model, mine, theirs)
            lateness, error = reversi_games.count(mine | theirs) / 32 - 1, leads[number]
            for index in model.indices:
                error -= fitted[places[index], 0] + lateness * fitted[places[index], 1]
            squared_errors += error**2
            for index in model.indices:
                place = places[index]
                step = rate * steps[place]
                for part, share in ((0, 1.0), (1, 2 * lateness)):
                    value = fitted[place, part] + step * error * share
                    fitted[place, part] = np.sign(value) * max(abs(value) - step * pulls[place], 0)
    return float(np.sqrt(squared_errors / len(leads)))


def games(weights: np.ndarray, number: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the positions of a round, and their judgements."""
    count, depth = ROUNDS[number]

    def batch(seed: int) -> tuple[np.ndarray, np.ndarray]:
        rng = np.random.default_rng([number, seed])
        return reversi_games.play(model_of(weights), BATCH, depth, rng)

    with ThreadPoolExecutor(2) as workers:
        boards, leads = zip(*workers.map(batch, range(count // BATCH)), strict=True)
    all_boards, all_leads = np.concatenate(boards), np.concatenate(leads)
    is_learned = np.bitwise_count(all_boards.view(np.uint64)).sum(axis=1) <= MOST_DISCS
    return all_boards[is_learned], all_leads[is_learned]


def in_steps(fitted: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """Round each weight for the file, and a rare one more coarsely, which packs smaller."""
    grain = 2 ** np.round(np.log2(COARSENESS / np.sqrt(seen + 1))).clip(0, 3)[:, None]
    return np.array((np.round(fitted * STEPS_A_DISC / grain) * grain).clip(-127, 127), np.int8)


def early_and_late(fitted: np.ndarray) -> np.ndarray:
    middle, slope = fitted.T
    return np.stack([middle - slope, middle + slope], axis=1)


def write(fitted: np.ndarray, boards: np.ndarray) -> None:
    """Write the weights, and check that the engine reads from them what was fitted."""
    steps = in_steps(fitted, sightings(model_of(fitted), places_in_file(), boards))
    FILE.write_bytes(steps.T.tobytes())
    model = model_of(early_and_late(steps.astype(np.float32) / STEPS_A_DISC))
    for mine, theirs in boards[:1000].tolist():
        engines = evaluation.evaluator()(mine & ALL, theirs & ALL) / POINTS_A_DISC
        if abs(engines - reversi_games.evaluate(model, mine, theirs)) > 0.1:
            raise SystemExit("The engine's evaluation is not the one that was fitted.")


def main() -> None:
    places = places_in_file()
    fitted, rounds = np.zeros((places.max() + 1, 2), np.float32), []
    for number in range(len(ROUNDS)):
        rounds.append(games(early_and_late(fitted), number))
        boards, leads = map(np.concatenate, zip(*rounds[-REMEMBERED:], strict=True))
        order = np.random.default_rng(number).permutation(len(leads))
        error = descend(model_of(fitted), places, boards[order], leads[order], fitted)
        print(f"{len(leads):,} positions, off by {error:.2f} discs", flush=True)
    write(fitted, boards)
