"""The status: what just happened, and whose turn it is."""

from ttt.game.position import Mark, other
from ttt.markup import Element
from ttt.ui.parts import names
from ttt.ui.parts.widgets import status_line
from ttt.ui.play.choices import FRIENDS, HUMAN
from ttt.ui.play.endings import ending
from ttt.ui.play.model import Model


def status(model: Model) -> Element:
    rules, moment, winner = model.pairing.rules, model.moment, model.position.outcome
    is_narrated = not (moment.remark or model.is_studying or model.finding) and model.is_latest
    return status_line(
        rules,
        _headline(model),
        moment.remark or _detail(model),
        _narration(model) if is_narrated else "",
        moment.is_repeat,
        id="status",
        data_thinking=model.is_thinking,
        data_ending=ending(model),
        data_tint=names.side(rules, winner) if winner in ("X", "O") else None,
    )


def _has_arrived(model: Model) -> bool:
    """Whether the last move on the board is a distant friend's."""
    position = model.position
    is_live = model.is_by_link and not model.is_studying
    return is_live and bool(position.history) and position.turn == model.pairing.side


def _headline(model: Model) -> str:
    position, pairing = model.position, model.pairing
    mover = names.side(position.rules, position.turn)
    if position.outcome == "draw":
        return "It's a draw."
    if position.outcome:
        winner = names.side(position.rules, position.outcome)
        if not (model.has_played or model.is_by_link) or model.aside:
            return f"{winner} wins."
        if pairing.opponent == HUMAN:
            return f"{winner} wins!"
        if position.outcome == pairing.side:
            return f"{winner} wins. You did it!"
        return f"{winner} wins this time."
    if model.line:
        winner = names.side(position.rules, model.line.winner)
        is_on_line = position.ply >= model.line.position.ply
        return f"{winner} can force a win." if is_on_line else f"{mover}'s turn"
    if model.is_studying and not model.is_reviewing:
        return "An earlier move"
    if model.is_friends_turn:
        return "Now send your move" if model.has_unsent_move else "Your friend's turn"
    if model.is_studying:
        from ttt.ui.play.views import review

        return review.standing(model)
    if model.is_thinking:
        return "The computer is thinking"
    if model.is_computers_turn:
        return "The computer's turn"
    if model.is_by_link:
        return f"Your turn, as {mover}"
    if pairing.opponent in FRIENDS:
        return f"{mover}'s turn"
    return "Your turn" if position.turn == pairing.side else f"Your turn, as {mover}"


def _detail(model: Model) -> str:
    position = model.position
    if model.moment.awaits_line:
        return "Working out the next move…"
    if model.finding:
        from ttt.ui.play.views import review

        return review.remark(model.finding)
    if model.is_studying and position.history:
        mover = names.side(position.rules, other(position.turn))
        played = names.move(position.rules, position.history[-1])
        if model.aside and model.shown > model.aside.start:
            return f"{model.shown - model.aside.start}. {mover} plays {played}."
        return f"Move {model.shown}: {mover} played {played}."
    if model.is_studying:
        return "The start of the game."
    if _has_arrived(model):
        played = names.move(position.rules, position.history[-1])
        return f"Your friend played {played}. {_misere_ending(model)}".strip()
    if not model.is_latest:
        return f"Looking at move {model.shown} of {len(model.turns) - 1}."
    if model.is_by_link and position.outcome and model.has_unsent_move:
        return f"{_misere_ending(model)} Send your move, so that your friend sees it.".strip()
    return _misere_ending(model)


def _misere_ending(model: Model) -> str:
    position = model.position
    if position.rules.misere and position.completed_lines:  # or it would look like their win
        loser = _name(model, other(position.turn), model.shown)
        return f"{loser} made a line, and a line loses."
    return ""


def _narration(model: Model) -> str:
    position = model.position
    if _has_arrived(model):  # the detail tells the move
        return names.completed_lines(position)
    if not position.history:
        side = names.side(position.rules, (model.aside or model.pairing).side)
        start = "A new game." if model.is_whole else "The board is set up."
        return start if model.pairing.opponent == HUMAN else f"You are {side}."
    last = other(position.turn)
    moves = [(last, model.shown)]
    # A screen reader may not have finished the first move when the reply replaces it.
    if model.is_computer(last) and model.shown > 1:
        moves.insert(0, (position.turn, model.shown - 1))
    rules, history = position.rules, position.history
    told = [
        f"{_name(model, mark, ply)} played {names.move(rules, history[ply - 1])}."
        for mark, ply in moves
    ]
    return " ".join([*told, names.completed_lines(position)]).strip()


def _name(model: Model, mark: Mark, ply: int) -> str:
    """A trial can change the person's side, and the moves before it were then not theirs."""
    is_tried = model.aside and ply > model.aside.start
    is_persons = not model.is_computer(mark) and (is_tried or mark == model.pairing.side)
    is_you = (model.is_by_link or model.pairing.opponent not in FRIENDS) and is_persons
    return "You" if is_you else names.side(model.pairing.rules, mark)
