"""The review and the move values on Connect Four games between all levels, judged by BitBully."""

import time
from functools import cache
from itertools import cycle, islice, pairwise, product
from random import Random
from statistics import median

import ttt
from bench.connect_four import START, scores
from bench.in_browser import opened
from bench.report import row
from support.games import engine, play_game
from ttt.players.catalogue import OPPONENTS

# Presses a control, and gives the seconds until a condition holds, or the limit.
TIMED = """([control, condition, limit]) => new Promise(resolve => {
    const holds = new Function(`return ${condition}`), started = performance.now();
    document.querySelector(control).click();
    const watch = setInterval(() => {
        const seconds = (performance.now() - started) / 1000;
        if (holds() || seconds >= limit) clearInterval(watch), resolve(seconds);
    }, 20);
})"""
REVIEWED = "!document.querySelector('#stepper progress')"
PROVEN = "document.querySelectorAll('.value:not([data-kind=estimate])').length === {}"


@cache
def games():
    """Four for each pairing of the five players. The nodes are about a second in the page."""
    rng = Random(2026)
    fixed = (name for name in OPPONENTS if not OPPONENTS[name].changes)
    players = [engine(name, rng, nodes=15_000 if name == "mcts" else 60_000) for name in fixed]
    pairings = islice(cycle(product(players, repeat=2)), 100)
    return [play_game(START, *pairing) for pairing in pairings]


def positions_of(end):
    return [ttt.Position.parse(str(end)[:ply], end.rules) for ply in range(end.ply + 1)]


def true_winner(position):
    if position.outcome:
        return position.outcome
    score = max(scores(position).values())
    return "draw" if not score else position.turn if score > 0 else "XO"[position.turn == "X"]


def judged():
    turns = found = blames = bad = offered = wrong = 0
    seconds = []
    for end in games():
        positions, review = positions_of(end), ttt.review(end)
        truth = list(map(true_winner, positions))
        real = {number for number, (a, b) in enumerate(pairwise(truth), 1) if a != b}
        blamed = {mistake.number for mistake in review.mistakes}
        turns, found = turns + len(real), found + len(real & blamed)
        blames += len(blamed - real)
        wrong += sum(a not in (b, "unknown") for a, b in zip(review.winners, truth, strict=True))
        for mistake in review.mistakes:
            before = positions[mistake.number - 1]
            offered += len(mistake.better)
            bad += sum(true_winner(before.play(at)) != truth[before.ply] for at in mistake.better)
        seconds.append(review.seconds)
    figure = f"{found} of {turns}, in {len(set(games()))} different games"
    row("Turning points found", figure, "99%", found >= 0.99 * turns)
    row("False blames; wrong winners", f"{blames}; {wrong}", "0; 0", not blames + wrong)
    row("Better moves that are not", f"{bad} of {offered}", "0", not bad)
    row("`ttt.review`", f"median {median(seconds):.2f} s, at most {max(seconds):.1f} s")


def show(game, position):
    game.paste_link(f"game=connect4&opponent=human&moves={position}")
    time.sleep(0.2)
    game.page.evaluate("longTasks.length = 0")


def review_in_the_page():
    ends, seconds, tasks = games(), [], []
    with opened() as game:
        for end in ends:
            show(game, end)
            seconds.append(game.page.evaluate(TIMED, ["[data-action=review]", REVIEWED, 300]))
            tasks += game.page.evaluate("longTasks")
    figure = f"median {median(seconds):.1f} s, at most {max(seconds):.0f} s"
    row("A whole review in the page", figure, "8 s", median(seconds) < 8)
    row("Tasks over 50 ms meanwhile", f"{len(tasks)} {tasks or ''}", "none", not tasks)


def values_in_the_page():
    asked = [at for end in games() for at in positions_of(end)[8:21] if not at.outcome][::4]
    switch, seconds, tasks = "[data-action=show-values]", [], []
    with opened() as game:
        for position in asked:
            show(game, position)
            proven = PROVEN.format(len(position.legal_moves))
            seconds.append(game.page.evaluate(TIMED, [switch, proven, 10]))
            game.page.evaluate(TIMED, [switch, "true", 0])
            tasks += game.page.evaluate("longTasks")
    share = sum(taken < 10 for taken in seconds) / len(asked)
    figure = f"{share:.1%} of {len(asked):,}; median {median(seconds):.2f} s"
    row("Every column proven within 10 s, moves 8–20", figure, "90%", share >= 0.9)
    row("Tasks over 50 ms meanwhile", f"{len(tasks)} {tasks or ''}", "none", not tasks)
