"""Proves a puzzle again, by the solver's general questions and not those that picked it."""

from support.games import solver_of
from ttt import Meter
from ttt.game.position import other
from ttt.meter import finish


def holds(puzzle):
    position, winner = puzzle.position, puzzle.position.turn
    solver, key = solver_of(position, Meter()), position.play(puzzle.solution).last_square
    others = [square for square in solver.squares if square != key]
    if puzzle.is_defence:
        finish(solver.prove_winner([key]))
        is_alone = finish(solver.outlasting(others, puzzle.plies)) is None
        return is_alone and solver.value([key]).winner == "draw"
    if puzzle.game == "gomoku":  # here the rest need only be slower
        is_alone = finish(solver.winning_within(others, puzzle.plies)) is None
    else:
        finish(solver.prove_winner(others))
        is_alone = solver.value(others).winner in (other(winner), "draw")
    is_won = finish(solver.winning_within([key], puzzle.plies)) == key
    is_sooner = puzzle.plies > 2 and finish(solver.winning_within([key], puzzle.plies - 2)) == key
    return is_alone and is_won and not is_sooner
