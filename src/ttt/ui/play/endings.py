"""How a game that was really played has ended, and the one next step that fits."""

from typing import Literal, NamedTuple

from ttt.game.catalogue import GAMES
from ttt.game.position import other
from ttt.ui.play import choices
from ttt.ui.play.actions import Choice, ChooseGame, ChooseOpponent, ChooseSide, Study
from ttt.ui.play.choices import HUMAN
from ttt.ui.play.model import RUN, Model, Pairing

_NEXT_LEVEL = {"easy": "medium", "medium": "hard", "hard": "best"}


class Step(NamedTuple):
    label: str
    actions: tuple[Study | Choice, ...]
    note: str = "Resets the score."


def ending(model: Model) -> Literal["win", "draw", "loss"] | None:
    """Between friends at one screen, somebody there has won."""
    outcome = model.position.outcome
    if not outcome or not (model.point or model.is_by_link) or model.aside or model.is_reviewing:
        return None
    if outcome == "draw":
        return "draw"
    return "win" if model.pairing.opponent == HUMAN or outcome == model.pairing.side else "loss"


def next_step(model: Model) -> Step | None:
    rules, opponent, side = model.pairing
    result, is_run = ending(model), model.results == (model.point,) * RUN
    if model.is_by_link:
        is_known = result and not model.has_unsent_move
        return Step("Rematch", (ChooseSide(other(side)),), "Sides swap.") if is_known else None
    if result == "loss" and model.is_whole:
        return Step("See why", (Study.REVIEW,), "")
    if result == "win" and is_run and (level := _NEXT_LEVEL.get(opponent)):
        label = choices.opponents(rules, level)[level].label
        return Step(f"Next level: {label}", (ChooseOpponent(level),))
    if result == "draw" and is_run and opponent == "best" and rules.can_be_surveyed:
        fresh_start = ChooseOpponent(Pairing().opponent), ChooseGame("connect4")
        return Step(f"Try {GAMES['connect4'].title}", fresh_start)
    return None
