"""Ultimate, beside OpenSpiel. Matches play one game on each core."""

from functools import cache, partial
from itertools import pairwise
from multiprocessing import Pool
from random import Random
from statistics import mean

import pyspiel

import ttt
from bench.report import row
from support.games import engine, play_game, random_position, sequences, solver_of, ultimate_ending
from support.ultimate import BOARDS, PLACES
from ttt.meter import finish, within

START = ttt.Position("ultimate")
COUNTS = [81, 720, 6_336, 55_080, 473_256, 4_020_960]
spiel = cache(partial(pyspiel.load_game, "ultimate_tic_tac_toe"))


def is_choosing(state):
    """There, a free move is two actions: a board, and then a cell."""
    return state.action_to_string(state.legal_actions()[0]).startswith("Choose")


def apply(state, square):
    board, cell = PLACES[square]
    if is_choosing(state):
        state.apply_action(board)
    state.apply_action(cell)


def spiel_squares(state):
    if is_choosing(state):
        return [at for board in state.legal_actions() for at in spiel_squares(state.child(board))]
    board = int(state.action_to_string(state.legal_actions()[0]).split()[2].rstrip(":"))
    return [BOARDS[board][cell] for cell in state.legal_actions()]


def rules(games=1000):
    counts = [sequences(START, length) for length in range(1, 7)]
    row("Ultimate, sequences of 1 to 6 moves", str(counts), "as published", counts == COUNTS)
    rng, alike = Random(1), 0
    for _ in range(games):
        position, state = START, spiel().new_initial_state()
        while not state.is_terminal() and position.legal_squares == sorted(spiel_squares(state)):
            position = position.place(rng.choice(position.legal_squares))
            apply(state, position.last_square)
        result = {1: "X", -1: "O", 0: "draw"}[state.returns()[0]]
        alike += state.is_terminal() and position.outcome == result
    figure = f"{alike:,} of {games:,}"
    row("Random games with OpenSpiel's moves and result", figure, "all", alike == games)


def proofs(count=200):
    rng, proven = Random(2026), 0
    for _ in range(count):
        position = ultimate_ending(26, rng)
        solver = solver_of(position, meter := ttt.Meter(1))
        finish(within(solver.prove_winner(), meter))
        proven += bool(solver.value())
    figure = f"{proven} of {count}"
    row(
        "Ultimate, winner proven in 1 s with 26 squares left", figure, "95%", proven >= 0.95 * count
    )


def spiel_player(seconds, rng, simulations):
    """One search gives both actions of a free move, so that it loses no time by having two."""

    def player(position):
        state, seed = spiel().new_initial_state(), rng.randrange(10**6)
        for square in position.history:
            apply(state, square)
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(
            spiel(), rollouts, 2, 10**9, 4000, True, seed, False, max_wall_clock_time=seconds
        )
        root = bot.mcts_search(state)
        if position.ply < 10:
            simulations.append(root.explore_count / seconds)
        best = root.best_child()
        if is_choosing(state):
            state.apply_action(best.action)
            # With one open board it does not search at all.
            best = (best if best.children else bot.mcts_search(state)).best_child()
        square = spiel_squares(state)[state.legal_actions().index(best.action)]
        return position.rules.move_names[square]

    return player


def one_game(first, second, number, opening):
    """The score of `first`. Each opening is played with both colours."""
    start = random_position(START.rules, opening, Random(number // 2))
    end = play_game(start, *(first, second)[:: -1 if number % 2 else 1])
    return 0.5 if end.outcome == "draw" else float(end.outcome == "XO"[number % 2])


def spiel_game(seconds, number):
    rng, rates = Random(number), []
    players = engine("best", rng, seconds=seconds), spiel_player(seconds, rng, rates)
    return one_game(*players, number, opening=4), mean(rates)


def tally(scores):
    return f"{mean(scores):.0%} (+{scores.count(1)} ={scores.count(0.5)} −{scores.count(0)})"


def against_openspiel(seconds, games=100):
    with Pool() as workers:
        played = workers.map(partial(spiel_game, seconds), range(games), 1)
    scores, rates = zip(*played, strict=True)
    figure = f"{tally(scores)}; it ran {mean(rates):,.0f} simulations a second"
    work = f"Ultimate, `best` against OpenSpiel's C++ MCTS at {seconds} s"
    row(work, figure, "50%", mean(scores) >= 0.5)


def ladder_game(higher, lower, number):
    rng = Random(number)
    return one_game(*(engine(name, rng, seconds=0.3) for name in (higher, lower)), number, 0)


def ladder():
    levels = pairwise(("easy", "medium", "hard", "best"))
    for (lower, higher), games in zip(levels, (400, 200, 100), strict=True):
        with Pool() as workers:
            scores = workers.map(partial(ladder_game, higher, lower), range(games), 1)
        work = f"Ultimate at 0.3 s, `{higher}` against `{lower}`"
        row(work, tally(scores), "65 to 90%", 0.65 <= mean(scores) <= 0.9)
