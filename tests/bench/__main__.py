"""Runs the benchmarks one after another, and ends with status 1 if a target was missed."""

import argparse
import platform
import sys
from functools import partial
from pathlib import Path

from bench import (
    adaptive,
    bot_editor,
    coach,
    connect_four,
    gomoku,
    gomoku_proofs,
    grades,
    in_browser,
    ladder,
    learner,
    limits,
    margins,
    puzzles,
    report,
    reversi,
    rings,
    solving,
    startup,
    textbook,
    tournament,
    ultimate,
)

parser = argparse.ArgumentParser(prog="make bench")
parser.add_argument("--pons", type=Path, help="the folder of Pascal Pons' test sets")
parser.add_argument("--gomoku", type=Path, help="a file of Gomoku wins, a line `kind moves` each")
parser.add_argument("--reversi", type=Path, help="a folder with games.txt and endgames.obf")
parser.add_argument("only", nargs="*", help="the sections to run (default: all)")
options = parser.parse_args()

SECTIONS = {
    "first-solve": solving.first_solve,
    "minimax": textbook.minimax,
    "textbook-mcts": textbook.monte_carlo,
    "boards": solving.larger_boards,
    "pons": partial(solving.pons, options.pons),
    "pons-hard": partial(solving.pons_hard, options.pons),
    "accuracy": connect_four.accuracy,
    "as-x": connect_four.as_x,
    "mcts": connect_four.simulation_rate,
    "book": connect_four.hand_overs,
    "review": coach.judged,
    "review-page": coach.review_in_the_page,
    "review-rings": rings.survival,
    "values-page": coach.values_in_the_page,
    "gomoku": gomoku.matches,
    "gomoku-wins": partial(gomoku_proofs.known_wins, options.gomoku),
    "gomoku-fresh": gomoku_proofs.fresh_wins,
    "ultimate-rules": ultimate.rules,
    "ultimate-proofs": ultimate.proofs,
    "ultimate-ladder": ultimate.ladder,
    "ultimate-fast": partial(ultimate.against_openspiel, 0.3),
    "ultimate-slow": partial(ultimate.against_openspiel, 1),
    "reversi-rules": reversi.rules,
    "reversi-data": partial(reversi.outside_data, options.reversi),
    "reversi-proofs": reversi.proofs,
    "reversi-ladder": reversi.ladder,
    "reversi-rhino": partial(reversi.against, "rhino", 1, 60),
    "reversi-openspiel": partial(reversi.against, "OpenSpiel", 0.1, 40),
    "puzzles": puzzles.proofs,
    "tournament": tournament.tournament,
    "interrupts": tournament.interrupts,
    "margins": margins.margins,
    "grades": grades.grades,
    "ladder": ladder.ladder,
    "adaptive": adaptive.even_games,
    "learner": learner.learning,
    "learner-page": learner.in_the_page,
    "limits": limits.time_and_memory,
    "startup": startup.startup,
    "tasks": in_browser.long_tasks,
    "browser-strength": in_browser.strength,
    "bot-editor": bot_editor.bot_editor,
    "bot-class": bot_editor.class_in_the_page,
    "bot-path": bot_editor.path,
    "endurance": in_browser.endurance,
}
if unknown := set(options.only) - set(SECTIONS):
    parser.error(f"no section {', '.join(unknown)}: choose from {', '.join(SECTIONS)}")

print(f"Python {platform.python_version()} on {platform.machine()}\n")
print("| Work | Measured | Target | |\n|---|---|---|---|")
for name in options.only or SECTIONS:
    SECTIONS[name]()
sys.exit(f"\nMissed: {'; '.join(report.missed)}" if report.missed else 0)
