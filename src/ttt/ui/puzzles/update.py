"""What a person and the computer can do with a puzzle, and `update(model, event)`."""

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, TypeAlias, assert_never

from ttt.game.look import look_of
from ttt.game.position import Outcome, Position, positions_from
from ttt.game.rules import Square
from ttt.meter import Search
from ttt.puzzles.catalogue import Puzzle, daily
from ttt.ui.parts import board_input
from ttt.ui.parts.actions import message
from ttt.ui.parts.board_input import BoardEvent, Request, TypedMove
from ttt.ui.parts.effects import FollowLink, Reveal, Share
from ttt.ui.parts.jobs import Job, Jobs, Send, Tools, Wait, Work, loading_searches
from ttt.ui.parts.screen import Change
from ttt.ui.puzzles import words
from ttt.ui.puzzles.model import Filter, Model, Stage, begin, chosen, following

if TYPE_CHECKING:  # It is loaded on first use.
    from ttt.puzzles.judge import Judge

_SOLUTION_SECONDS = 0.8  # a move
_SHOW_BOARD = Reveal("#puzzle-board, #puzzle-status")
_SHOW_PUZZLE = Reveal("#title, #puzzle-status")


@message
class Defended:
    """The move keeps the win in time. After the replies, `key` does too, unless it is won.

    There is one reply, unless a side has to pass.
    """

    replies: tuple[Square, ...]
    key: Square | None


@message
class Refuted:
    replies: tuple[Square, ...]
    winner: Outcome | None  # of best play after it, where that is proven


@message
class Judged:
    attempt: Position
    verdict: Defended | Refuted


@message
class Demonstrated:
    position: Position


Report: TypeAlias = Judged | Demonstrated


def wanted(model: Model) -> Jobs[Report]:
    puzzle, phase = model.puzzle, model.moment.phase
    attempts = [*model.record.unjudged, *([model.position] if phase == "judging" else [])]
    jobs: dict[object, Job[Report]] = {
        (puzzle.id, attempt): partial(_judge, puzzle, attempt) for attempt in attempts
    }
    if phase == "showing":
        jobs[puzzle.id] = partial(_demonstrate, model)
    return jobs


def _judge(puzzle: Puzzle, attempt: Position, tools: Tools) -> Work[Report]:
    plies, meter = puzzle.plies - (attempt.ply - puzzle.position.ply), tools.meter()
    yield from loading_searches(attempt.rules)
    from ttt.puzzles.judge import Judge

    judge = Judge(attempt.rules, meter)
    verdict: Defended | Refuted
    if puzzle.is_defence:
        verdict = Refuted(((yield from judge.quickest_win(attempt, plies)),), attempt.turn)
    else:
        verdict = yield from _defended(judge, attempt, plies)
    yield Wait(look_of(attempt.rules).pause_seconds - meter.seconds)
    yield Send(Judged(attempt, verdict))


def _defended(judge: "Judge", attempt: Position, plies: int) -> Search[Defended | Refuted]:
    """Play the defence until it is the person's turn again, if the win is still there in time."""
    position, side, replies = attempt, attempt.last_mover, tuple[Square, ...]()
    while not position.outcome and position.turn != side:
        if (reply := (yield from judge.longest_defence(position, plies - len(replies)))) is None:
            reply, winner = yield from judge.refutation(position, plies)
            return Refuted((reply,), winner)
        position, replies = position.place(reply), (*replies, reply)
    if position.outcome:
        return Defended(replies, None)
    if (key := (yield from judge.winning_square(position, plies - len(replies)))) is None:
        return Refuted((), (yield from judge.winner(position)))
    return Defended(replies, key)


def _demonstrate(model: Model, tools: Tools) -> Work[Report]:
    yield from loading_searches(model.start.rules)
    from ttt.puzzles.judge import Judge

    line, judge = [model.turns[0].key], Judge(model.start.rules, tools.meter())
    if not model.puzzle.is_defence:
        line = yield from judge.line(model.start, model.puzzle.plies)
    for position in positions_from(model.start, line):
        if position.ply > model.position.ply:  # it goes on where it was, on a return to the page
            yield Wait(_SOLUTION_SECONDS)
            yield Send(Demonstrated(position))


class Press(Enum):
    UNDO = auto()
    HINT = auto()
    SHOW_SOLUTION = auto()
    PLAY_IT_OUT = auto()
    NEXT_PUZZLE = auto()
    TODAY = auto()
    SHARE_RESULT = auto()
    COPY_LINK = auto()


