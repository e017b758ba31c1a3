"""The lessons in the editor: going to one, checking it, and making a bot of the answer."""

from typing import assert_never

from ttt.game.rules import Rules
from ttt.lessons.catalogue import LESSONS, as_csv, starting_code
from ttt.lessons.verdict import Verdict
from ttt.ui.bot import editing
from ttt.ui.bot.actions import Study
from ttt.ui.bot.model import Draft, Model
from ttt.ui.bot.runs import Checking, ClassCheck, Run
from ttt.ui.parts.board_input import BoardInput
from ttt.ui.parts.effects import BotsRead, Focus, NewPage, Reveal, Save
from ttt.ui.parts.screen import Change
from ttt.ui.running import roster
from ttt.ui.running.files import Source

CLASS_FILES = "#bot-class-files"


def turning_to(model: Model, lesson: str) -> Model:
    """Return the model at a lesson, or without one at the bot. No code is replaced on the way."""
    if lesson == model.lesson:
        return model
    shelved = dict(model.shelved)
    shelved[model.lesson] = Draft(model.code, model.saved)
    code, saved = (
        shelved.pop(lesson) if lesson in shelved else (_start(lesson).code, _start(lesson))
    )
    model = model._replace(lesson=lesson, shelved=(*shelved.items(),), code=code, saved=saved)
    return model._replace(
        aside=None, offered=None, refusal="", class_refusals=(), input=BoardInput()
    )


def verdict_on_show(model: Model) -> Verdict | None:
    activity = model.aside and model.aside.activity
    return activity.verdict if isinstance(activity, Checking) else None


def has_passed(model: Model) -> bool:
    verdict = verdict_on_show(model)
    return bool(verdict and verdict.passed and model.aside and model.aside.code == model.code)


def press(model: Model, button: Study) -> Change[Model]:
    if not model.lesson:
        return model, []
    number, lesson = model.runs_begun + 1, LESSONS[model.lesson]
    match button:
        case Study.CHECK:
            run = Run(number, model.code, Checking(model.lesson))
            model = model._replace(aside=run, runs_begun=number, offered=None)
            return model, [editing.in_editor(model), Reveal("#bot-status")]
        case Study.MAKE_A_BOT if has_passed(model):
            code = f"{model.code.rstrip()}\n{lesson.as_bot}"
            model = editing.replacing(turning_to(model, ""), code)
            model = model.playing(Rules.parse(lesson.game))
            remark = "Your code is now a bot. Grade it, play it, or run a match."
            return model._replace(input=model.input.saying(remark)), [NewPage()]
        case Study.START_AGAIN:
            return editing.asking(editing.offering(model, _start(model.lesson)))
        case Study.CLASS_CHOSEN:
            return model, [roster.reading(CLASS_FILES)]
        case Study.SAVE_MARKS if model.class_check:
            return model, [Save(f"lesson-{model.lesson}.csv", as_csv(marks(model.class_check)))]
        case Study.MAKE_A_BOT | Study.SAVE_MARKS:
            return model, []
        case _:
            assert_never(button)


def checking_class(model: Model, read: BotsRead) -> Change[Model]:
    """Check these files too, after any that the lesson has already been given."""
    if not model.lesson:
        return model, []
    before = model.class_check.activity if model.class_check else ClassCheck(model.lesson, ())
    assert isinstance(before, ClassCheck)
    files, refusals = roster.added([file.name for file in before.files], read)
    sources = (file.source for file in files)
    unread = ((name, Verdict(False, words)) for name, words in refusals if name)
    activity = before._replace(files=(*before.files, *sources), unread=(*before.unread, *unread))
    model = model.with_run(Run(model.runs_begun + 1, "", activity))
    model = model._replace(runs_begun=model.runs_begun + 1, class_refusals=refusals)
    return model, [Focus(CLASS_FILES), Reveal("#bot-class")]


def marks(run: Run) -> list[tuple[str, Verdict]]:
    assert isinstance(run.activity, ClassCheck)
    _, files, verdicts, unread = run.activity
    return [*zip((file.name for file in files), verdicts, strict=False), *unread]


def _start(lesson: str) -> Source:
    return Source(f"{lesson}.py", starting_code(lesson))
