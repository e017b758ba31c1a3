"""Whether `score ± margin` holds the true score, by seeded simulation."""

from random import Random

from bench.report import row
from support import coverage
from support.coverage import KINDS, fixed_bot

LENGTHS = (2, 4, 6, 8, 10, 12, 16, 20, 30, 50, 70, 100)
EDGES = (0.5, 0.55, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.99)


def worst(work, shares):
    shares = list(shares)
    figure = f"at least {min(shares):.1%}, in {len(shares)} cases"
    row(work, figure, "94%", min(shares) >= 0.94)


def margins():
    rng = Random(1)
    for kind, chances in KINDS.items():
        cases = ((chances(edge), games) for edge in EDGES for games in LENGTHS)
        runs = (coverage.simulated(*case, 10_000, rng) for case in cases)
        worst(f"Simulated matches: {kind}", (covered for covered, _ in runs))
    _, margin = coverage.simulated(coverage.independent(0.5, 0), 100, 10_000, rng)
    row("The mean margin of 100 even games without draws", f"{margin:.1%}", "12%", margin <= 0.12)

    lengths = (2, 3, 10, 11, 20, 100)
    games = [(game, n) for game in ("classic", "connect4") for n in lengths]
    equal = (coverage.covered_in_matches("random", "random", 0.5, *each, 600) for each in games)
    worst("Real matches of `random` against itself", equal)
    shares = []
    for game in ("classic", "connect4"):
        for a, b in ((fixed_bot(1, 5), fixed_bot(2, 5)), (fixed_bot(1, 10), fixed_bot(2, 0))):
            truth = coverage.true_score(a, b, game)
            shares += (coverage.covered_in_matches(a, b, truth, game, n, 300) for n in lengths)
    worst("Real matches of bots without chance", shares)

    for size, game in ((3, "connect4"), (16, "connect4"), (8, "classic")):
        found = list(coverage.covered_in_tournaments(size, game, (2, 10, 40), 600 // size))
        widths = ", ".join(f"{margin:.0%}" for _, margin in found)
        work = f"Tournaments of {size} bots without chance, {game} (mean margins {widths})"
        worst(work, (covered for covered, _ in found))
