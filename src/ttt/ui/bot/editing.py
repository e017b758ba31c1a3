"""Every change to the code in the editor. None loses code that has not been saved."""

from functools import partial
from typing import TypeAlias, assert_never

from ttt.game.errors import GameError
from ttt.referee.faults import FaultError
from ttt.ui.bot.actions import ChooseExample, Keeping, OfCode, Restore
from ttt.ui.bot.model import Draft, Model, example
from ttt.ui.bot.runs import Checking
from ttt.ui.parts.board_input import BoardInput
from ttt.ui.parts.effects import (
    BotsRead,
    Edited,
    Focus,
    PickFile,
    ReadBots,
    Reveal,
    SaveBot,
    Saved,
    ShowCode,
)
from ttt.ui.parts.screen import Change
from ttt.ui.running import files
from ttt.ui.running.files import Source

Event: TypeAlias = OfCode | Edited | BotsRead | Saved

_FOCUS_CODE = Focus("#bot-code [role=textbox]")
_SHOW_CODE = Reveal("#bot-writing")


def update(model: Model, event: Event) -> Change[Model]:
    match event:
        case Keeping():
            return _press(model, event)
        case Edited(code):
            return model._replace(code=code, offered=None, refusal=""), []
        case ChooseExample(name):
            return asking(offering(model, example(name)))
        case BotsRead(found):
            name, data = found[0]
            try:
                return asking(offering(model, Source(name, files.decoded(data))))
            except GameError as error:
                return model._replace(refusal=f"“{name}” {error}."), []
        case Saved(name, code, how):
            saved = Source(name, code) if how == "written" else model.saved
            return model._replace(saved=saved, last_save=event, refusal=""), []
        case Restore(number):
            model = replacing(model, next(run.code for run in model.runs if run.number == number))
            return model, [in_editor(model), _SHOW_CODE]
        case _:
            assert_never(event)


def in_editor(model: Model) -> ShowCode:
    """Return the effect that shows the code, and marks the line of its latest fault."""
    run, faults = model.run, list[object]()
    if run and run.code == model.code:
        if isinstance(run.activity, Checking) and run.activity.verdict:
            return ShowCode(model.code, run.activity.verdict.line)
        given = (miss.given for miss in (run.marks.misses if run.marks else ()))
        faults = [run.failure.fault] if run.failure else list(given)
    lines = (each.line for each in faults if isinstance(each, FaultError) and each.line)
    return ShowCode(model.code, next(lines, None))


def offering(model: Model, source: Source) -> Model:
    """Return the model with this code in the editor, or with a question first if that is due."""
    if model.is_unsaved:
        return model._replace(offered=source, refusal="")
    return _editing(model, Draft(source.code, source))


def replacing(model: Model, code: str) -> Model:
    """Return the model with this code in the editor, and a way back to what it replaces."""
    if all(run.code != model.code for run in model.runs if run.has_result):
        model = model._replace(replaced=(*_unsaved(model), *model.replaced))
    return _editing(model, Draft(code, model.saved))


def _editing(model: Model, draft: Draft) -> Model:
    """Return the model with other code in the editor, and without the old code's error."""
    if model.run and model.run.failure:
        if not model.aside and model.run.has_result:
            model = model.with_run(model.run._replace(progress="stopped", log=()))
        model = model._replace(aside=None, input=BoardInput()).without_dead_ends()
    return model._replace(code=draft.code, saved=draft.saved, offered=None, refusal="")


def asking(model: Model) -> Change[Model]:
    return model, [Focus("#bot-keep") if model.offered else in_editor(model)]


def _press(model: Model, button: Keeping) -> Change[Model]:
    match button:
        case Keeping.SAVE | Keeping.DOWNLOAD:
            text, name = files.in_utf_8(model.code), partial(files.dated, model.saved.name)
            return model, [SaveBot(model.code, text, name, may_ask_where=button == Keeping.SAVE)]
        case Keeping.OPEN:
            return model, [PickFile("#bot-file")]
        case Keeping.FILE_CHOSEN:
            return model, [ReadBots("#bot-file", files.MOST_BYTES + 1, 1)]
        case Keeping.REPLACE if offered := model.offered:
            model = model._replace(replaced=(*_unsaved(model), *model.replaced))
            model = _editing(model, Draft(offered.code, offered))
            return model, [in_editor(model), _FOCUS_CODE]
        case Keeping.BRING_BACK if model.replaced:
            # What is on show goes last, so that each has its turn.
            latest, *others = model.replaced
            model = _editing(model._replace(replaced=(*others, *_unsaved(model))), latest)
            return model, [in_editor(model), _FOCUS_CODE]
        case Keeping.KEEP:
            return model._replace(offered=None), [_FOCUS_CODE]
        case Keeping.TO_CODE:
            return model, [_SHOW_CODE]
        case Keeping.REPLACE | Keeping.BRING_BACK:
            return model, []
        case _:
            assert_never(button)


def _unsaved(model: Model) -> list[Draft]:
    return [Draft(model.code, model.saved)] if model.is_unsaved else []
