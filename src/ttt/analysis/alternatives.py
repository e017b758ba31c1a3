"""What to suggest in place of a losing move, where no other move is proven to be better."""

from ttt.game.position import other
from ttt.game.rules import Square
from ttt.meter import Meter, Search, for_nodes
from ttt.search import forcing
from ttt.search.exact.solver import Solver
from ttt.search.minimax import Minimax

_REFUTING_NODES, _MOST_UNREFUTED = 3_000, 3


def unrefuted(solver: Solver, meter: Meter) -> Search[list[Square]]:
    """The few likeliest moves that a short search cannot prove to lose. The solver learns why."""
    position, found = solver.position, list[Square]()
    is_open = forcing.is_beyond_the_solver(position)
    threats = forcing.Threats(position.rules, meter) if is_open else None
    minimax = Minimax(position, meter)
    yield from for_nodes(minimax.deepen(2), meter, _REFUTING_NODES)
    for square in dict.fromkeys([*minimax.ranking, *solver.squares]):
        yield None
        if not threats:
            yield from for_nodes(solver.prove_winner([square]), meter, _REFUTING_NODES)
        elif not solver.value([square]):
            after = position.place(square)
            if (yield from for_nodes(threats.win(after), meter, _REFUTING_NODES)) is not None:
                solver.learn(square, after.turn)
        if not (value := solver.value([square])) or value.winner != other(position.turn):
            found.append(square)
        if len(found) == _MOST_UNREFUTED:
            break
    return found
