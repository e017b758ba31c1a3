"""`update(model, event)`. Code runs only after a press, or a move in a game against it."""

from typing import TypeAlias, assert_never

from ttt.game.position import Position, other
from ttt.game.rules import Rules
from ttt.grading.questions import has_questions
from ttt.ui.bot import editing, lesson, results, words
from ttt.ui.bot.actions import (
    Action,
    Choice,
    ChooseGame,
    ChooseLength,
    ChooseOpponent,
    ChooseSide,
    Keeping,
    Press,
    ReviewGame,
    ShowRun,
    Study,
    TryMiss,
)
from ttt.ui.bot.model import MISSES_AT_A_TIME, Model
from ttt.ui.bot.runs import BotGame, Grading, Match, Run, Trial
from ttt.ui.parts import board_input
from ttt.ui.parts.board_input import BoardEvent, BoardInput, KeyPress
from ttt.ui.parts.effects import AskBot, BotsRead, Effect, Focus, ListGames, Reveal, Visit
from ttt.ui.parts.screen import Change, Setting
from ttt.ui.running import games

Event: TypeAlias = Action | BoardEvent | editing.Event | AskBot | ListGames | Run

_SHOW_RUN = Reveal("#bot-status, #bot-board, #bot-log")
_SHOW_RESULT = Reveal("#bot-status, #bot-figures, #bot-next, #bot-case")


def update(model: Model, event: Event) -> Change[Model]:
    if isinstance(event, BoardEvent):
        return _on_board(model, event)
    if isinstance(event, Study):
        return lesson.press(model, event)
    if isinstance(event, BotsRead) and event.selector == lesson.CLASS_FILES:
        return lesson.checking_class(model, event)
    if isinstance(event, editing.Event):
        return editing.update(model, event)
    if isinstance(event, Choice):
        return _choose(model, event), []
    match event:
        case Press():
            return _press(model, event)
        case Run():
            return _take_in(model, event)
        case ShowRun(number):
            chosen = model._replace(chosen=number, misses_shown=MISSES_AT_A_TIME)
            return chosen, [Focus("#bot-result h2")]
        case TryMiss(index):
            assert model.on_show and model.on_show.marks
            question, given = model.on_show.marks.misses[index]
            before = given if isinstance(given, int) else None
            return _trying(model, Trial(question.position, before, question))
        case AskBot(position, played):
            model = lesson.turning_to(model, "")._replace(reviewed=None)
            return _trying(model, Trial(position, played))
        case ReviewGame(index):
            return model._replace(reviewed=index), [Visit("play", results.game_at(model, index))]
        case ListGames():
            return lesson.turning_to(model, ""), [Focus("#bot-games a")]
        case _:
            assert_never(event)


def shown(model: Model, _: Setting) -> Change[Model]:
    back = [] if model.reviewed is None else [games.focus_on(model.reviewed)]
    return model._replace(reviewed=None), [editing.in_editor(model), *back]


def on_key(model: Model, press: KeyPress) -> Event | None:
    if press.key == "Escape" and model.offered:
        return Keeping.KEEP
    if press.ctrl and press.key.lower() == "s":
        return Keeping.SAVE
    return board_input.on_key(model.position.rules, press)


def _choose(model: Model, choice: Choice) -> Model:
    match choice:
        case ChooseGame(name):
            return model.playing(Rules.parse(name))
        case ChooseOpponent(name):
            return model._replace(opponent=name)
        case ChooseSide(side):
            return model._replace(side=side)
        case ChooseLength(length):
            return model._replace(games=length)
        case _:
            assert_never(choice)


def _press(model: Model, button: Press) -> Change[Model]:
    match button:
        case Press.PLAY_IT:
            model, effects = _beside(_stopped(model), BotGame(model.side, Position(model.rules)))
            return model, [board_input.FOCUS_BOARD, *effects]
        case Press.RUN_MATCH:
            opponent = model.versions.get(model.opponent, model.opponent)
            return _listed(model, Match(model.rules, opponent, model.games))
        case Press.GRADE if has_questions(model.rules):
            return _listed(model, Grading(model.rules))
        case Press.GRADE:
            remark = "This board has no proven positions to grade by. Run a match instead."
            return model._replace(input=model.input.saying(remark)), [_SHOW_RUN]
        case Press.STOP:
            return _stopped(model), []
        case Press.ASK_AGAIN:
            trial = model.aside and model.aside.activity
            if not isinstance(trial, Trial):
                return model, []
            return _beside(model, trial._replace(square=None))
        case Press.MORE_MISSES:
            first_new = Focus(f"#bot-misses > :nth-child({model.misses_shown + 1}) button")
            return model._replace(misses_shown=model.misses_shown + MISSES_AT_A_TIME), [first_new]
        case _:
            assert_never(button)


def _stopped(model: Model) -> Model:
    for run in model.running:
        model = model.with_run(run._replace(progress="stopped"))
    return model


def _listed(model: Model, activity: Match | Grading) -> Change[Model]:
    """Begin a run that is added to the list, and stop any other."""
    model = _stopped(model).without_dead_ends()
    runs = (*model.runs, Run(model.runs_begun + 1, model.code, activity))
    model = model._replace(runs=runs, aside=None, chosen=None, misses_shown=MISSES_AT_A_TIME)
    return _begun(model, _SHOW_RESULT)


def _trying(model: Model, trial: Trial) -> Change[Model]:
    model, effects = _beside(model, trial)
    return model, [Focus("#bot-onward button"), *effects]


def _beside(model: Model, activity: BotGame | Trial) -> Change[Model]:
    """Begin a run that leaves the results on show as they are."""
    model = model.without_dead_ends()
    return _begun(model._replace(aside=Run(model.runs_begun + 1, model.code, activity)), _SHOW_RUN)


def _begun(model: Model, reveal: Reveal) -> Change[Model]:
    state = BoardInput(model.position.rules.central_first[0])
    model = model._replace(runs_begun=model.runs_begun + 1, offered=None, input=state)
    return model, [editing.in_editor(model), reveal]


def _on_board(model: Model, event: BoardEvent) -> Change[Model]:
    position, run = model.position, model.aside
    state, effects, square = board_input.handle(model.input, event, position, words.why_not(model))
    if square is None or not run or not isinstance(run.activity, BotGame):
        return model._replace(input=state), effects
    game = run.activity._replace(position=(position := position.place(square)))
    is_bots_turn = not position.outcome and position.turn == other(game.side)
    run = run._replace(activity=game, progress="running" if is_bots_turn else "done")
    state = state if is_bots_turn else state.ready_for(position)
    return model._replace(aside=run, input=state.cleared()), effects


def _take_in(model: Model, run: Run) -> Change[Model]:
    model = model.with_run(run)
    if run.progress == "running" or run is not model.run:
        return model, []
    model = model._replace(input=model.input.ready_for(model.position).cleared())
    effects: list[Effect] = [editing.in_editor(model)]
    # Nobody is scrolled away from their typing, nor from a game that goes on.
    if model.code == run.code and (run.failure or not isinstance(run.activity, BotGame)):
        effects.append(_SHOW_RUN if run.position or run.failure else _SHOW_RESULT)
    return model, effects
