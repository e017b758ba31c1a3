"""The exact solver beside its peers."""

import math
import subprocess
import sys
import time
from functools import partial
from itertools import islice
from statistics import mean, median

from bitbully import BitBully

import ttt
from bench.connect_four import board_of
from bench.report import row
from support.reference import plain_value
from ttt.analysis.counts import layers
from ttt.search.exact.solver import Solver
from ttt.search.meter import finish

FIRST_SOLVES = {
    "ours": ("import ttt; start = ttt.Position.parse('')", "ttt.solve(start)"),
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
HARD_SETS = {"L1_R2": 20, "L1_R3": 3}  # how many lines of each to check


def timed(work):
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def first_solve():
    def seconds(set_up, call):
        code = (
            f"{set_up}\nfrom time import perf_counter as now\nt = now(); {call}; print(now() - t)"
        )
        return float(subprocess.check_output([sys.executable, "-c", code]))

    runs = [[seconds(*parts) for parts in FIRST_SOLVES.values()] for _ in range(9)]
    ours, easy_ai, open_spiel = (1000 * median(times) for times in zip(*runs, strict=True))
    ratio = min(easy_ai, open_spiel) / ours
    figure = f"{ours:.2f} ms; easyAI {easy_ai:.0f} ms, OpenSpiel {open_spiel:.0f} ms: {ratio:.0f}× faster"
    row("First solve of 3×3 in a new process", figure, "20×", ratio >= 20)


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


def exact_score(position):
    """The score as Pons writes it, and the nodes it took. The book is not consulted."""
    meter = ttt.Meter()
    solver = Solver(position, meter)
    finish(solver.prove_distance())
    winner, plies = solver.value()
    sign = 0 if winner == "draw" else 1 if winner == position.turn else -1
    return sign * (22 - (position.ply + plies + 1) // 2), meter.nodes


def pons(folder):
    if not folder:
        return row("Pons' test sets", "not run: give their folder with PONS=…")
    peer = BitBully(opening_book=None)
    for name in (*PUBLISHED_NODES, *HARD_SETS):
        lines = (folder / f"Test_{name}").read_text().splitlines()[: HARD_SETS.get(name)]
        wrong, nodes, ours, theirs = 0, [], 0, 0
        for moves, expected in map(str.split, lines):
            position = ttt.Position.parse(moves, "connect4")
            (score, count), seconds = timed(partial(exact_score, position))
            wrong, ours = wrong + (score != int(expected)), ours + seconds
            nodes.append(count)
            if name == "L2_R2":
                peer.reset_transposition_table()
                theirs += timed(partial(peer.mtdf, board_of(position)))[1]
        limit = PUBLISHED_NODES.get(name, math.inf)
        figure = f"{wrong} of {len(lines)} wrong; mean {mean(nodes):,.0f} nodes"
        target = "none wrong" + f"; under {limit:,}" * (name in PUBLISHED_NODES)
        row(f"Pons {name}", figure, target, not wrong and mean(nodes) < limit)
        if theirs:
            figure = f"{ours:.1f} s; BitBully {theirs:.1f} s: {ours / theirs:.1f}×"
            row(f"Pons {name}, time", figure, "25×", ours / theirs <= 25)
    return None
