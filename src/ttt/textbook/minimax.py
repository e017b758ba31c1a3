"""Minimax, with alpha-beta pruning.

X takes the move with the highest score, and O the one with the lowest. So a state is worth as much
as its best move, and that is found by looking at each move in the same way. At the depth limit the
search must stop, and guess.

The lines that `yield` are for the search lab and for pauses. Skip them on a first reading.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import Any, TypeAlias

from ttt.game.errors import GameError, shown
from ttt.meter import Meter, finish
from ttt.textbook.score import HIGHEST, LOWEST, Score, final_score
from ttt.textbook.state import Move, State, guarded, unguarded
from ttt.textbook.steps import Enter, Leave, Prune, Steps

Evaluate: TypeAlias = Callable[[Any], float]


def alpha_beta(
    root: State, depth: int, evaluate: Evaluate, meter: Meter, prune: bool = True
) -> Steps[tuple[Score, Move]]:
    """The score of the root, and the first move that has it."""

    def search(state: State, ply: int, alpha: Score, beta: Score) -> Steps[tuple[Score, Move]]:
        """On the way here, X could already make sure of `alpha`, and O of `beta`."""
        if meter.count():
            yield Enter(state, (alpha, beta) if prune else None)
        best_move = None
        if state.outcome:
            best = final_score(state.outcome, ply)
        elif ply == depth:
            best = Score(0, 0, evaluate(state))
        else:
            maximising = state.turn == "X"
            best = LOWEST if maximising else HIGHEST
            moves = list(state.legal_moves)
            for tried, move in enumerate(moves):
                if prune and alpha >= beta:
                    # The cut-off. The other side has a choice above that is at least as good for
                    # it, so it will never come here. `best` is then only a bound, which is enough.
                    if meter.watched:
                        yield Prune(tuple(moves[tried:]), (alpha, beta))
                    break
                score, _ = yield from search(state.play(move), ply + 1, alpha, beta)
                if maximising and score > best:
                    best, best_move = score, move
                    alpha = max(alpha, best)
                elif not maximising and score < best:
                    best, best_move = score, move
                    beta = min(beta, best)
        if meter.watched:
            yield Leave(best)
        return best, best_move

    return search(root, 0, LOWEST, HIGHEST)


@dataclass(frozen=True)
class MinimaxResult:
    """`score` is for X. A forced win is infinite, and `plies` then counts the moves to it."""

    move: Move | None
    score: float
    nodes: int
    plies: int | None = None


def minimax(
    position: State, depth: int, evaluate: Evaluate | None = None, *, prune: bool = True
) -> MinimaxResult:
    """Look `depth` moves ahead. There `evaluate` scores each unfinished state, for X.

    A draw scores 0, as does every unfinished state if there is no `evaluate`.
    """
    root, meter = guarded(position), Meter()
    if not isinstance(depth, int) or depth < 0:
        raise GameError(f"depth must be a whole number from 0, not {shown(depth)}")
    if not (evaluate is None or callable(evaluate)):
        raise GameError(f"evaluate must be a function of a position, not {shown(evaluate)}")

    def estimate(leaf: State) -> float:
        leaf = unguarded(leaf)
        value = evaluate(leaf) if evaluate else 0
        if not isinstance(value, (int, float, Real)) or value != value:  # NaN is not itself
            raise GameError(f"evaluate must return a number, not {shown(value)}, for {leaf!r}")
        return value

    try:
        score, move = finish(alpha_beta(root, depth, estimate, meter, prune))
    except RecursionError as error:
        raise GameError(f"at depth {depth}, the search goes deeper than Python allows") from error
    if score.result:
        return MinimaxResult(move, score.result * math.inf, meter.nodes, score.plies)
    return MinimaxResult(move, score.estimate, meter.nodes)
