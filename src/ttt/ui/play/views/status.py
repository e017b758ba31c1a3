"""The status: what just happened, and whose turn it is."""

from ttt.game.position import Mark, other
from ttt.ui.parts import places
from ttt.ui.parts.markup import Element, element
from ttt.ui.play.choices import HUMAN
from ttt.ui.play.model import Model


def status(model: Model) -> Element:
    return element(
        "p.status",
        # Read out in this order; the style sheet puts the headline on top.
        element("span.detail", f"{model.moment.remark or _last_moves(model)} "),
        element("strong.headline", _headline(model)),
        id="status",
        role="status",
        data_thinking=model.is_thinking,
        data_outcome=model.position.outcome,
    )


def _headline(model: Model) -> str:
    position, pairing = model.position, model.pairing
    if position.outcome == "draw":
        return "It's a draw."
    if position.outcome:
        if not model.has_played:
            return f"{position.outcome} wins."
        if pairing.opponent == HUMAN:
            return f"{position.outcome} wins!"
        if position.outcome == pairing.side:
            return f"{position.outcome} wins. You did it!"
        return f"{position.outcome} wins this time."
    if model.is_thinking:
        return "The computer is thinking"
    if model.is_computers_turn:
        return "The computer's turn"
    return f"{position.turn}'s turn" if pairing.opponent == HUMAN else "Your turn"


def _last_moves(model: Model) -> str:
    position, pairing = model.position, model.pairing
    if model.mistake:
        return "The dotted box is the move that was played. A dashed ring is a better one."
    if not model.is_latest:
        return f"Looking at move {model.shown} of {len(model.turns) - 1}."
    if not position.ply:
        return "X opens." if pairing.opponent == HUMAN else f"You are {pairing.side}."
    last = other(position.turn)
    moves = [(last, position.history[-1])]
    # A screen reader may not have finished the first move when the reply replaces it.
    if pairing.is_computer(last) and position.ply > 1:
        moves.insert(0, (position.turn, position.history[-2]))
    told = [f"{_name(model, mark)} played {places.move(position.rules, at)}." for mark, at in moves]
    if position.rules.misere and position.completed_lines:
        told.append("That made a line.")
    return " ".join(told)


def _name(model: Model, mark: Mark) -> str:
    return "You" if model.pairing.opponent != HUMAN and mark == model.pairing.side else mark
