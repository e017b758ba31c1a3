"""How many Gomoku wins are proven in a second, and whether the proofs hold."""

from random import Random

import ttt
from bench.openings import RULES, balanced_openings
from bench.report import row
from support.defences import has_win_by_fours, replay
from support.games import engine, play_game, solver_of
from ttt.game.position import positions_up_to
from ttt.meter import finish, within

LONG_SECONDS = 8


def is_proven(position, seconds):
    return ttt.solve(position, seconds=seconds).winner == position.turn


def time_to_prove(position, seconds=1):
    """Unlike `solve`, this stops before it looks for the distance. None if it is not proven."""
    meter = ttt.Meter(seconds)
    solver = solver_of(position, meter)
    finish(within(solver.seek_winner(), meter))
    return meter.seconds if (value := solver.value()) and value.winner == position.turn else None


def known_wins(path):
    if not path:
        return row("Known Gomoku wins", "not run: give their file with GOMOKU=…")
    sets = {"fours": [], "threats": []}
    for kind, moves in map(str.split, path.read_text().splitlines()):
        sets[kind].append(ttt.Position.parse(moves, RULES))
    times = [time_to_prove(position) or 1 for position in sets["fours"]]
    figure = f"{sum(each < 1 for each in times)} of {len(times)}, in at most {max(times):.3f} s"
    row("Gomoku wins by fours, proven", figure, "all, 0.1 s", max(times) < 0.1)
    proven = [position for position in sets["threats"] if is_proven(position, 1)]
    figure = f"{len(proven)} of {len(sets['threats'])}"
    row("Gomoku wins by threats, proven in 1 s", figure, "56", len(proven) >= 56)
    met = [replay(position) for position in sets["fours"] + proven]
    return row(
        "Those wins, replayed against every defence",
        f"all hold: {sum(met):,} positions",
        "all",
        True,
    )


def fresh_wins(games=30):
    """From each game, the winner's first two turns that a long search proves, but not by fours."""
    rng, found = Random(3), []
    for opening in balanced_openings(games, seed=3):
        player = engine("best", rng, nodes=3000)
        end, won = play_game(opening, player, player), []
        for position in positions_up_to(end)[-2::-2] if end.outcome != "draw" else ():
            if not time_to_prove(position, LONG_SECONDS):
                break
            won.append(position)
        found += [position for position in won if not has_win_by_fours(position)][-2:]
    proven = sum(is_proven(position, 1) for position in found)
    figure = f"{proven} of {len(found)}: {proven / len(found):.0%}"
    row(
        "Fresh Gomoku wins by threats, proven in 1 s", figure, "93%", proven / len(found) >= 56 / 60
    )
