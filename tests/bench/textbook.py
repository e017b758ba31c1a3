"""The library as a student meets it: the textbook searches beside their peers."""

import numpy as np
import pyspiel
from easyAI import Negamax
from easyAI.games import ConnectFour
from open_spiel.python.algorithms import mcts

import ttt
from bench.report import row
from bench.solving import timed

START = ttt.Position("connect4")


def by_turns(ours, theirs, runs):
    """The best of each, since a busy machine only ever adds time."""
    return map(min, zip(*((ours(), theirs()) for _ in range(runs)), strict=True))


def minimax():
    ours, theirs = by_turns(
        lambda: timed(lambda: ttt.minimax(START, 6))[1],
        lambda: timed(lambda: Negamax(6)(ConnectFour([None, None])))[1],
        9,
    )
    figure = f"{1000 * ours:.1f} ms; easyAI {1000 * theirs:.0f} ms: {theirs / ours:.0f}×"
    row("ttt.minimax, Connect Four at depth 6", figure, "12×", theirs / ours >= 12)


def monte_carlo(simulations=3000):
    game, rng = pyspiel.load_game("connect_four"), np.random.RandomState(1)
    peer = mcts.MCTSBot(game, 2, simulations, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    ours, theirs = by_turns(
        lambda: timed(lambda: ttt.mcts(START, simulations))[1],
        lambda: timed(lambda: peer.mcts_search(game.new_initial_state()))[1],
        7,
    )
    ours, theirs = simulations / ours, simulations / theirs
    figure = f"{ours:,.0f}; OpenSpiel's Python MCTS {theirs:,.0f}: {ours / theirs:.1f}×"
    row("ttt.mcts, Connect Four, simulations a second", figure, "1×", ours >= theirs)
