"""Reversi, beside OpenSpiel, GRhino and the French federation's games and endgames."""

import shutil
import subprocess
from functools import cache, partial
from itertools import pairwise
from multiprocessing import Pool
from random import Random
from statistics import mean, median

import pyspiel

import ttt
from bench.report import row
from bench.ultimate import tally
from support.games import engine, play_game, random_position, sequences, solver_of
from ttt.game.position import positions_up_to
from ttt.meter import finish, within

START = ttt.Position("reversi")
COUNTS = [4, 12, 56, 244, 1_396, 8_200, 55_092, 390_216]
PASS = 64  # For OpenSpiel, a pass is this action.
spiel = cache(partial(pyspiel.load_game, "othello"))


def apply(state, square):
    state.apply_action(square)
    if state.legal_actions() == [PASS]:
        state.apply_action(PASS)


def rules(games=1000):
    counts = [sequences(START, length) for length in range(1, 9)]
    row("Reversi, sequences of 1 to 8 moves", str(counts), "as published", counts == COUNTS)
    rng, alike = Random(1), 0
    for _ in range(games):
        position, state = START, spiel().new_initial_state()
        while not state.is_terminal() and position.legal_squares == state.legal_actions():
            assert position.turn == "XO"[state.current_player()]
            position = position.place(rng.choice(position.legal_squares))
            apply(state, position.last_square)
        result = {1: "X", -1: "O", 0: "draw"}[state.returns()[0]]
        alike += state.is_terminal() and position.outcome == result
    figure = f"{alike:,} of {games:,}"
    row("Random games with OpenSpiel's moves and result", figure, "all", alike == games)


def replays(line):
    moves, black, white, passes = line.split()
    end = ttt.Position.parse(moves, "reversi")
    turns = [each.turn for each in positions_up_to(end)]
    found = end.x.bit_count(), end.o.bit_count(), sum(a == b for a, b in pairwise(turns))
    return end.outcome and found == (int(black), int(white), int(passes))


def outside_data(folder):
    if not folder:
        row("Reversi's outside games and endgames", "not run: give REVERSI=folder")
        return
    games = (folder / "games.txt").read_text().splitlines()
    alike = sum(map(replays, games))
    row("Games that replay to their counts", f"{alike} of {len(games)}", "all", alike == len(games))
    right, times = [], []
    for line in (folder / "endgames.obf").read_text().splitlines():
        position = ttt.Position.parse(line, "reversi")
        sign = 1 if position.turn == "X" else -1
        scores = (each.strip().lower().split(":") for each in line.split(";")[1:-1])
        leads = {move: sign * int(score) for move, score in scores}
        solution = ttt.solve(position, seconds=600)
        times.append(solution.seconds)
        moves = ttt.analyze(position, seconds=600).moves
        right += [moves[move].discs == lead for move, lead in leads.items()]
        right.append(solution.discs == leads[solution.move] == next(iter(leads.values())))
    row("Exact scores of the FFO endgames", f"{sum(right)} of {len(right)}", "all", all(right))
    figure = f"median {median(times):.2f} s, at most {max(times):.2f} s"
    row("Time for their best move", figure, "3 s", median(times) <= 3)


def proofs(count=200):
    rng, times = Random(2026), []
    while len(times) < count:
        if (position := random_position(START.rules, 48, rng)).ply == 48:
            solver = solver_of(position, meter := ttt.Meter(1))
            finish(within(solver.prove_winner(), meter))
            times.append(meter.seconds if solver.value() else None)
    proven = list(filter(None, times))
    figure = f"{len(proven)} of {count}, in at most {max(proven):.2f} s"
    row("Winner proven in 1 s with 12 empty squares", figure, "95%", len(proven) >= 0.95 * count)


def rhino_move(position):
    """It passes for a side by itself."""
    played = zip(positions_up_to(position), position.moves, strict=False)
    colours = {"X": "black", "O": "white"}
    commands = [f"play {colours[before.turn]} {move}" for before, move in played]
    commands = [
        "boardsize 8",
        "clear_board",
        *commands,
        f"genmove {colours[position.turn]}",
        "quit",
    ]
    program = shutil.which("gtp-rhino") or "/usr/games/gtp-rhino"
    said = subprocess.check_output(
        [program, "-l", "4", "-b", "0"], input="\n".join(commands) + "\n", text=True
    )
    assert "?" not in said, said
    return said.replace("=", " ").split()[-1]


def spiel_move(seconds, rng, position):
    state, seed = spiel().new_initial_state(), rng.randrange(10**6)
    for square in position.history:
        apply(state, square)
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(
        spiel(), rollouts, 2, 10**9, 4000, True, seed, False, max_wall_clock_time=seconds
    )
    return position.rules.move_names[bot.step(state)]


def one_game(rival, seconds, number):
    """The score of `best`. Each opening of six random moves is played with both colours."""
    rng, start = Random(number), random_position(START.rules, 6, Random(number // 2))
    theirs = rhino_move if rival == "rhino" else partial(spiel_move, seconds, rng)
    players = engine("best", rng, seconds=seconds), theirs
    end = play_game(start, *players[:: -1 if number % 2 else 1])
    return 0.5 if end.outcome == "draw" else float(end.outcome == "XO"[number % 2])


def against(rival, seconds, games):
    with Pool() as workers:
        scores = workers.map(partial(one_game, rival, seconds), range(games), 1)
    row(
        f"Reversi, `best` against {rival} at {seconds} s", tally(scores), "90%", mean(scores) >= 0.9
    )


def two_games(higher, lower, seed):
    return ttt.match(higher, lower, game="reversi", games=2, seed=seed, seconds=0.3).score


def ladder():
    levels = pairwise(("random", "easy", "medium", "hard", "best"))
    for (lower, higher), games in zip(levels, (1000, 1000, 100, 50), strict=True):
        with Pool() as workers:
            score = mean(workers.map(partial(two_games, higher, lower), range(games // 2), 1))
        work = f"Reversi at 0.3 s, `{higher}` against `{lower}`, {games} games"
        row(work, f"{score:.0%}", "65 to 90%", 0.65 <= score <= 0.9)
