"""A machine that learns, as a board shows it. This is loaded on first use."""

from ttt.game.position import BySquares, Position
from ttt.game.rules import Square
from ttt.textbook.beads import Beads
from ttt.textbook.learning import Machine
from ttt.textbook.values import Values
from ttt.ui.parts.board import Label


def labels(machine: Machine, position: Position) -> dict[Square, Label]:
    """Return each distinct move's beads, or else its value for the side to move."""
    state, found = BySquares(position), {}
    if len(position.legal_squares) < 2:
        return {}
    if isinstance(machine, Beads):
        beads = machine.beads(state)
        total = sum(beads.values())
        for square, count in beads.items():
            lines = (f"{count} ", f"of {total}") if total < 1000 else (f"{count / total:.0%}",)
            found[square] = Label("beads" if count else "loss", lines, f"{count} of {total} beads")
    elif isinstance(machine, Values):
        odds = machine.odds(state)
        for square, value in machine.values(state).items():
            text = f"{value if position.turn == 'X' else 1 - value:.2f}"
            found[square] = Label(
                "win" if square in odds else "loss", (text,), f"a value of {text}"
            )
    return found


def key(machine: Machine) -> str:
    if isinstance(machine, Beads):
        return "It picks a move by drawing a bead. One square stands for all its mirror images."
    return "A value runs from 0 for a loss to 1 for a win. One square stands for its mirror images."


def reward(machine: Beads, before: Position, after: Position, end: Position) -> int:
    """Return the beads that one move of a finished game gains. It cannot lose more than it has."""
    if len(before.legal_squares) < 2:
        return 0
    held = machine.box(BySquares(before))[machine.key(BySquares(after))]
    return max(machine.rewards.of(before.turn, end.outcome), -held)
