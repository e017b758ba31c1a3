"""Choosing the position, the algorithm and its settings."""

from dataclasses import replace
from typing import assert_never

from ttt.game.errors import GameError
from ttt.game.position import Position
from ttt.game.rules import rules_of
from ttt.ui.lab.actions import (
    AddMove,
    ChooseDepth,
    ChooseExploration,
    ChooseOrder,
    ChoosePreset,
    ChooseRules,
    Edit,
    SetPruning,
    SetUp,
    Tuning,
    TypedPosition,
)
from ttt.ui.lab.model import HORIZON, PRESETS, Lab
from ttt.ui.lab.plan import GAMES, Algorithm
from ttt.ui.parts import places

_TOO_LARGE = "Connect Four is too large to search to the end"


def set_up(lab: Lab, action: SetUp) -> Lab:
    try:
        position = _position(lab, action)
        is_lesson = isinstance(action, ChoosePreset) and position is HORIZON.position
        lab = lab.searching(HORIZON) if is_lesson else _from_position(lab, position)
    except GameError as error:
        return lab._replace(error=places.sentence(error))
    return lab._replace(follows_game=position is lab.game)


def offer(lab: Lab, game: Position) -> Lab:
    if not (game.rules.name in GAMES and game.ply and not game.outcome):
        return lab._replace(game=None)
    lab = lab._replace(game=game)
    return _from_position(lab, game) if lab.follows_game and game != lab.position else lab


def with_algorithm(lab: Lab, algorithm: Algorithm) -> Lab:
    plan = lab.plan._replace(algorithm=algorithm)
    if not plan.is_endless:
        return lab.searching(plan)
    lab = lab.searching(plan._replace(position=lab.spare))
    return lab._replace(follows_game=False, remark=f"{_TOO_LARGE}, so here is a 3×3 board.")


def tune(lab: Lab, action: Tuning) -> Lab:
    """A search that had ended runs to its end again, so that the two can be compared."""
    match action:
        case ChooseDepth(depth):
            plan = lab.plan._replace(depth=depth)
        case SetPruning(is_on):
            plan = lab.plan._replace(prunes=is_on)
        case ChooseOrder(order):
            plan = lab.plan._replace(order=order)
        case ChooseExploration(exploration):
            plan = lab.plan._replace(exploration=exploration)
        case _:
            assert_never(action)
    tuned = lab.searching(plan)
    return tuned.rushing() if lab.is_at_end else tuned


def _from_position(lab: Lab, position: Position) -> Lab:
    plan = lab.plan._replace(position=position)
    if not plan.is_endless:
        return lab.searching(plan)
    lab = lab.searching(plan._replace(algorithm="minimax"))
    return lab._replace(remark=f"{_TOO_LARGE}, so minimax stops at depth {plan.depth} and guesses.")


def _position(lab: Lab, action: SetUp) -> Position:
    position = lab.position
    match action:
        case ChoosePreset(name):
            return lab.game if name == "game" and lab.game else PRESETS.get(name, position)
        case AddMove(square):
            if (after := position.place(position.aimed_at(square))).outcome:
                raise GameError("that move would end the game, and leave nothing to search")
            return after
        case TypedPosition(text):
            if not text.strip():
                raise GameError("type some moves or a diagram first")
            return Position.parse(places.as_notation(position.rules, text), position.rules)
        case ChooseRules(game):
            rules = rules_of(game)
            like = position if position.rules.gravity == rules.gravity else lab.spare
            return replace(like, rules=rules)  # an unfinished position is legal under either aim
        case Edit.TAKE_BACK:
            return position.undo() if position.history else position
        case Edit.CLEAR:
            return Position(position.rules)
        case _:
            assert_never(action)
