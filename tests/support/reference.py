"""The truth that faster searches are held to."""

from functools import cache
from random import Random

from hypothesis import assume
from hypothesis import strategies as st

from support.games import random_position
from ttt import Meter, Rules
from ttt.search.depth_first import depth_first
from ttt.search.meter import finish
from ttt.search.values import final_score, from_score


def plain_value(position):
    return from_score(position, finish(depth_first(position, Meter())))


@cache
def remembered_score(position):
    """Depth-first search with a memory, for trees too large for the plain one."""
    if position.outcome:
        return final_score(position)
    children = [position.place(square) for square in position.legal_squares]
    wins = [child for child in children if child.outcome == position.turn]  # none can be sooner
    scores = map(remembered_score, wins or children)
    return max(scores) if position.turn == "X" else min(scores)


def remembered_value(position):
    return from_score(position, remembered_score(position))


@st.composite
def any_rules(draw, longest=5):
    width, height = draw(st.integers(3, longest)), draw(st.integers(3, longest))
    line = draw(st.integers(3, max(width, height)))
    return Rules(width, height, line, draw(st.booleans()) and width <= 9, draw(st.booleans()))


@st.composite
def endgames(draw, most_empty):
    """Unfinished positions of any small game, with few enough squares left to search them all."""
    rules = draw(any_rules())
    empty = draw(st.integers(1, most_empty + 2 * rules.gravity))
    position = random_position(rules, rules.size - empty, Random(draw(st.integers())))
    assume(rules.size - position.ply <= empty + 1)
    return position
