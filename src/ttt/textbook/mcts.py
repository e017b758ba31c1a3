"""Monte Carlo tree search, as UCT.

It knows nothing of a game but its rules. It plays random games, keeps count of how each move has
done, and spends more and more of its games on the moves that do well.

`grow` and its four phases are the whole idea. `uct` is the same loop in a form that can be paused
and drawn, and `mcts` is the library's function.
"""

import math
from dataclasses import dataclass
from numbers import Real
from random import Random

from ttt.game.chance import generator
from ttt.game.errors import GameError, require_count, shown
from ttt.meter import Meter
from ttt.textbook.guard import guarded
from ttt.textbook.state import Move, State
from ttt.textbook.steps import BackUp, Expand, Select, Simulate, Steps, Tally

EXPLORATION = 1.4  # about the square root of 2, which suits results from 0 to 1
MAX_PLIES = 1000


class Node:
    """A state in the tree. Its wins are those of the side that moved into it, a draw being half."""

    def __init__(self, state: State, move: Move = None, mover: str | None = None) -> None:
        self.state, self.move, self.mover = state, move, mover
        self.untried = [] if state.outcome else list(state.legal_moves)
        self.children: list[Node] = []
        self.visits, self.wins = 0, 0.0


def grow(root: Node, simulations: int, c: float, rng: Random, max_plies: int) -> None:
    """Grow the tree. Each simulation has four phases: select, expand, simulate and back up."""
    for _ in range(simulations):
        path = select(root, c)
        if path[-1].untried:
            path.append(expand(path[-1], rng))
        _, outcome = simulate(path[-1].state, rng, max_plies)
        back_up(path, outcome)


def select(root: Node, c: float) -> list[Node]:
    """Walk down from the root, to a node that has an untried move or ends the game."""
    node, path = root, [root]
    while node.children and not node.untried:
        bounds = [ucb1(child, node, c) for child in node.children]
        node = node.children[bounds.index(max(bounds))]
        path.append(node)
    return path


def ucb1(child: Node, parent: Node, c: float) -> float:
    """Return how well a move has done, plus a bonus for having been tried little."""
    return child.wins / child.visits + c * math.sqrt(math.log(parent.visits) / child.visits)


def expand(node: Node, rng: Random) -> Node:
    """Add one of the untried moves to the tree."""
    move = node.untried.pop(rng.randrange(len(node.untried)))
    child = Node(node.state.play(move), move, node.state.turn)
    node.children.append(child)
    return child


def simulate(state: State, rng: Random, max_plies: int) -> tuple[list[Move], str]:
    """Play on at random. A game that will not end counts as a draw."""
    moves: list[Move] = []
    while not state.outcome and len(moves) < max_plies:
        moves.append(rng.choice(list(state.legal_moves)))
        state = state.play(moves[-1])
    return moves, state.outcome or "draw"


def back_up(path: list[Node], outcome: str) -> None:
    """Count the result in every node on the way."""
    for node in path:
        node.visits += 1
        node.wins += 0.5 if outcome == "draw" else outcome == node.mover


def most_visited(root: Node) -> Move:
    """Return the move to play. A high win rate may be luck, but many visits have to be earned."""
    best = max(root.children, key=lambda child: (child.visits, child.wins), default=None)
    return best.move if best else None


def uct(
    root: Node, simulations: int, c: float, rng: Random, meter: Meter, max_plies: int = MAX_PLIES
) -> Steps[None]:
    """Grow the tree as `grow` does, but count the simulations and report each phase."""
    for _ in range(simulations):
        path = select(root, c)
        if meter.watched:
            yield Select(tuple(node.move for node in path[1:]))
        if path[-1].untried:
            path.append(expand(path[-1], rng))
            if meter.watched:
                yield Expand(path[-1].move)
        moves, outcome = simulate(path[-1].state, rng, max_plies)
        if meter.watched:
            yield Simulate(tuple(moves), outcome)
        back_up(path, outcome)
        if meter.count():
            yield BackUp(tuple(Tally(node.visits, node.wins) for node in path))


@dataclass(frozen=True)
class MctsResult:
    """The move that was chosen, and the number of simulations that began with each legal move."""

    move: Move | None
    visits: dict[Move, int]


def mcts(
    state: State,
    simulations: int = 1000,
    *,
    seed: int | Random | None = None,
    c: float = EXPLORATION,
    max_plies: int = MAX_PLIES,
) -> MctsResult:
    """Choose a move by so many random games. A larger `c` spreads them more evenly."""
    root = Node(guarded(state))
    simulations = require_count(simulations, "simulations")
    max_plies = require_count(max_plies, "max_plies")
    if not (isinstance(c, int | float | Real) and 0 <= c < 1e300):
        raise GameError(f"c must be a number from 0, not {shown(c)}")
    visits = dict.fromkeys(root.untried, 0)
    grow(root, simulations, c, generator(seed), max_plies)
    visits.update((child.move, child.visits) for child in root.children)
    return MctsResult(most_visited(root), visits)
