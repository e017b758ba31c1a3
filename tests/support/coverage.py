"""Matches and tournaments whose true scores are known, to check the margins against."""

from itertools import islice
from random import Random
from statistics import mean
from zlib import crc32

import ttt
from ttt.referee.games import play
from ttt.referee.margin import Evidence, margin_of
from ttt.referee.openings import openings
from ttt.referee.schedule import Entrant, rounds
from ttt.referee.seats import Bot
from ttt.referee.standings import standings

PAIR_POINTS = (0, 0.5, 1, 1.5, 2)


def independent(win, draw):
    """The chances of a pair's five results, if its games have nothing to do with each other."""
    loss = 1 - win - draw
    return loss**2, 2 * loss * draw, 2 * win * loss + draw**2, 2 * win * draw, win**2


# For bots without chance, the opening decides. It may suit one player, or one colour.
KINDS = {
    "with chance, no draws": lambda edge: independent(edge, 0),
    "with chance, many draws": lambda edge: independent(0.4 * edge, 0.6),
    "the opening suits a player": lambda edge: (1 - edge, 0, 0, 0, edge),
    "the opening suits a colour": lambda edge: (0, 0, 2 - 2 * edge, 0, 2 * edge - 1),
}


def simulated(chances, games, runs, rng):
    """The share of simulated matches whose margin holds the truth, and their mean margin."""
    truth, covered, margins = sum(map(float.__mul__, map(float, chances), PAIR_POINTS)) / 2, 0, []
    for _ in range(runs):
        pairs = rng.choices(PAIR_POINTS, chances, k=games // 2)
        margins.append(margin_of([Evidence(2, points) for points in pairs]))
        covered += abs(sum(pairs) / games - truth) <= margins[-1] + 1e-9
    return covered / runs, mean(margins)


def fixed_bot(number, wits):
    """A bot without chance, which sees a win in `wits` positions of ten and nothing else."""

    def bot(position):
        luck = crc32(f"{number} {position.x} {position.o}".encode())
        squares = (luck % 10 < wits and position.winning_squares) or position.legal_squares
        return position.rules.move_names[squares[luck // 10 % len(squares)]]

    return bot


def true_score(a, b, game):
    """The score of one bot without chance against another, over all of a game's openings."""
    starts = set(islice(openings(ttt.Rules.parse(game), Random(0)), 400))
    return mean(ttt.match(a, b, start=start, games=2).score for start in starts)


def covered_in_matches(a, b, truth, game, games, runs):
    results = (ttt.match(a, b, game=game, games=games, seed=seed) for seed in range(runs))
    return mean(abs(each.score - truth) <= each.margin + 1e-9 for each in results)


def tournament(bots, game, games, seed):
    """The standings, by the command's own schedule and referee, but in this process."""
    seats = {Entrant(name, name): Bot(bot) for name, bot in bots.items()}
    scheduled = rounds(list(seats), ttt.Rules.parse(game), games, seed)
    return standings(list(seats), [play(each, seats) for some in scheduled for each in some])


def covered_in_tournaments(size, game, lengths, runs):
    """For each length: the share of rows whose margin holds the truth, and their mean margin."""
    bots = {str(number): fixed_bot(number, number * 10 // size) for number in range(size)}
    scores = {(a, b): true_score(bots[a], bots[b], game) for a in bots for b in bots if a < b}
    scores |= {(b, a): 1 - score for (a, b), score in scores.items()}
    truth = {a: mean(scores[a, b] for b in bots if b != a) for a in bots}
    for games in lengths:
        rows = [row for seed in range(runs) for row in tournament(bots, game, games, seed)]
        covered = mean(abs(row.score - truth[row.name]) <= row.margin + 1e-9 for row in rows)
        yield covered, mean(row.margin for row in rows)
