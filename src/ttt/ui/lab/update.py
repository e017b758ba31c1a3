"""What a person can do in the lab, and `update(lab, event)`, which answers it."""

from dataclasses import replace
from enum import Enum, auto
from typing import Literal, TypeAlias, assert_never

from ttt.game.errors import GameError
from ttt.game.look import look_of
from ttt.game.position import Position
from ttt.game.rules import rules_of
from ttt.ui.diagrams.tracer import Path
from ttt.ui.lab import outline
from ttt.ui.lab.jobs import Compared, Counted, Report, Ticked, Timed
from ttt.ui.lab.model import COMPARED, HORIZON, PRESETS, Lab
from ttt.ui.lab.plan import GAMES, Order
from ttt.ui.lab.trace import MEMORY, Trace
from ttt.ui.parts import board_input, names
from ttt.ui.parts.actions import message
from ttt.ui.parts.board_input import Digit, KeyPress, Tap
from ttt.ui.parts.effects import ClearField, Effect, Focus, Follow, Reveal, Share, Shared
from ttt.ui.parts.screen import Change, Setting

_FOLLOW = Follow("#lab-tree", "#lab-sight")
_CLEAR_FIELD = ClearField("#lab-typed")
_TOO_LARGE = "Connect Four is too large to search to the end"


class Press(Enum):
    BACK = auto()
    STEP = auto()
    PLAY = auto()
    RUSH = auto()
    RESTART = auto()
    COMPARE = auto()
    CANCEL = auto()


class Edit(Enum):
    TAKE_BACK = auto()
    CLEAR = auto()


@message
class ChoosePreset:
    name: str


@message
class TypedPosition:
    text: str


@message
class CopyLink:
    """Copy the link, after setting up any position that has been typed."""

    text: str


@message
class ChooseRules:
    game: str


@message
class ChooseAlgorithm:
    algorithm: str


@message
class ChooseDepth:
    depth: int


@message
class SetPruning:
    is_on: bool


@message
class ChooseOrder:
    order: Order


@message
class ChooseExploration:
    exploration: float


@message
class ChooseSpeed:
    speed: str


@message
class Inspect:
    path: Path


@message
class CompareFrom:
    start: Literal["empty", "own"]


@message
class SetBranching:
    text: str


@message
class SetDepth:
    text: str


SetUp: TypeAlias = Edit | ChoosePreset | TypedPosition | ChooseRules
Tuning: TypeAlias = ChooseDepth | SetPruning | ChooseOrder | ChooseExploration
Figures: TypeAlias = CompareFrom | SetBranching | SetDepth
Action: TypeAlias = (
    Press | SetUp | CopyLink | Tuning | Figures | ChooseAlgorithm | ChooseSpeed | Inspect
)


@message
class TreeKey:
    key: str


Event: TypeAlias = Action | TreeKey | Tap | Digit | Shared | Report

_MOVING = (Press.STEP, Press.BACK, Press.PLAY, Press.RUSH, Press.RESTART)


def update(before: Lab, event: Event) -> Change[Lab]:
    if isinstance(event, Report):
        lab = _take_in(before, event)
    else:
        lab = _next(before._replace(remark="", error="", confirmation="", link=""), event)
    effects: list[Effect] = []
    if lab.error and not isinstance(event, Report):
        effects.append(Reveal("#lab-messages"))
    elif isinstance(event, CopyLink):
        effects += [Share(lab.plan.link), *([_CLEAR_FIELD] if event.text else [])]
    elif isinstance(event, Shared) and event.how != "copied":
        effects.append(Focus("#lab-link-text"))
    elif isinstance(event, TypedPosition):  # The keys would otherwise go on typing.
        effects += [_CLEAR_FIELD, Focus("#lab-step"), Reveal("#lab-stage")]
    elif event in _MOVING or isinstance(event, ChooseAlgorithm):
        effects.append(Reveal("#lab-stage"))
    elif isinstance(event, Inspect) and lab.is_at_horizon:
        effects.append(Reveal("#lab-detail"))
    if lab.frame is not before.frame or lab.selected != before.selected:
        effects.append(_FOLLOW)
    return lab, effects


def on_key(lab: Lab, press: KeyPress) -> Event | None:
    if press.target == "lab-tree" and press.key in outline.KEYS:
        return TreeKey(press.key)
    if isinstance(digit := board_input.on_key(lab.position.rules, press), Digit):
        return digit
    return {1: Press.STEP, -1: Press.BACK}.get(press.steps)


def shown(lab: Lab, setting: Setting) -> Change[Lab]:
    return _offer(lab, setting.game)._replace(is_wide=setting.is_wide), [_FOLLOW]


