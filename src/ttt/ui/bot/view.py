"""`view(model)`: every region of the screen but the editor, which keeps its own DOM."""

from functools import lru_cache

from ttt.game.catalogue import GAMES
from ttt.game.position import Mark, Position
from ttt.game.rules import Rules
from ttt.markup import Element, element
from ttt.ui.bot import advice, lesson_view, results, words
from ttt.ui.bot.actions import (
    EXAMPLES,
    ChooseExample,
    ChooseGame,
    ChooseLength,
    ChooseOpponent,
    ChooseSide,
    Keeping,
    Press,
    ReviewGame,
    Study,
)
from ttt.ui.bot.model import Model
from ttt.ui.bot.runs import BotGame, Trial
from ttt.ui.parts import names
from ttt.ui.parts.board import board
from ttt.ui.parts.board_input import move_field
from ttt.ui.parts.widgets import button, flag, menu, status_line
from ttt.ui.running import games


def view(model: Model) -> list[Element]:
    position, run = model.position, model.run
    headline, detail, unseen = words.status(model)
    if model.input.remark and run and run.code != model.code and not run.position:
        headline = "Ready"  # The result of other code must not head the remark.
    detail = model.input.remark or detail
    if not words.why_not(model):
        detail = names.with_direction(position, detail)
    is_game = bool(run and isinstance(run.activity, BotGame))
    versions = tuple((name, source.name) for name, source in model.versions.items())
    return [
        lesson_view.task(model.lesson),
        lesson_view.case(model),
        lesson_view.marking(model),
        _examples(None if model.is_unsaved else model.saved.name, is_hidden=bool(model.lesson)),
        _offer(model),
        element("p", words.unsaved_mark(model), id="bot-unsaved", hidden=not model.is_unsaved),
        element("p.note", words.keeping(model), id="bot-notice", aria_live="polite"),
        _rescues(model),
        element("div", id="bot-choices", hidden=True)
        if model.lesson
        else _choices(model.rules, model.side, model.opponent, model.games, versions),
        _buttons(is_lesson=bool(model.lesson), is_running=bool(model.running)),
        status_line(
            position.rules,
            headline,
            detail,
            unseen,
            model.input.is_repeat,
            id="bot-status",
            data_thinking=bool(run and run.progress == "running"),
            data_failed=bool(run and run.failure),
        ),
        _board(model, position)
        if run and run.position
        else element("div", id="bot-board", hidden=True),
        _onward(model),
        element(
            "div.stack", *move_field(position.rules, "bot-"), id="bot-typing", hidden=not is_game
        ),
        element("p", position.rules.aim, id="bot-rule", hidden=True),  # It describes the board.
        element(
            "div",
            element("pre", *(element("span", piece) for piece in (run.log if run else ()))),
            id="bot-log",
            role="log",
            aria_label="What your bot prints",
            tabindex=0,
        ),
        results.result(model),
        results.history(model),
    ]


def _rescues(model: Model) -> Element:
    buttons = []
    if model.save and model.save.how == "abandoned":
        buttons.append(button("Download it instead", Keeping.DOWNLOAD))
    if model.replaced:
        buttons.append(button("Bring back the code that was replaced", Keeping.BRING_BACK))
    return element("div.buttons", *buttons, id="bot-rescues", hidden=not buttons)


@lru_cache(maxsize=2)
def _examples(on_show: str | None, *, is_hidden: bool) -> Element:
    buttons = (
        button(label, ChooseExample(name), aria_pressed=flag(label == on_show) or "false")
        for name, label in EXAMPLES.items()
    )
    return element(
        "div.buttons",
        *buttons,
        id="bot-examples",
        role="group",
        aria_label="Examples",
        hidden=is_hidden,
    )


def _offer(model: Model) -> Element:
    if not model.offered:
        return element("div", id="bot-offer", hidden=True)
    question = f"Replace your code with “{model.offered.name}”? {words.unsaved_warning(model)}"
    return element(
        "div.card.stack",
        element("p", question.strip(), id="bot-question"),
        element(
            "div.buttons",
            button("Keep my code", Keeping.KEEP, id="bot-keep", aria_describedby="bot-question"),
            button("Replace it", Keeping.REPLACE),
        ),
        id="bot-offer",
    )


@lru_cache(maxsize=2)
def _choices(
    rules: Rules, side: Mark, opponent: str, length: int, versions: tuple[tuple[str, str], ...]
) -> Element:
    titles = {name: game.title for name, game in GAMES.items()}
    titles[rules.name] = rules.entry.title
    lengths = {str(count): f"{count} games" for count in advice.LENGTHS}
    opponents = words.opponents(rules) | dict(versions)
    return element(
        "div",
        menu("bot-game", "Game", ChooseGame, titles, rules.name),
        menu("bot-side", "Play as", ChooseSide, names.seats(rules), side),
        menu("bot-opponent", "Opponent", ChooseOpponent, opponents, opponent),
        menu("bot-length", "Match", ChooseLength, lengths, str(length)),
        id="bot-choices",
    )


@lru_cache(maxsize=2)
def _buttons(*, is_lesson: bool, is_running: bool) -> Element:
    for_a_bot = (
        button("Grade", Press.GRADE, data_primary=True),
        button("Play it", Press.PLAY_IT),
        button("Run a match", Press.RUN_MATCH),
    )
    for_a_lesson = (
        button("Check", Study.CHECK, data_primary=True),
        button("Start again", Study.START_AGAIN),
    )
    return element(
        "div",
        button("Code", Keeping.TO_CODE),
        *(for_a_lesson if is_lesson else for_a_bot),
        button("Stop", Press.STOP, enabled=is_running),
        id="bot-buttons",
        data_running=is_running,
    )


def _board(model: Model, position: Position) -> Element:
    return board(
        position,
        model.input,
        is_others_turn=bool(words.why_not(model)),
        notes=[],
        labels={},
        ending=None,
        prefix="bot-",
    )


def _onward(model: Model) -> Element:
    """Return what follows from the board: another trial of it, or the review of its game."""
    activity, end = model.aside and model.aside.activity, model.position
    content = None
    if isinstance(activity, Trial):
        content = element("div.buttons", button("Try this position again", Press.ASK_AGAIN))
    elif isinstance(activity, BotGame) and end.outcome:
        action = ReviewGame(results.OWN_GAME)
        link = games.link(end, Position(end.rules), "Review this game", action, "drawn")
        content = element("ul.game-list", link)
    return element("div", content, id="bot-onward", hidden=not content)
