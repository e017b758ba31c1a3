"""The opponent `learner` at the board: its beads on the squares, and what a game has taught it."""

from ttt.game.notation import count_of
from ttt.game.rules import Square
from ttt.markup import Element, element
from ttt.players.learner import knowing_nothing
from ttt.textbook.beads import Beads
from ttt.ui.parts import boxes, names
from ttt.ui.parts.board import Label
from ttt.ui.play.model import Model


def on_the_squares(model: Model) -> tuple[dict[Square, Label], Element]:
    """Return the labels of the box that it is about to use or used last, and a key to them."""
    shown, machine = model.shown, model.pupil.machine or knowing_nothing()
    positions = (turn.position for turn in reversed(shown.turns[: shown.at + 1]))
    own = (
        each
        for each in positions
        if each.turn != shown.pairing.side and len(each.legal_squares) > 1
    )
    if not (position := next(own, None)):
        return {}, element("p.note", "Its box shows here once it has moved.", id="value-key")
    labels, when = boxes.labels(machine, position), "its next move"
    if position is not shown.position:  # A label on a square that is now taken would hide its mark.
        square = shown.turns[position.ply + 1].position.history[-1]
        chance = (
            f", where {names.move(position.rules, square)} had {labels[square].spoken}"
            if square in labels
            else ""
        )
        when, taken = f"its last choice{chance}", shown.position.history
        labels = {each: label for each, label in labels.items() if each not in taken}
    return labels, element("p.note", f"{boxes.key(machine)} These are for {when}.", id="value-key")


def news(model: Model) -> str:
    """Return what it gained or lost by the game that has just ended."""
    pupil, number = model.pupil, model.game.number
    numbers = [lesson.game for lesson in pupil.lessons]
    if number not in numbers:
        return ""
    index = numbers.index(number)
    before, (_, game, own) = (pupil.first, *pupil.machines)[index], pupil.lessons[index]
    if not isinstance(before := before or knowing_nothing(), Beads):
        return "It has learned new values from this game."
    changes = (boxes.reward(before, game[at], game[at + 1], game[-1]) for at in own)
    if not (change := sum(changes)):
        return "Its beads stay as they were."
    if change < 0:
        return f"It loses {count_of(-change, 'bead')}, so it is less likely to play that way again."
    return f"It gains {count_of(change, 'bead')}, so it is likelier to play that way again."
