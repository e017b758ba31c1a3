"""`view(model)`: every region of the screen but the editor, which keeps its own DOM."""

from collections import Counter
from functools import lru_cache

from ttt.game.catalogue import GAMES
from ttt.game.position import Mark, Position
from ttt.game.rules import Rules
from ttt.markup import Element, element
from ttt.ui.bot import words
from ttt.ui.bot.actions import (
    EXAMPLES,
    ChooseExample,
    ChooseGame,
    ChooseLength,
    ChooseOpponent,
    ChooseSide,
    Press,
)
from ttt.ui.bot.model import BotGame, Match, Model
from ttt.ui.parts import names
from ttt.ui.parts.board import board
from ttt.ui.parts.board_input import move_field
from ttt.ui.parts.runs import Failed
from ttt.ui.parts.screen import write_link
from ttt.ui.parts.widgets import button, flag, menu, status_line

_LENGTHS = (10, 20, 100)
_RESULTS = {"won": ("Won", "wins"), "drawn": ("Drawn", "draws"), "lost": ("Lost", "losses")}


def view(model: Model) -> list[Element]:
    position, run = model.position, model.run
    headline, detail, unseen = words.status(model)
    detail = model.input.remark or detail
    if not words.why_not(model):
        detail = names.with_direction(position, detail)
    is_game = bool(run and isinstance(run.activity, BotGame))
    match = run.activity if run and isinstance(run.activity, Match) else None
    has_failed = bool(run and isinstance(run.progress, Failed))
    has_board = is_game or bool(run and isinstance(run.progress, Failed) and run.progress.moves)
    return [
        _examples(None if model.is_unsaved else model.saved.name),
        _offer(model),
        element("p", words.unsaved_mark(model), id="bot-unsaved", hidden=not model.is_unsaved),
        element("p.note", words.keeping(model), id="bot-notice", aria_live="polite"),
        _rescues(model),
        _controls(model.rules, model.side, model.opponent, model.games, model.is_running),
        status_line(
            position.rules,
            headline,
            detail,
            unseen,
            model.input.is_repeat,
            id="bot-status",
            data_thinking=model.is_running,
            data_failed=has_failed,
        ),
        _board(model, position) if has_board else element("div", id="bot-board", hidden=True),
        element(
            "div.stack", *move_field(position.rules, "bot-"), id="bot-typing", hidden=not is_game
        ),
        element("p", position.rules.aim, id="bot-rule", hidden=True),  # describes the board
        _tally(match if match and (match.played or not has_failed) else None),
        _games(model),
        element(
            "div",
            element("pre", *(element("span", piece) for piece in (run.log if run else ()))),
            id="bot-log",
            role="log",
            aria_label="What your bot prints",
            tabindex=0,
        ),
    ]


def _rescues(model: Model) -> Element:
    buttons = []
    if model.save and model.save.how == "abandoned":
        buttons.append(button("Download it instead", Press.DOWNLOAD))
    if model.replaced:
        buttons.append(button("Bring back the code that was replaced", Press.BRING_BACK))
    return element("div.buttons", *buttons, id="bot-rescues", hidden=not buttons)


@lru_cache(maxsize=2)
def _examples(on_show: str | None) -> Element:
    buttons = (
        button(label, ChooseExample(name), aria_pressed=flag(label == on_show) or "false")
        for name, label in EXAMPLES.items()
    )
    return element("div.buttons", *buttons, id="bot-examples", role="group", aria_label="Examples")


def _offer(model: Model) -> Element:
    if not model.offered:
        return element("div", id="bot-offer", hidden=True)
    question = f"Replace your code with “{model.offered.name}”? {words.unsaved_warning(model)}"
    return element(
        "div.card.stack",
        element("p", question.strip(), id="bot-question"),
        element(
            "div.buttons",
            button("Keep my code", Press.KEEP, id="bot-keep", aria_describedby="bot-question"),
            button("Replace it", Press.REPLACE),
        ),
        id="bot-offer",
    )


@lru_cache(maxsize=2)
def _controls(rules: Rules, side: Mark, opponent: str, games: int, is_running: bool) -> Element:
    """Each button follows its own choices."""
    titles = {name: game.title for name, game in GAMES.items()}
    titles[rules.name] = rules.entry.title
    lengths = {str(count): f"{count} games" for count in _LENGTHS}
    return element(
        "div",
        menu("bot-game", "Game", ChooseGame, titles, rules.name),
        menu("bot-side", "Play as", ChooseSide, names.seats(rules), side),
        button("Play it", Press.PLAY_IT, data_primary=True),
        menu("bot-opponent", "Opponent", ChooseOpponent, words.opponents(rules), opponent),
        menu("bot-length", "Match", ChooseLength, lengths, str(games)),
        button("Run a match", Press.RUN_MATCH, data_primary=True),
        button("Stop", Press.STOP, enabled=is_running),
        id="bot-buttons",
        data_running=is_running,
    )


def _board(model: Model, position: Position) -> Element:
    return board(
        position,
        model.input,
        is_others_turn=bool(words.why_not(model)),
        notes=(),
        labels={},
        ending=None,
        prefix="bot-",
    )


def _tally(match: Match | None) -> Element:
    counts = Counter(game.result for game in (match.played if match else ()))
    figures = (
        element("div", element("dt", label), element("dd", str(counts[result]), data_match=hook))
        for result, (label, hook) in _RESULTS.items()
    )
    note = element("p.note", words.tally(match) if match else "")
    return element("div", element("dl.score", *figures), note, id="bot-tally", hidden=not match)


def _games(model: Model) -> Element:
    """Each finished one, as a link to its review."""
    run, links = model.run, []
    if run and isinstance(run.activity, Match):
        for number, game in enumerate(run.activity.played, 1):
            side = names.side(run.rules, "OX"[number % 2])
            label = f"{number}. {_RESULTS[game.result][0]} as {side}"
            links.append(_review(run.rules, game.moves, label, game.result))
    elif run and model.position.outcome:
        links.append(_review(run.rules, str(model.position), "Review this game", "drawn"))
    return element("ol", *links, id="bot-games", aria_label="Games to review", hidden=not links)


@lru_cache(maxsize=128)
def _review(rules: Rules, moves: str, label: str, result: str) -> Element:
    link = write_link(game=rules.name, moves=moves, opponent="human", review="on")
    return element("li", element("a", label, href=f"#{link}", data_result=result))
