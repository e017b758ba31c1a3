"""`update(model, event)`. Code runs only after Play it, Run a match, or a move in that game."""

from functools import partial
from typing import TypeAlias, assert_never

from ttt.game.errors import GameError
from ttt.game.position import Position
from ttt.game.readers.links import Link
from ttt.game.rules import Rules
from ttt.ui.bot import files, words
from ttt.ui.bot.actions import (
    Action,
    ChooseExample,
    ChooseGame,
    ChooseLength,
    ChooseOpponent,
    ChooseSide,
    Press,
)
from ttt.ui.bot.model import BotGame, Draft, Match, Model, Run, Source, example
from ttt.ui.parts import board_input, runs
from ttt.ui.parts.board_input import BoardEvent, BoardInput
from ttt.ui.parts.editor import (
    Ask,
    Edited,
    Opened,
    PickFile,
    ReadBot,
    Reports,
    SaveBot,
    Saved,
    ShowCode,
    Stop,
)
from ttt.ui.parts.effects import Effect, Focus, Reveal
from ttt.ui.parts.screen import Change

Event: TypeAlias = Action | BoardEvent | Edited | Opened | Saved | Reports

_MOST_LOG = 10_000  # characters
_SHOW_RUN = Reveal("#bot-buttons, #bot-status, #bot-board, #bot-tally")
_FOCUS_CODE = Focus("#bot-code [role=textbox]")


def update(model: Model, event: Event) -> Change[Model]:
    if isinstance(event, BoardEvent):
        return _on_board(model, event)
    match event:
        case Press():
            return _press(model, event)
        case Edited(code):
            run = model.run and model.run._replace(line=None)
            return model._replace(code=code, offered=None, refusal="", run=run), []
        case ChooseExample(name):
            return _asking(_offering(model, example(name)))
        case Opened(name, None):
            return model._replace(refusal=f"“{name}” could not be read."), []
        case Opened(name, data):
            try:
                return _asking(_offering(model, Source(name, files.decoded(data or b""))))
            except GameError as error:
                return model._replace(refusal=f"“{name}” {error}."), []
        case Saved(name, code, how):
            saved = Source(name, code) if how == "written" else model.saved
            return model._replace(saved=saved, last_save=event, refusal=""), []
        case ChooseGame(name):
            return model._replace(rules=Rules.parse(name)), []
        case ChooseOpponent(name):
            return model._replace(opponent=name), []
        case ChooseSide(side):
            return model._replace(side=side), []
        case ChooseLength(games):
            return model._replace(games=games), []
        case Reports(reports):
            effects: list[Effect] = []
            for report in reports:
                if model.run and model.is_running:
                    model, effects = _told(model, model.run, report)
            return model, effects
        case _:
            assert_never(event)


def following(model: Model, link: Link) -> Model:
    if "game" in link.fields:
        model = model._replace(rules=Rules.parse(link.game))
    return _offering(model, example(name)) if (name := link.fields["bot"]) else model


def in_editor(model: Model) -> list[Effect]:
    return [ShowCode(model.code, model.run.line if model.run else None)]


def _offering(model: Model, source: Source) -> Model:
    if model.is_unsaved:
        return model._replace(offered=source, refusal="")
    return _editing(model, Draft(source.code, source))


def _editing(model: Model, draft: Draft) -> Model:
    """Return the model with other code in the editor, and without the old code's error."""
    if model.run and isinstance(model.run.progress, runs.Failed):
        model = model._replace(run=None, input=BoardInput())
    return model._replace(code=draft.code, saved=draft.saved, offered=None, refusal="")


def _asking(model: Model) -> Change[Model]:
    return model, [Focus("#bot-keep")] if model.offered else in_editor(model)