@message
class ChooseGame:
    name: str


@message
class ChooseGrade:
    name: str


@message
class ChooseIdea:
    name: str


Action: TypeAlias = Press | ChooseGame | ChooseGrade | ChooseIdea | TypedMove | Request
Event: TypeAlias = Action | BoardEvent | Report


def update(model: Model, event: Event) -> Change[Model]:
    if isinstance(event, BoardEvent):
        position, refusal = model.position, words.why_not_now(model)
        state, effects, square = board_input.handle(model.input, event, position, refusal)
        model = model._replace(input=state)
        if square is None:
            return model, effects
        return _attempt(model, position.place(square)), effects
    match event:
        case Press():
            return _press(model, event)
        case ChooseGame(name):
            return _choose(model, "game", name)
        case ChooseGrade(name):
            return _choose(model, "grade", name)
        case ChooseIdea(name):
            return _choose(model, "idea", name)
        case _:
            return _take_in(model, event), []


def _press(model: Model, button: Press) -> Change[Model]:
    match button:
        case Press.UNDO:
            return _undo(model), [_SHOW_BOARD]
        case Press.HINT:
            return _hint(model), [_SHOW_BOARD]
        case Press.SHOW_SOLUTION if model.moment.phase == "showing":
            return model, [_SHOW_BOARD]
        case Press.SHOW_SOLUTION:
            model = model._replace(turns=model.turns[:1]).noting(end="revealed")
            return model.at(model.start, "showing"), [_SHOW_BOARD]
        case Press.PLAY_IT_OUT:
            return model.noting(is_played_out=True), [FollowLink(model.game_link)]
        case Press.NEXT_PUZZLE:
            return _open(model, following(model))
        case Press.TODAY:
            return (model, [_SHOW_PUZZLE]) if model.is_daily else _open(model, daily(model.today))
        case Press.SHARE_RESULT:
            return model, [Share(model.link, words.result(model), by_sheet=True)] * model.has_result
        case Press.COPY_LINK:
            return model, [Share(model.link)]
        case _:
            assert_never(button)


def _choose(model: Model, field: str, name: str) -> Change[Model]:
    """An earlier choice that would leave no puzzle is dropped."""
    choice, wanted = Filter(), {field: name, **model.choice._asdict()} | {field: name}
    for key, value in wanted.items():
        narrower = choice._replace(**{key: value})
        choice = narrower if chosen(narrower) else choice
    model = model._replace(choice=choice)
    return (model, []) if model.puzzle in chosen(choice) else _open(model, following(model))


def _open(model: Model, puzzle: Puzzle) -> Change[Model]:
    return begin(puzzle, model), [_SHOW_PUZZLE]


def _attempt(model: Model, position: Position) -> Model:
    holds = model.puzzle.is_defence and position == model.start.place(model.turns[0].key)
    if position.outcome == model.side or holds:
        return _solved(model, position)
    if position.outcome:
        return model.noting(slips=model.record.slips + 1).at(position, "wrong")
    return model.noting(unjudged=(*model.record.unjudged, position)).at(position, "judging")


def _solved(model: Model, position: Position) -> Model:
    return model.noting(end="solved").at(position, "solved")


def _take_in(model: Model, report: Report) -> Model:
    if isinstance(report, Demonstrated):
        is_over = report.position.outcome or model.puzzle.is_defence
        return model.at(report.position, "shown" if is_over else "showing")
    attempt, verdict = report.attempt, report.verdict
    model = model.judged(attempt, is_wrong=isinstance(verdict, Refuted))
    if (model.moment.phase, model.position) != ("judging", attempt):
        return model
    after = positions_from(attempt, verdict.replies)[-1]
    if isinstance(verdict, Refuted):
        return model.at(after, "wrong").now(winner=verdict.winner)
    if verdict.key is None:
        return _solved(model, after)
    return model._replace(turns=(*model.turns, Stage(after, verdict.key))).at(after, "solving")


def _undo(model: Model) -> Model:
    if model.moment.phase == "solving":
        if len(model.turns) == 1:
            return model.saying("There is nothing to undo.")
        model = model._replace(turns=model.turns[:-1])
    return model.at(model.turns[-1].position, "solving").saying("Taken back.")


def _hint(model: Model) -> Model:
    if refusal := words.why_not_now(model):
        return model.saying(refusal)
    given = min(model.moment.hints + 1, 2)
    model = model.noting(hints=model.record.hints + given - model.moment.hints).now(hints=given)
    return model.saying(words.hint(model))
