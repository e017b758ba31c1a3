"""Connect Four, judged by BitBully and set beside OpenSpiel."""

import time
from functools import cache
from random import Random
from statistics import median

import numpy as np
import pyspiel
from bitbully import BitBully, Board
from open_spiel.python.algorithms import mcts

import ttt
from bench.report import row
from support.games import engine, play_game
from ttt.games.lines import book
from ttt.games.lines.searches import hand_over

START = ttt.Position(book.RULES)
judge = cache(BitBully)


def board_of(position):
    return Board([square % 7 for square in position.history])


def scores(position):
    return {
        str(column + 1): score
        for column, score in judge().score_all_moves(board_of(position)).items()
    }


def spiel_bot(game, seconds):
    rollouts = pyspiel.RandomRolloutEvaluator(1, 1)
    return pyspiel.MCTSBot(
        game, rollouts, 2, 10**9, 4000, True, 1, False, max_wall_clock_time=seconds
    )


def tricky_positions(count, seed):
    """Positions 4 to 20 moves in, not lost, where a move that does not lose at once throws the
    value away. Each comes with the moves that keep it.
    """
    rng, found = Random(seed), {}
    while len(found) < count:
        position, plies = START, 4 + len(found) % 17
        while position.ply < plies and not position.outcome:
            sensible = rng.random() < 0.5
            position = position.play(
                ttt.choose(position, seed=rng).move
                if sensible
                else rng.choice(position.legal_moves)
            )
        if position.outcome or position.completing_squares("X") or position.completing_squares("O"):
            continue
        signs = {move: (score > 0) - (score < 0) for move, score in scores(position).items()}
        keeping = [move for move, sign in signs.items() if sign == max(signs.values())]
        others = [position.play(move) for move in signs if move not in keeping]
        if any(not after.completing_squares(after.turn) for after in others):
            found[position] = keeping
    return found


def accuracy():
    game, cases = pyspiel.load_game("connect_four"), tricky_positions(170, seed=2026)
    ours = theirs = 0
    for position, keeping in cases.items():
        ours += ttt.choose(position, "best", seed=1).move in keeping
        state = game.new_initial_state()
        for square in position.history:
            state.apply_action(square % 7)
        theirs += str(spiel_bot(game, 1).step(state) + 1) in keeping
    figure = (
        f"{ours / len(cases):.1%} of {len(cases)}; OpenSpiel's C++ MCTS {theirs / len(cases):.1%}"
    )
    row("Connect Four at 1 s, moves that keep the value", figure, "95%", ours / len(cases) >= 0.95)


def defence(position, rng):
    """A move within one step of the longest defence."""
    found = scores(position)
    return rng.choice([move for move, score in found.items() if score >= max(found.values()) - 1])


def as_x(games=20):
    rng = Random(1)
    ends = [
        play_game(START, engine("best", rng), lambda at: defence(at, rng)) for _ in range(games)
    ]
    wins = sum(end.outcome == "X" for end in ends)
    figure = f"{wins} of {games} won, in {len(set(ends))} different games"
    row("Connect Four as X at 1 s, against BitBully", figure, "all", wins == games)


def simulation_rate(simulations=10_000):
    game, rng, runs = pyspiel.load_game("connect_four"), np.random.RandomState(1), []
    for seed in range(7):
        peer = mcts.MCTSBot(
            game, 2, simulations, mcts.RandomRolloutEvaluator(1, rng), random_state=rng
        )
        started = time.perf_counter()
        peer.mcts_search(game.new_initial_state())
        theirs = simulations / (time.perf_counter() - started)
        runs.append(
            (simulations / ttt.choose(START, "mcts", nodes=simulations, seed=seed).seconds, theirs)
        )
    ours, theirs = map(median, zip(*runs, strict=True))
    figure = f"{ours:,.0f}; OpenSpiel's Python MCTS {theirs:,.0f}: {ours / theirs:.1f}×"
    row("MCTS simulations a second, Connect Four", figure, "7×", ours / theirs >= 7)


def hand_overs():
    """Our solver must win from every position in which the book's line ends, mirrored or not."""
    layer, nodes, failures = {START}, [], 0
    while layer:
        following = set()
        for position in layer:
            if (square := book.winning_square(position)) is not None:
                after = position.place(square)
                following.update(map(after.place, after.legal_squares))
                continue
            value, used = hand_over(position)
            failures += not value or value.winner != "X"
            nodes.append(used)
        layer = following
    figure = f"{len(nodes) - failures:,} of {len(nodes):,} proven, in at most {max(nodes):,} nodes"
    row("Positions where the book hands over", figure, "all", not failures)
