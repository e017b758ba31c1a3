"""Puts every source of proof to work on a `Solver`: its own search, the book, forcing sequences."""

from itertools import repeat

from ttt.game.position import Position, other
from ttt.meter import Meter, Search, finish, for_nodes, in_turns, within
from ttt.search import forcing
from ttt.search.exact import book
from ttt.search.exact.solver import Solver
from ttt.search.values import Proven

_ALLOWANCES = (30, 300, 3_000, 30_000)
_PASSES = 30


def consult_book(solver: Solver) -> None:
    position = solver.position
    if position.rules != book.RULES:
        return
    if winner := book.winner(position):
        solver.learn_limit(winner)
    for square in solver.squares:
        if winner := book.winner(position.place(square)):
            solver.learn(square, winner)
    if (winning := book.winning_square(position)) is not None:
        solver.learn(winning, "X")


def hand_over(position: Position) -> tuple[Proven | None, int]:
    """What the solver alone proves within the book's allowance of nodes, and the nodes it used."""
    meter = Meter(nodes=book.HAND_OVER_NODES)
    solver = Solver(position, meter)
    finish(within(solver.prove_winner(), meter))
    return solver.value(), meter.nodes


def prove_position(solver: Solver, meter: Meter) -> Search[None]:
    """Prove the winner, and then the distance."""
    consult_book(solver)
    if forcing.is_useful(solver.position.rules):
        exactly = solver.prove_winner()
        if forcing.is_beyond_the_solver(solver.position):
            exactly = _seldom(exactly)
        yield from _until_proven(solver, in_turns([exactly, _by_threats(solver, meter)]))
    yield from solver.prove_distance()


def _seldom(search: Search[None]) -> Search[None]:
    """It passes most of its turns, which leaves the time to others for as long as they last."""
    for step in search:
        yield step
        yield from repeat(None, _PASSES)


def prove_winner(solver: Solver, meter: Meter) -> Search[None]:
    """Prove the winner. On a wide open board this ends, unproven, when the threats run out."""
    searches = [_by_threats(solver, meter)]
    if not forcing.is_beyond_the_solver(solver.position):
        searches.append(solver.prove_winner())
    yield from _until_proven(solver, in_turns(searches))


def _until_proven(solver: Solver, search: Search[None]) -> Search[None]:
    if not solver.value():
        for step in search:
            yield step
            if solver.value():
                return


def prove_each_move(solver: Solver, meter: Meter) -> Search[None]:
    """Prove every move's winner and distance. They take turns, so the easy ones come in first."""
    consult_book(solver)
    winners = in_turns(solver.prove_winner([square]) for square in solver.squares)
    yield from in_turns([winners, _by_threats(solver, meter), _move_by_move(solver, meter)])
    yield from in_turns(solver.prove_distance([square]) for square in solver.squares)


def _by_threats(solver: Solver, meter: Meter) -> Search[None]:
    position = solver.position
    if not forcing.is_useful(position.rules):
        return
    threats = forcing.Threats(position.rules, meter)

    def win() -> Search[None]:
        if (square := (yield from threats.win(position))) is not None:
            solver.learn(square, position.turn)

    def loss() -> Search[None]:
        if (yield from threats.is_lost(position)):
            solver.learn_limit(other(position.turn))

    yield from in_turns([win(), loss()])


def _move_by_move(solver: Solver, meter: Meter) -> Search[None]:
    """Look for a forced win after each move, by either side, in rounds of growing effort."""
    position = solver.position
    if not forcing.is_useful(position.rules):
        return
    threats = forcing.Threats(position.rules, meter)
    for nodes in _ALLOWANCES:
        for square in solver.squares:
            if not solver.value([square]):
                yield None
                after = position.place(square)
                if (yield from for_nodes(threats.win(after), meter, nodes)) is not None:
                    solver.learn(square, after.turn)
                elif (yield from for_nodes(threats.is_lost(after), meter, nodes)):
                    solver.learn(square, position.turn)