def _press(model: Model, button: Press) -> Change[Model]:
    match button:
        case Press.PLAY_IT:
            game = BotGame(model.code, model.side, Position(model.rules))
            return _beginning(model, game, runs.Load(model.code))
        case Press.RUN_MATCH:
            match = Match(model.code, model.rules, model.opponent, model.games)
            request = runs.Match(model.code, model.rules.name, model.opponent, model.games)
            return _beginning(model, match, request)
        case Press.STOP if model.run and model.is_running:
            return model._replace(run=model.run._replace(progress="stopped")), [Stop()]
        case Press.SAVE | Press.DOWNLOAD:
            text, name = files.in_utf_8(model.code), partial(files.dated, model.saved.name)
            return model, [SaveBot(model.code, text, name, may_ask_where=button == Press.SAVE)]
        case Press.OPEN:
            return model, [PickFile("#bot-file")]
        case Press.FILE_CHOSEN:
            return model, [ReadBot("#bot-file", files.MOST_BYTES + 1)]
        case Press.REPLACE if offered := model.offered:
            model = model._replace(replaced=(*_unsaved(model), *model.replaced))
            model = _editing(model, Draft(offered.code, offered))
            return model, [*in_editor(model), _FOCUS_CODE]
        case Press.BRING_BACK if model.replaced:
            latest, *others = model.replaced  # what is on show goes last, so that each has its turn
            model = _editing(model._replace(replaced=(*others, *_unsaved(model))), latest)
            return model, [*in_editor(model), _FOCUS_CODE]
        case Press.KEEP:
            return model._replace(offered=None), [_FOCUS_CODE]
        case Press.STOP | Press.REPLACE | Press.BRING_BACK | Press.TRY_AGAIN:
            return model, []
        case _:
            assert_never(button)


def _unsaved(model: Model) -> list[Draft]:
    return [Draft(model.code, model.saved)] if model.is_unsaved else []


def _beginning(model: Model, activity: BotGame | Match, request: runs.Request) -> Change[Model]:
    model = model._replace(
        run=Run(activity), offered=None, input=BoardInput(model.rules.central_first[0])
    )
    return model, [
        Ask(request),
        *in_editor(model),
        *[board_input.FOCUS_BOARD] * isinstance(activity, BotGame),
        _SHOW_RUN,
    ]


def _on_board(model: Model, event: BoardEvent) -> Change[Model]:
    position, run = model.position, model.run
    state, effects, square = board_input.handle(model.input, event, position, words.why_not(model))
    model = model._replace(input=state)
    if square is None or not run or not isinstance(run.activity, BotGame):
        return model, effects
    model, asked = _playing_on(model, run, run.activity._replace(position=position.place(square)))
    return model, [*effects, *asked]


def _playing_on(model: Model, run: Run, game: BotGame) -> Change[Model]:
    position = game.position
    is_bots_turn = not position.outcome and position.turn != game.side
    run = run._replace(activity=game, progress="running" if is_bots_turn else "done")
    request = runs.Move(game.code, position.rules.name, str(position))
    state = model.input if is_bots_turn else model.input.ready_for(position)
    return model._replace(run=run, input=state.cleared()), [Ask(request)] * is_bots_turn


def _told(model: Model, run: Run, report: runs.Report) -> Change[Model]:
    activity = run.activity
    match report:
        case runs.Printed(text):
            return model._replace(run=run._replace(log=_logged(run.log, text))), []
        case runs.Played():
            assert isinstance(activity, Match)
            activity = activity._replace(played=(*activity.played, report))
            return model._replace(run=run._replace(activity=activity)), []
        case runs.Done(square) if isinstance(activity, BotGame):
            position = activity.position if square is None else activity.position.place(square)
            return _playing_on(model, run, activity._replace(position=position))
        case runs.Done():
            return model._replace(run=run._replace(progress="done")), []
        case runs.Failed():
            # The line is of the code that ran, which may have been edited since.
            line = report.line if model.code == activity.code else None
            run = run._replace(
                progress=report, log=_logged(run.log, words.trace(run, report)), line=line
            )
            model = model._replace(run=run, input=model.input.cleared())
            is_watched = model.code == activity.code  # Nobody is scrolled away from their typing.
            return model, [*in_editor(model), *([board_input.SHOW_STATUS] if is_watched else [])]
        case _:
            assert_never(report)


def _logged(log: tuple[str, ...], text: str) -> tuple[str, ...]:
    """The last part of all that has been printed, in the pieces in which it came."""
    log = (*log, text[-_MOST_LOG:])
    while sum(map(len, log)) > _MOST_LOG:
        log = log[len(log) // 2 :]  # seldom, since every piece then moves
    return log
