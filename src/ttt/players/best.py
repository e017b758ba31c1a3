"""The level `best`: a proven move whenever there is one, and minimax's pick otherwise."""

from random import Random

from ttt.game.position import Position, blocks_of, other, wins_of
from ttt.game.rules import Square
from ttt.game.variant import Variant
from ttt.meter import Meter, Search, in_turns, within
from ttt.players.claims import Claim, Kind, Reason
from ttt.players.decision import Odds
from ttt.players.open_board import on_an_open_board
from ttt.players.tactics import explained, foresight
from ttt.search import forcing
from ttt.search.exact import book
from ttt.search.exact.proofs import consult_book
from ttt.search.exact.solver import Solver
from ttt.search.minimax import Minimax
from ttt.search.survey import best_of, survey
from ttt.search.values import Estimate, Proven, Value, from_score

_TRAP_TOLERANCE = 0.01  # of the chance to beat a random player, given up for variety
_SOLVER_SHARE, _GLANCE_SHARE = 0.6, 0.05


def best(position: Position, meter: Meter, rng: Random) -> Search[Odds]:
    squares, value = yield from best_squares(position, meter)
    return explained(position, squares, *prospect_of(position, value))


def best_squares(position: Position, meter: Meter) -> Search[tuple[list[Square], Value]]:
    """Equally good moves in an unfinished game, and the value of playing one."""
    if position.rules.can_be_surveyed:
        return (yield from _with_traps(position, meter))
    if wins := wins_of(position):
        return wins, Proven(position.turn, 1)
    if len(blocks := blocks_of(position)) > 1:
        return blocks, Proven(other(position.turn), 2)
    if (square := book.winning_square(position)) is not None:
        return [square], Proven("X", None)
    if forcing.is_beyond_the_solver(position):
        square, value = yield from on_an_open_board(position, meter)
    else:
        square, value = yield from _by_solver(position, meter)
    mirrors = filter(position.is_unchanged_by, position.rules.symmetries)
    return sorted({image[square] for image in mirrors}), value


def prospect_of(position: Position, value: Value) -> Reason:
    """What the side to move can expect after a best move."""
    if isinstance(value, Estimate):
        return (foresight(position, Kind.ESTIMATE, value.depth, is_lost=value.is_hopeless),)
    if value.winner == "draw":
        return (Claim(Kind.KEEPS_DRAW),)
    if value.winner == position.turn:
        return (Claim(Kind.FORCES_WIN, numbers=(value.plies,) if value.plies else ()),)
    is_worth_saying = value.plies and value.plies > 2
    return Claim(Kind.ALL_LOSE), *([Claim(Kind.HOLDS_LONGEST)] if is_worth_saying else [])


def _with_traps(position: Position, meter: Meter) -> Search[tuple[list[Square], Value]]:
    prospects = yield from survey(position, meter)
    squares = best_of(position, prospects)
    chance = {square: prospects[square].chances[position.turn == "O"] for square in squares}
    bar = max(chance.values()) - _TRAP_TOLERANCE
    value = from_score(position, prospects[squares[0]].score)
    return [square for square in squares if chance[square] >= bar], value


def _by_solver(position: Position, meter: Meter) -> Search[tuple[Square, Value]]:
    # The book comes second: of two winning moves, only the solver's is one it can follow up.
    solver = Solver(position, meter)
    own = position.rules.searches if isinstance(position.rules, Variant) else None
    share = _GLANCE_SHARE if own and not own.is_in_reach(position) else _SOLVER_SHARE
    yield from within(solver.prove_winner(), meter, share)
    proven = solver.value()
    if proven and proven.winner != "draw":
        yield from within(solver.prove_distance(), meter)
        return solver.best_squares()[0], solver.value() or proven
    if proven:  # find the other drawing moves, and let minimax pick the most awkward one
        each = in_turns(solver.prove_winner([square]) for square in solver.squares)
        yield from within(each, meter, _SOLVER_SHARE)
    if own:
        square, guess = yield from own.pick(position, meter, solver.best_squares())
        if guess == Proven(other(position.turn), None):  # the time left goes to holding out
            solver.learn_limit(other(position.turn))
            yield from within(solver.prove_distance(), meter)
            square = solver.best_squares()[0]
        return square, solver.value() or guess
    consult_book(solver)
    minimax = Minimax(position, meter, among=solver.best_squares())
    proven = solver.value()
    if len(minimax.ranking) > 1:
        # Among sure draws, a deep search sees every attack fail, and so would make none.
        is_sure_draw = proven and not position.rules.gravity
        yield from within(minimax.deepen(1 if is_sure_draw else None), meter)
    return minimax.ranking[0], proven or minimax.estimate(minimax.score)
