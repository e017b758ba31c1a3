"""The player `learner`: a machine from the textbook, which takes mirror images for one position."""

from collections.abc import Collection, Sequence
from functools import cache

from ttt.game.position import BySquares, Position
from ttt.game.rules import Rules, squares_in
from ttt.players.claims import Claim, Kind
from ttt.players.decision import Decision, Odds
from ttt.textbook.beads import Beads
from ttt.textbook.learning import Machine


def label_of(state: BySquares) -> int:
    """Return one number for a position and for all its rotations and reflections."""
    position = state.position
    x, o, size = position.x, position.o, position.rules.size
    return min([image[x] << size | image[o] for image in _images(position.rules)])


@cache
def _images(rules: Rules) -> list[list[int]]:
    """Return, for each symmetry of the board, the image of every set of squares."""
    return [
        [
            sum(1 << image[square] for square in squares_in(marks))
            for marks in range(1 << rules.size)
        ]
        for image in Position(rules).symmetries
    ]


def knowing_nothing() -> Beads:
    return Beads(label_of)


def taught(machine: Machine | None, game: Sequence[Position], own: Collection[int]) -> Machine:
    """Return the machine after a finished game, in which it moved from the positions at `own`."""
    return (machine or knowing_nothing()).after(list(map(BySquares, game)), own)


def odds(machine: Machine | None, position: Position) -> Odds:
    machine, state = machine or knowing_nothing(), BySquares(position)
    chances, found = machine.odds(state), {}
    for square, chance in chances.items():
        if len(position.legal_squares) == 1:
            claim = Claim(Kind.ONLY_MOVE)
        elif isinstance(machine, Beads):
            beads = machine.beads(state)
            claim = Claim(Kind.DREW_BEAD, numbers=(beads[square], sum(beads.values())))
        else:
            claim = Claim(Kind.BEST_VALUE, numbers=(len(chances),))
        found[Decision(square, (claim,))] = chance
    return found
