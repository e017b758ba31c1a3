"""`ttt tournament`: what its processes cost in time and memory, and what a second job gains."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.report import row

TRIVIAL = "import random\ndef bot(position): return random.choice(position.legal_moves)"
THINKING = "import ttt\ndef bot(position): return ttt.mcts(position, 300, seed=1).move"
HEAVY = "table = b'x' * 50_000_000\n" + TRIVIAL
COMMAND = [sys.executable, "-m", "ttt", "tournament", "--game=connect4", "--seed=1", "--json"]
IN_ONE_PROCESS = f"""{TRIVIAL}
from itertools import islice
import ttt
from ttt.library.openings import openings
starts = list(islice(openings(ttt.Rules.parse("connect4"), random.Random(1)), 5))
for pair in range(435):
    for start in starts:
        ttt.match(bot, bot, games=2, start=start)"""


@contextmanager
def bots(source, count):
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"bot{number}.py") for number in range(count)]
        for path in paths:
            path.write_text(source)
        yield paths


def timed(*commands, runs=3):
    """The best time of each, by turns."""
    times = [[] for _ in commands]
    for _ in range(runs):
        for command, taken in zip(commands, times, strict=True):
            started = time.perf_counter()
            output = subprocess.check_output(command)
            taken.append(time.perf_counter() - started)
            assert not output or not any(at["forfeit"] for at in json.loads(output)["games"])
    return map(min, times)


def megabytes(pid):
    """Of a process and all below it, shared pages counting once. Linux only."""
    total = 0
    with suppress(OSError, IndexError):
        total += (
            int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1000
        )
        total += sum(map(megabytes, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))
    return total


def peak(count):
    with (
        bots(HEAVY, count) as paths,
        subprocess.Popen(
            [*COMMAND, *paths, "--games=2", "--jobs=2"], stdout=subprocess.DEVNULL
        ) as running,
    ):
        most = 0
        while running.poll() is None:
            most = max(most, megabytes(running.pid))
            time.sleep(0.02)
    return most


def tournament():
    with bots(TRIVIAL, 30) as paths:
        ours, plain = timed([*COMMAND, *paths], [sys.executable, "-c", IN_ONE_PROCESS])
    figure = f"{ours:.1f} s; in one process {plain:.2f} s: {ours / plain:.1f}×"
    row("30 trivial bots, 4,350 games of Connect Four", figure, "3×", ours <= 3 * plain)
    with bots(THINKING, 4) as paths:
        one, two = timed(*([*COMMAND, *paths, "--games=4", f"--jobs={n}"] for n in (1, 2)), runs=2)
    figure = f"{two:.1f} s against {one:.1f} s: {one / two:.2f}×"
    row("Two jobs against one, with thinking bots", figure, "1.6×", one >= 1.6 * two)
    few, many = peak(10), peak(100)
    figure = f"{many:.0f} MB; {few:.0f} MB with 10 bots"
    row("Memory with 100 bots of 50 MB, four at play", figure, "300 MB", many <= 300)
