"""Games of minimax against itself, in which each position is judged by the scores from there on.

This is temporal-difference learning.
"""

from random import Random

from scipy.special import expit

from ttt.game.position import Position
from ttt.meter import Meter, finish, within
from ttt.search.searches import searches_of
from ttt.search.values import POINTS_A_LOGIT, WON

STRAY_CHANCE = 0.1  # a search meets poor positions too, so the games must show some

# Positions, each with the chance that the side to move wins. A draw counts half.
Judged = list[tuple[Position, float]]


def self_play(position: Position, rng: Random, depth: int, plies: int, hindsight: float) -> Judged:
    """`hindsight` is how much of a position's judgement comes from the next one's."""
    played = []
    while not position.outcome and position.ply < plies:
        meter = Meter(nodes=1500)
        minimax = searches_of(position.rules).lookahead(position, meter)
        finish(within(minimax.deepen(depth), meter))
        strays = rng.random() < STRAY_CHANCE
        is_decided = abs(minimax.score) >= WON
        played.append((position, expit(minimax.score / POINTS_A_LOGIT), strays or is_decided))
        if is_decided and not strays:
            break
        position = position.place(rng.choice(minimax.ranking) if strays else minimax.ranking[0])
    judged: Judged = []
    for position, chance, stands_alone in reversed(played):
        if judged and not stands_alone:
            chance += hindsight * (1 - judged[-1][1] - chance)
        judged.append((position, chance))
    return judged
