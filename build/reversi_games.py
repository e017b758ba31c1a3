"""Reversi's games against itself, compiled by Numba, for `fit_reversi.py` to learn from.

Good weights take hundreds of thousands of games, and the engine plays twenty a second. So its
rules and its sum of weights are written again here, on signed 64-bit numbers. The fit checks that
the two agree.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit

from ttt.games.reversi.bitboards import FIRST_O, FIRST_X
from ttt.games.reversi.evaluation import MY_MOBILITY, TEMPO, THEIR_MOBILITY

EXACT_SQUARES = 10
STRAY_CHANCE = 0.04  # A search meets poor positions too, so the games must show some.
HINDSIGHT = 0.9  # This much of a position's judgement comes from the next one's.
# A result counts for at most so many discs. Who wins a close game matters more than the size of a
# rout, and this makes the evaluation far stronger.
MOST_THAT_COUNTS = 20.0
_COUNTS_FOR = MOST_THAT_COUNTS * np.tanh(np.arange(-64, 65) / MOST_THAT_COUNTS)
_INNER = 0x7E7E7E7E7E7E7E7E
_BEYOND = 999.0
F = TypeVar("F")


def compiled(**options: Any) -> Callable[[F], F]:
    """Return Numba's decorator, with a type that keeps each function's own."""
    return cast(Callable[[F], F], njit(fastmath=True, **options))


# A function that makes no array need not count references to arrays, which is most of its time.
_compiled = compiled(_nrt=False)


class Model(NamedTuple):
    """An evaluation, in the form that compiled code reads fastest."""

    # For each side, row and filling of that row: what it adds to the index at each place.
    amounts: np.ndarray
    # For each index: the weight's value in the opening and in the ending, in discs.
    weights: np.ndarray
    indices: np.ndarray  # This is room to work in.


@_compiled
def _down(squares: int, step: int) -> int:
    """Shift to the right without copying the sign."""
    return squares >> step & (1 << 64 - step) - 1


@_compiled
def count(squares: int) -> int:
    total = 0
    while squares:
        squares &= squares - 1
        total += 1
    return total


@_compiled
def _runs(starts: int, between: int, step: int) -> tuple[int, int]:
    """Return the runs of `between` that lead away from `starts`, upwards and downwards."""
    up, down = starts << step & between, _down(starts, step) & between
    for _ in range(5):
        up |= up << step & between
        down |= _down(down, step) & between
    return up, down


@_compiled
def moves_of(mine: int, theirs: int) -> int:
    moves = 0
    for step in (1, 7, 8, 9):
        up, down = _runs(mine, theirs if step == 8 else theirs & _INNER, step)
        moves |= up << step | _down(down, step)
    return moves & ~(mine | theirs)


@_compiled
def after(mine: int, theirs: int, disc: int) -> tuple[int, int]:
    """Return the discs after a move, with those of the other side first."""
    flips = 0
    for step in (1, 7, 8, 9):
        up, down = _runs(disc, theirs if step == 8 else theirs & _INNER, step)
        flips |= (up if up << step & mine else 0) | (down if _down(down, step) & mine else 0)
    return theirs ^ flips, mine ^ flips ^ disc


@_compiled
def final_lead(mine: int, theirs: int) -> float:
    """Return what the lead of a game that is over counts for."""
    lead = count(mine) - count(theirs)
    return float(_COUNTS_FOR[64 + lead + np.sign(lead) * count(~(mine | theirs))])


@_compiled
def find_indices(model: Model, mine: int, theirs: int) -> None:
    """Fill `model.indices` with the index of each weight that a position shows."""
    indices, amounts = model.indices, model.amounts
    for place in range(len(indices)):
        indices[place] = 0
    for row in range(8):
        my_row = amounts[0, row, mine >> 8 * row & 255]
        their_row = amounts[1, row, theirs >> 8 * row & 255]
        for place in range(len(indices)):
            indices[place] += my_row[place] + their_row[place]
    indices[-3] = MY_MOBILITY + count(moves_of(mine, theirs))
    indices[-2] = THEIR_MOBILITY + count(moves_of(theirs, mine))
    indices[-1] = TEMPO + count(mine | theirs)


@_compiled
def evaluate(model: Model, mine: int, theirs: int) -> float:
    find_indices(model, mine, theirs)
    early = late = 0.0
    for index in model.indices:
        early += model.weights[index, 0]
        late += model.weights[index, 1]
    return early + (late - early) * count(mine | theirs) / 64


@_compiled
def search(model: Model, mine: int, theirs: int, depth: int, alpha: float, beta: float) -> float:
    """Return the score of a position by alpha-beta, in discs."""
    moves = moves_of(mine, theirs)
    if not moves:
        if not moves_of(theirs, mine):
            return final_lead(mine, theirs)
        return -search(model, theirs, mine, depth, -beta, -alpha)
    if not depth:
        return evaluate(model, mine, theirs)
    first = _best_guess(model, mine, theirs, moves) if depth > 4 or depth in (2, 3) else 0
    best = -_BEYOND
    while moves and best < beta:
        disc, first = first or moves & -moves, 0
        moves ^= disc
        left, placed = after(mine, theirs, disc)
        best = max(best, -search(model, left, placed, depth - 1, -beta, -max(alpha, best)))
    return best


@_compiled
def _best_guess(model: Model, mine: int, theirs: int, moves: int) -> int:
    best, best_disc = _BEYOND, 0
    while moves:
        disc = moves & -moves
        moves ^= disc
        left, placed = after(mine, theirs, disc)
        score = evaluate(model, left, placed)
        if score < best:
            best, best_disc = score, disc
    return best_disc


@_compiled
def solve(model: Model, mine: int, theirs: int, alpha: float, beta: float) -> float:
    """Return what the exact final lead counts for, by alpha-beta."""
    moves = moves_of(mine, theirs)
    if not moves:
        if not moves_of(theirs, mine):
            return final_lead(mine, theirs)
        return -solve(model, theirs, mine, -beta, -alpha)
    first = _best_guess(model, mine, theirs, moves) if count(~(mine | theirs)) > 6 else 0
    best = -_BEYOND
    while moves and best < beta:
        disc, first = first or moves & -moves, 0
        moves ^= disc
        left, placed = after(mine, theirs, disc)
        best = max(best, -solve(model, left, placed, -beta, -max(alpha, best)))
    return best


@_compiled
def best_move(model: Model, mine: int, theirs: int, depth: int) -> tuple[int, float]:
    """Return the disc that a search would place, and its score. Near the end, that is exact."""
    moves = moves_of(mine, theirs)
    disc = best_disc = _best_guess(model, mine, theirs, moves)
    best = -_BEYOND
    while moves:
        moves ^= disc
        left, placed = after(mine, theirs, disc)
        if count(~(mine | theirs)) <= EXACT_SQUARES:
            score = -solve(model, left, placed, -_BEYOND, -best)
        else:
            score = -search(model, left, placed, depth - 1, -_BEYOND, -best)
        if score > best:
            best, best_disc = score, disc
        disc = moves & -moves
    return best_disc, best


@compiled()
def _any_move(moves: int, rng: np.random.Generator) -> int:
    for _ in range(rng.integers(0, count(moves))):
        moves &= moves - 1
    return moves & -moves


@compiled(nogil=True)
def play(
    model: Model, games: int, depth: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Return both sides' discs in each position of these games, and a judgement of each.

    As in temporal-difference learning, a position is judged by the scores that the searches found
    from there on, and in the end by the exact result.
    """
    boards, leads = np.zeros((60 * games, 2), np.int64), np.zeros(60 * games, np.float32)
    signs, stands_alone = np.zeros(60), np.zeros(60, np.bool_)
    start = 0
    for _ in range(games):
        mine, theirs, sign, played, opening = FIRST_X, FIRST_O, 1, 0, int(rng.integers(4, 14))
        while moves_of(mine, theirs) | moves_of(theirs, mine):
            moves = moves_of(mine, theirs)
            if moves:
                disc, leads[start + played] = best_move(model, mine, theirs, depth)
                boards[start + played] = mine, theirs
                strays = played < opening or rng.random() < STRAY_CHANCE
                signs[played], stands_alone[played] = sign, strays
                mine, theirs = after(mine, theirs, _any_move(moves, rng) if strays else disc)
                played += 1
            else:
                mine, theirs = theirs, mine
            sign = -sign
        for_x = sign * final_lead(mine, theirs)
        for move in range(played - 1, -1, -1):
            found = signs[move] * leads[start + move]
            for_x = found if stands_alone[move] else found + HINDSIGHT * (for_x - found)
            leads[start + move] = signs[move] * for_x
        start += played
    return boards[:start], leads[:start]
