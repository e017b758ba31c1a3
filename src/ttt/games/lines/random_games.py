"""Monte Carlo tree search for k in a row, on bitboards.

All it knows of the game is that a line must be completed or blocked at once (in misère, avoided),
and that on a large board good moves lie next to other marks.
"""

from random import Random
from typing import TypeAlias

from ttt.game.position import other
from ttt.game.rules import Square, squares_in
from ttt.games.filling.monte_carlo import DRAW, LOSS, WIN, MonteCarlo, SampledNode
from ttt.games.lines.bitboards.playout import playouts_of
from ttt.games.lines.position import LinePosition
from ttt.meter import Meter

_CROWD = 50  # With more moves than this, only the centre and squares next to a mark are tried.

# A board is what `Playouts` takes: the mover's counters, the other side's, and the spaces.
Board: TypeAlias = tuple[int, int, list[int]]


class InARow(MonteCarlo[Board]):
    """A Monte Carlo tree search whose boards are the line counters of `Playouts`."""

    def __init__(self, position: LinePosition, meter: Meter, rng: Random) -> None:
        self._rules = rules = position.rules
        self._playouts = playouts_of(rules)
        sides = position.turn, other(position.turn)
        mine, theirs = (self._playouts.counters(position.marks(side)) for side in sides)
        self._empty = rules.size - position.ply
        self._for_completing = LOSS if rules.misere else WIN
        if rules.gravity:
            landings = map(position.landing, range(rules.width))
            spaces = [-1 if square is None else square for square in landings]
        else:
            spaces = position.legal_squares
        self._near = 1 << rules.central_first[0]
        for square in squares_in(position.x | position.o):
            self._near |= self._playouts.neighbours[square]
        super().__init__((mine, theirs, spaces), meter, rng)

    def _after(self, board: Board, nodes: list[SampledNode]) -> Board:
        mine, theirs, spaces = board
        steps, width, gravity = self._playouts.steps, self._rules.width, self._rules.gravity
        spaces = spaces.copy()
        for node in nodes:
            square = node.square
            mine, theirs = theirs, mine + steps[square]
            if gravity:
                spaces[square % width] = square - width
            else:
                spaces.remove(square)
        return mine, theirs, spaces

    def _moves(self, path: list[SampledNode], board: Board) -> list[Square]:
        mine, theirs, spaces = board
        squares = [square for square in spaces if square >= 0]
        completing = self._playouts.completing(mine, squares)
        if self._rules.misere:
            return [square for square in squares if square not in completing] or squares
        squares = completing or self._playouts.completing(theirs, squares) or squares
        if len(squares) <= _CROWD:
            return squares
        near = self._near
        for node in path[1:]:
            near |= self._playouts.neighbours[node.square]
        path[-1].is_partial = True
        return [square for square in squares if near >> square & 1]

    def _ending(self, board: Board, plies: int) -> float | None:
        _, last_mover, _ = board
        if last_mover & self._playouts.complete:
            return self._for_completing
        return DRAW if plies == self._empty else None

    def _play_out(self, board: Board, plies: int) -> float:
        played, completed = self._playouts.play_out(*board, self._empty - plies, self._rng)
        # After an odd number of moves the line is the other side's, so the result is reversed.
        return abs(played % 2 - self._for_completing) if completed else DRAW
