"""The truth that faster searches are held to."""

from functools import cache, lru_cache
from random import Random

from hypothesis import assume
from hypothesis import strategies as st

from support.games import random_position
from ttt import Meter, Position, Rules
from ttt.game.rules import squares_in
from ttt.meter import finish
from ttt.search.prover import from_score
from ttt.textbook.depth_first import depth_first
from ttt.textbook.steps import Enter


def plain_value(position):
    return value_of(position, finish(depth_first(position, Meter())))


def value_of(position, score, ply=0):
    """Of a textbook search's score for a position, so many moves from its root."""
    if not score.result:
        return "draw", position.rules.size - position.ply
    return "X" if score.result > 0 else "O", score.plies - ply


def plain_values(game, meter):
    """Of every position of a small game, from one watched plain search of its whole tree."""
    path, values = [], {}
    for step in depth_first(Position(game), meter):
        if isinstance(step, Enter):
            path.append(step.state)
        else:
            position = path.pop()
            values[position.x, position.o] = value_of(position, step.score, position.ply)
    return values


@lru_cache(maxsize=2)
def _remembering(rules):
    size, width, lines_through = rules.size, rules.width, rules.lines_through

    @cache
    def search(own, theirs):
        """For the side to move."""
        taken, quiet = own | theirs, []
        empty = size - taken.bit_count()
        free = ~taken & (1 << size) - 1
        for square in squares_in(free & ~(free >> width) if rules.gravity else free):
            held = own | 1 << square
            if not any(held & line == line for line in lines_through[square]):
                quiet.append(held)
            elif not rules.misere:
                return empty  # no win can be sooner
        if not quiet:
            return -empty
        return max(-search(theirs, held) if empty > 1 else 0 for held in quiet)

    return search


def remembered_value(position):
    """Depth-first search with a memory, for trees too large for the plain one."""
    if position.outcome:
        return position.outcome, 0
    marks = (position.x, position.o) if position.turn == "X" else (position.o, position.x)
    return from_score(position, _remembering(position.rules)(*marks), position.rules.size)[:2]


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
