"""How closely searches keep to their time, and how much memory they take."""

import json
import subprocess
import sys

from bench.report import row

SEARCHES = [
    ("solve(position", "connect4", "444443"),
    ("solve(position", "7x7k5", ""),
    ("solve(position", "19x19k5m", ""),
    ("analyze(position", "gomoku", "h8i9"),
    ("choose(position, 'best'", "connect4", "4453"),
    ("choose(position, 'best'", "gomoku", "h8i9"),
    ("choose(position, 'mcts'", "connect4", ""),
    ("choose(position, 'mcts'", "gomoku", "h8"),
    ("solve(position", "ultimate", "e5"),
    ("choose(position, 'best'", "ultimate", "e5"),
    ("choose(position, 'mcts'", "ultimate", "e5"),
]
PROGRAM = """import re, time, ttt
position = ttt.Position.parse({moves!r}, {game!r})
started = time.perf_counter()
ttt.{call}, seconds={seconds})
taken = time.perf_counter() - started
print([taken, int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1000])"""


def time_and_memory():
    for seconds, cap, searches in (
        (0.1, 100, SEARCHES),
        (1, 100, SEARCHES),
        (10, 200, SEARCHES),
        (40, 200, SEARCHES[::3]),
    ):
        programs = (
            PROGRAM.format(call=call, game=game, moves=moves, seconds=seconds)
            for call, game, moves in searches
        )
        results = [
            json.loads(subprocess.check_output([sys.executable, "-c", code])) for code in programs
        ]
        taken, megabytes = map(max, zip(*results, strict=True))
        slack = max(0.1 * seconds, 0.02)
        figure = f"at worst {1000 * (taken - seconds):.0f} ms over, {megabytes:.0f} MB"
        target = f"{1000 * slack:.0f} ms, {cap} MB"
        row(
            f"{len(searches)} searches of {seconds} s",
            figure,
            target,
            taken - seconds <= slack and megabytes < cap,
        )
