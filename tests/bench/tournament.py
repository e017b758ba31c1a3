"""`ttt tournament`: what its processes cost in time and memory, and what a second job gains."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bench.report import row

TRIVIAL = "import random\ndef bot(position): return random.choice(position.legal_moves)"
THINKING = "import ttt\ndef bot(position): return ttt.mcts(position, 300, seed=1).move"
HEAVY = "table = b'x' * 50_000_000\n" + TRIVIAL
COMMAND = [sys.executable, "-m", "ttt", "tournament", "--game=connect4", "--seed=1", "--json"]
IN_ONE_PROCESS = f"""{TRIVIAL}
import ttt
for pair in range(435):
    ttt.match(bot, bot, game="connect4", games=10, seed=pair)"""


@contextmanager
def bots(source, count):
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"bot{number}.py") for number in range(count)]
        for path in paths:
            path.write_text(f"# {path.name}\n{source}")  # Copies would all play the same games.
        yield paths


def timed(*commands, runs=2):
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
        one, two = timed(*([*COMMAND, *paths, "--games=4", f"--jobs={n}"] for n in (1, 2)))
    figure = f"{two:.1f} s against {one:.1f} s: {one / two:.2f}×"
    row("Two jobs against one, with thinking bots", figure, "1.6×", one >= 1.6 * two)
    few, many = peak(10), peak(100)
    figure = f"{many:.0f} MB; {few:.0f} MB with 10 bots"
    row("Memory with 100 bots of 50 MB, four at play", figure, "300 MB", many <= 300)


def survivors(mark):
    """The processes that have this mark in their environment. Linux only."""
    found = []
    for environment in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            found += [environment.parent.name] if mark.encode() in environment.read_bytes() else []
    return found


def interrupts():
    """Each run gets a signal at a random moment, from its start to well into play."""
    rng, mark, clean = Random(1), f"interrupted-{os.getpid()}", 0
    with bots(TRIVIAL, 30) as paths:
        for run in range(200):
            with subprocess.Popen(
                [*COMMAND, *paths, f"--jobs={(1, 2, 8)[run % 3]}"],
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=os.environ | {"MARK": mark},
                start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as running:
                time.sleep(rng.uniform(0.2, 1))
                os.killpg(running.pid, signal.SIGTERM if run % 4 == 3 else signal.SIGINT)
                try:
                    error = running.communicate(timeout=10)[1]
                except subprocess.TimeoutExpired:
                    running.kill()
                    continue
            time.sleep(0.05)
            clean += not (error or survivors(mark))
    work = "Interrupted tournaments that end, say nothing amiss and leave no process"
    row(work, f"{clean} of 200", "all", clean == 200)
