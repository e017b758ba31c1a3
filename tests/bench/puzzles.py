"""Every puzzle is proven again, and BitBully judges those of Connect Four."""

import time

from bench.connect_four import scores
from bench.report import row
from support.puzzles import holds
from ttt import Meter
from ttt.meter import finish
from ttt.puzzles.catalogue import puzzles
from ttt.puzzles.judge import Judge


def bitbully_agrees(puzzle):
    if puzzle.is_defence:
        held = {move: found for move, found in scores(puzzle.position).items() if found >= 0}
        return held == {puzzle.solution: 0}
    # A score counts the winner's discs that are left over, and one more.
    score = 22 - (puzzle.position.ply // 2 + puzzle.length)
    wins = {move: found for move, found in scores(puzzle.position).items() if found > 0}
    return wins == {puzzle.solution: score}


def seconds_to_defend(puzzle):
    after, started = puzzle.position.play(puzzle.solution), time.perf_counter()
    if not after.outcome and not puzzle.is_defence:
        finish(Judge(after.rules, Meter()).longest_defence(after, puzzle.plies - 1))
    return time.perf_counter() - started


def proofs():
    every = list(puzzles().values())
    proven = sum(map(holds, every))
    row("Puzzles proven", f"{proven} of {len(every)}", "all", proven == len(every))
    judged = [bitbully_agrees(puzzle) for puzzle in every if puzzle.game == "connect4"]
    figure = f"{sum(judged)} of {len(judged)}"
    row("Connect Four puzzles that BitBully confirms", figure, "all", all(judged))
    row("Slowest defence to a solution", f"{max(map(seconds_to_defend, every)):.2f} s")