def _next(lab: Lab, event: Action | TreeKey | Tap | Digit | Shared) -> Lab:
    match event:
        case Press.BACK if lab.step == lab.trace.first > 0:
            limit = f"Back reaches only some {MEMORY:,} steps. Restart to see the earlier ones."
            return lab._replace(motion="paused", remark=limit)
        case Press.STEP | Press.BACK:
            return lab._replace(motion="paused").at(lab.step + (1 if event == Press.STEP else -1))
        case Press.PLAY:
            if lab.motion != "paused":
                return lab._replace(motion="paused")
            lab = lab.searching(lab.plan) if lab.is_at_end else lab
            return lab._replace(motion="playing").at(lab.step)
        case Press.RUSH:
            return lab.rushing()
        case Press.RESTART:
            return lab.searching(lab.plan)
        case ChooseAlgorithm(algorithm):
            return lab if algorithm == lab.plan.algorithm else _with_algorithm(lab, algorithm)
        case ChooseDepth() | SetPruning() | ChooseOrder() | ChooseExploration():
            return _tune(lab, event)
        case ChooseSpeed(speed):
            return lab._replace(speed=speed)
        case Edit() | Tap() | Digit() | ChoosePreset() | TypedPosition() | ChooseRules():
            return _set_up(lab, event)
        case Inspect(path):
            return outline.tap(lab, path)
        case TreeKey(key):
            return outline.press(lab, key)
        case Press.COMPARE:
            return lab._replace(is_comparing=True, results=())
        case Press.CANCEL:
            return lab._replace(is_comparing=False)
        case CompareFrom(start):
            is_own = start == "own"
            return lab._replace(compares_own_position=is_own, is_comparing=False, results=())
        case SetBranching(text):
            return lab._replace(branching=text)
        case SetDepth(text):
            return lab._replace(depth=text)
        case CopyLink(text):
            return _set_up(lab, TypedPosition(text)) if text.strip() else lab
        case Shared(how="copied"):
            return lab._replace(confirmation=event.confirmation)
        case Shared(_, url):
            return lab._replace(link=url)
        case _:
            assert_never(event)


def _take_in(lab: Lab, report: Report) -> Lab:
    match report:
        case Ticked():
            return lab.at(lab.step + 1)
        case Trace() as trace:
            if trace.last <= lab.trace.last:
                return lab
            if lab.motion == "rushing":
                return lab._replace(trace=trace).at(trace.last)
            return lab._replace(trace=trace) if trace.first <= lab.step else lab
        case Counted(counts):
            return lab._replace(counts=counts)
        case Compared(results):
            plain = results[0]
            if plain.seconds > 0.1:
                lab = lab._replace(nodes_a_second=plain.nodes / plain.seconds)
            is_done = len(results) == len(COMPARED) and results[-1].winner
            return lab._replace(results=results, is_comparing=not is_done)
        case Timed(nodes_a_second):
            return lab._replace(nodes_a_second=nodes_a_second)
        case _:
            assert_never(report)


def _set_up(lab: Lab, action: SetUp | Tap | Digit) -> Lab:
    try:
        position = _position(lab, action)
        is_lesson = isinstance(action, ChoosePreset) and position is HORIZON.position
        lab = lab.searching(HORIZON) if is_lesson else _from_position(lab, position)
    except GameError as error:
        return lab._replace(error=names.sentence(error))
    return lab._replace(follows_game=position is lab.game)


def _offer(lab: Lab, game: Position) -> Lab:
    if not (game.rules.name in GAMES and game.ply and not game.outcome):
        return lab._replace(game=None)
    lab = lab._replace(game=game)
    return _from_position(lab, game) if lab.follows_game and game != lab.position else lab


def _with_algorithm(lab: Lab, algorithm: str) -> Lab:
    plan = lab.plan._replace(algorithm=algorithm, position=lab.position_for(algorithm))
    if not plan.is_endless:
        return lab.searching(plan)
    lab = lab.searching(plan._replace(position=lab.spare))
    return lab._replace(follows_game=False, remark=f"{_TOO_LARGE}, so here is a 3×3 board.")


def _tune(lab: Lab, action: Tuning) -> Lab:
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


def _position(lab: Lab, action: SetUp | Tap | Digit) -> Position:
    position = lab.position
    match action:
        case ChoosePreset(name):
            return lab.game if name == "game" and lab.game else PRESETS.get(name, position)
        case Tap() | Digit():
            if (after := board_input.after(position, action)).outcome:
                raise GameError("that move would end the game, and leave nothing to search")
            return after
        case TypedPosition(text):
            if not text.strip():
                raise GameError("type some moves or a diagram first")
            return Position.parse(look_of(position.rules).as_notation(text), position.rules)
        case ChooseRules(game):
            rules = rules_of(game)
            like = position if position.rules.size == rules.size else lab.spare
            return replace(like, rules=rules)  # an unfinished position is legal under either aim
        case Edit.TAKE_BACK:
            return position.undo() if position.history else position
        case Edit.CLEAR:
            return Position(position.rules)
        case _:
            assert_never(action)
