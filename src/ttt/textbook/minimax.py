"""Minimax, with alpha-beta pruning.

X takes the move with the highest score, and O the one with the lowest. So a state is worth as much
as its best move, and that is found by looking at each move in the same way. At the depth limit the
search must stop, and guess.

`alpha_beta_score` is the whole idea. `alpha_beta` is the same search, which also finds the move,
counts its nodes and reports its steps, so that it can be paused and drawn. `minimax` is the
library's function: it checks its arguments and runs `alpha_beta`.
"""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import TypeAlias

from ttt.game.errors import GameError, require_count, shown
from ttt.meter import Meter, finish
from ttt.textbook.guard import guarded, unguarded
from ttt.textbook.score import HIGHEST, LOWEST, Score, final_score
from ttt.textbook.state import Evaluate, Move, State
from ttt.textbook.steps import Enter, Leave, Prune, Steps, Window

Cuts: TypeAlias = Callable[[Score, Score], bool]


def alpha_beta_score(
    state: State,
    depth: int,
    evaluate: Evaluate,
    ply: int = 0,
    alpha: Score = LOWEST,
    beta: Score = HIGHEST,
) -> Score:
    """Return the score for X of a state `ply` moves down a search that stops after `depth`.

    On the way here, X could already make sure of `alpha`, and O of `beta`. Once those meet, one
    side has a choice above that is at least as good for it, so the other moves cannot matter.
    """
    if state.outcome:
        return final_score(state.outcome, ply)
    if ply == depth:
        return Score(estimate=evaluate(state))
    for move in state.legal_moves:
        score = alpha_beta_score(state.play(move), depth, evaluate, ply + 1, alpha, beta)
        if state.turn == "X":
            alpha = max(alpha, score)
        else:
            beta = min(beta, score)
        if alpha >= beta:
            break
    return alpha if state.turn == "X" else beta


def alpha_beta(
    root: State,
    depth: int,
    evaluate: Evaluate,
    meter: Meter,
    cuts: Cuts | None = operator.ge,
    window: Window = (LOWEST, HIGHEST),
) -> Steps[tuple[Score, Move]]:
    """Return the score of the root, and the first move that has it.

    `cuts` compares alpha with beta. Some courses do not cut on a tie, and plain minimax never cuts.
    """

    def search(state: State, ply: int, alpha: Score, beta: Score) -> Steps[tuple[Score, Move]]:
        if meter.count():
            yield Enter(state, (alpha, beta) if cuts else None)
        best_move = None
        if state.outcome:
            best = final_score(state.outcome, ply)
        elif ply == depth or not (moves := list(state.legal_moves)):
            best = Score(0, 0, evaluate(state))
        else:
            maximising = state.turn == "X"
            best = LOWEST if maximising else HIGHEST
            for tried, move in enumerate(moves):
                if cuts and cuts(alpha, beta):
                    # This is the cut-off. `best` is then only a bound, which is enough.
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

    return search(root, 0, *window)


@dataclass(frozen=True)
class MinimaxResult:
    """The move that minimax found, and its score for X.

    A forced win is infinite, and `plies` then counts the moves to it.
    """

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
    depth = require_count(depth, "depth", least=0)
    if not (evaluate is None or callable(evaluate)):
        raise GameError(f"evaluate must be a function of a position, not {shown(evaluate)}")

    def estimate(leaf: State) -> float:
        leaf = unguarded(leaf)
        value = evaluate(leaf) if evaluate else 0
        if not isinstance(value, (int, float, Real)) or value != value:  # NaN is not itself
            raise GameError(f"evaluate must return a number, not {shown(value)}, for {leaf!r}")
        return value

    try:
        score, move = finish(
            alpha_beta(root, depth, estimate, meter, operator.ge if prune else None)
        )
    except RecursionError as error:
        raise GameError(f"at depth {depth}, the search goes deeper than Python allows") from error
    if score.result:
        return MinimaxResult(move, score.result * math.inf, meter.nodes, score.plies)
    return MinimaxResult(move, score.estimate, meter.nodes)
