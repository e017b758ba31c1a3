"""The exact solver beside its peers."""

import math
import subprocess
import sys
import time
from functools import partial
from itertools import islice
from statistics import mean

from bitbully import BitBully

import ttt
from bench.connect_four import board_of
from bench.report import row
from support.games import solver_of
from support.reference import plain_value
from ttt.analysis.counts import layers
from ttt.meter import finish

FIRST_SOLVES = {
    "ours": ("import ttt", "ttt.solve(ttt.Position.parse(''))"),
    "easyAI": (
        "from easyAI import Negamax, TranspositionTable; from easyAI.games import TicTacToe\n"
        "TicTacToe.ttentry = lambda game: tuple(game.board)\n"
        "game, search = TicTacToe([None, None]), Negamax(9, tt=TranspositionTable())",
        "search(game)",
    ),
    "OpenSpiel": (
        "import pyspiel; from open_spiel.python.algorithms import minimax\n"
        "game = pyspiel.load_game('tic_tac_toe')",
        "minimax.alpha_beta_search(game)",
    ),
}
PUBLISHED_NODES = {"L3_R1": 51, "L2_R1": 450, "L1_R1": 3298, "L2_R2": 39_900}
HARD_SETS, HARD_SET_NODES = ("L1_R2", "L1_R3"), 30_000  # in full, they would take days


def timed(work):
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def first_solve():
    def seconds(set_up, call):
        code = (
            f"{set_up}\nfrom time import perf_counter as now\nt = now(); {call}; print(now() - t)"
        )
        return float(subprocess.check_output([sys.executable, "-c", code]))

    runs = [[seconds(*parts) for parts in FIRST_SOLVES.values()] for _ in range(15)]
    ours, easy_ai, open_spiel = (1000 * min(times) for times in zip(*runs, strict=True))
    ratio = min(easy_ai, open_spiel) / ours
    figure = f"{ours:.2f} ms; easyAI {easy_ai:.0f}, OpenSpiel {open_spiel:.0f} ms: {ratio:.0f}×"
    row("First solve of 3×3 in a new process", figure, "40×", ratio >= 40)


def larger_boards():
    _, plain = timed(lambda: plain_value(ttt.Position()))
    for game, limit in (("4x4", 0.1), ("5x5", 20)):
        solution = ttt.solve(ttt.Position.parse("", game), seconds=math.inf)
        ratio = solution.seconds / plain
        figure = (
            f"{solution.winner} in {solution.seconds:.4f} s; plain 3×3 {plain:.2f} s: {ratio:.2g}×"
        )
        row(f"Winner of {game}", figure, f"{limit}×", solution.winner == "draw" and ratio <= limit)
    (layer,) = islice(layers(ttt.Rules.parse("connect4")), 8, 9)
    row("Connect Four positions after 8 moves", f"{len(layer):,}", "184,275", len(layer) == 184_275)


def pons_score(position, winner, plies):
    """Without the distance, only the sign."""
    sign = 0 if winner == "draw" else 1 if winner == position.turn else -1
    return sign if plies is None else sign * (22 - (position.ply + plies + 1) // 2)


def read_set(folder, name):
    lines = map(str.split, (folder / f"Test_{name}").read_text().splitlines())
    return [(ttt.Position.parse(moves, "connect4"), int(score)) for moves, score in lines]


def exact_score(position):
    """The score as Pons writes it, and the nodes it took. The book is not consulted."""
    meter = ttt.Meter()
    solver = solver_of(position, meter)
    finish(solver.prove_distance())
    return pons_score(position, *solver.value()), meter.nodes


def pons(folder):
    if not folder:
        return row("Pons' test sets", "not run: give their folder with PONS=…")
    peer = BitBully(opening_book=None)
    for name in PUBLISHED_NODES:
        lines = read_set(folder, name)
        wrong, nodes, ours, theirs = 0, [], 0, 0
        for position, expected in lines:
            (score, count), seconds = timed(partial(exact_score, position))
            wrong, ours = wrong + (score != expected), ours + seconds
            nodes.append(count)
            if name == "L2_R2":
                peer.reset_transposition_table()
                theirs += timed(partial(peer.mtdf, board_of(position)))[1]
        limit = PUBLISHED_NODES[name]
        figure = f"{wrong} of {len(lines)} wrong; mean {mean(nodes):,.0f} nodes"
        target = f"none wrong; under {limit:,}"
        row(f"Pons {name}", figure, target, not wrong and mean(nodes) < limit)
        if theirs:
            figure = f"{ours:.1f} s; BitBully {theirs:.1f} s: {ours / theirs:.1f}×"
            row(f"Pons {name}, time", figure, "25×", ours / theirs <= 25)
    return None


def pons_hard(folder):
    if not folder:
        return row("Pons' hard test sets", "not run: give their folder with PONS=…")
    for name in HARD_SETS:
        lines, winners, distances, wrong = read_set(folder, name), 0, 0, 0
        for position, expected in lines:
            found = ttt.solve(position, nodes=HARD_SET_NODES)
            if found.winner != "unknown":
                winners, distances = winners + 1, distances + (found.plies is not None)
                truth = expected if found.plies is not None else (expected > 0) - (expected < 0)
                wrong += pons_score(position, found.winner, found.plies) != truth
        figure = f"of {len(lines)}: {winners} winners and {distances} scores proven, {wrong} wrong"
        row(f"Pons {name}, {HARD_SET_NODES:,} nodes each", figure, "none wrong", not wrong)
    return None
