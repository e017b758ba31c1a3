"""The grade: whether its set is right, whether it ranks as play does, and how long it takes."""

import time
from functools import partial
from itertools import pairwise

from scipy.stats import spearmanr

import ttt
from bench.connect_four import scores
from bench.report import row
from support.coverage import tournament
from ttt.examples import minimax, monte_carlo, starter, win_or_block
from ttt.grading.marking import levels
from ttt.grading.questions import questions

RULES = ttt.Rules.parse("connect4")


def looking(depth, evaluate, position):
    return ttt.minimax(position, depth, evaluate).move


def named(name, position):
    return ttt.choose(position, name, nodes=2000).move


BOTS = {
    **{name: partial(named, name) for name in ("random", "easy", "medium", "hard", "best", "mcts")},
    **{f"minimax {n}": partial(looking, n, minimax.evaluate) for n in (1, 2, 3, 4)},
    **{f"blind minimax {n}": partial(looking, n, None) for n in (2, 5)},
    "starter": starter.bot,
    "win or block": win_or_block.bot,
    "monte carlo": monte_carlo.bot,
    "mcts 50": lambda position: ttt.mcts(position, 50).move,
}


def bitbully_agrees(question):
    position = question.position
    results = {position.turn: 1, "draw": 0}
    ours = {
        RULES.move_names[square]: results.get(question.winner_after(square), -1)
        for square in position.legal_squares
    }
    return ours == {move: (score > 0) - (score < 0) for move, score in scores(position).items()}


def seconds_of(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def rises(work, grades):
    figure = ", ".join(f"{name}: {right}" for name, right in grades.items())
    row(work, figure, "each rises", all(a < b for a, b in pairwise(grades.values())))


def grades():
    agreed = [bitbully_agrees(question) for question in questions(RULES)]
    figure = f"{sum(agreed)} of {len(agreed)}"
    row("Connect Four positions whose every move BitBully confirms", figure, "all", all(agreed))

    grading = seconds_of(lambda: ttt.grade(minimax.bot, RULES))
    playing = seconds_of(lambda: ttt.match(minimax.bot, "medium", game=RULES, games=30, seed=1))
    figure = f"{grading:.1f} s; a match of 30 games {playing:.1f} s: {grading / playing:.2f}×"
    row("Grading the minimax example", figure, "1×", grading <= playing)

    measured = {name: ttt.grade(name, RULES).right for name in levels(RULES)}
    rises("The levels, of 300", measured)
    is_current = measured == levels(RULES)
    row("They stand where `ttt grade` says", "yes" if is_current else "no", "yes", is_current)
    bots = {depth: partial(looking, depth, minimax.evaluate) for depth in (1, 3, 6)}
    rises("Minimax by depth", {depth: ttt.grade(bot, RULES).right for depth, bot in bots.items()})

    table = tournament(BOTS, RULES.name, 30, seed=1)
    rights = [ttt.grade(BOTS[each.name], RULES).right for each in table]
    correlation = spearmanr([each.score for each in table], rights).statistic
    work = f"Rank correlation with a tournament of {len(BOTS)} bots, 450 games each"
    row(work, f"{correlation:.2f}", "0.9", correlation >= 0.9)
