"""`view(model)`: every region of the puzzles screen, each with an `id`."""

from functools import lru_cache

from ttt.game.catalogue import GAMES
from ttt.game.notation import capital
from ttt.game.rules import Square
from ttt.markup import Element, element
from ttt.puzzles.catalogue import GRADES
from ttt.ui.parts.actions import written
from ttt.ui.parts.board import Note, board, numbered
from ttt.ui.parts.board_input import typing, unsent_link
from ttt.ui.parts.widgets import button, menu, rule_line, status_line
from ttt.ui.puzzles import words
from ttt.ui.puzzles.model import ANY, Filter, Model, chosen
from ttt.ui.puzzles.update import ChooseGame, ChooseGrade, ChooseIdea, Press
from ttt.ui.puzzles.words import IDEAS


def view(model: Model) -> list[Element]:
    position, moment = model.position, model.moment
    ending = "win" if model.has_result else None
    onward = element("a", "Play it out", href=f"#{model.game_link}", **written(Press.PLAY_IT_OUT))
    return [
        element("h2", words.caption(model), id="puzzle-caption"),
        _board(model, ending),
        status_line(
            position.rules,
            words.headline(model),
            words.detail(model),
            words.narration(model),
            model.input.is_repeat,
            id="puzzle-status",
            data_thinking=moment.phase == "judging",
            data_ending=ending,
            data_confetti=model.has_result and moment.is_fresh,
        ),
        rule_line(position.rules, has_moved=position != model.start, id="puzzle-rule"),
        element("p", onward, id="puzzle-onward"),
        _buttons(model),
        unsent_link(model.input, "puzzle-"),
        *typing(position.rules, "puzzle-"),
        _more(model),
    ]


def _board(model: Model, ending: str | None) -> Element:
    moment = model.moment
    notes: list[tuple[Square, Note]] = []
    if moment.hints > 1:
        notes.append((model.turns[-1].key, "suggested"))
    is_solution = moment.phase in ("showing", "shown")
    return board(
        model.position,
        model.input,
        is_others_turn=moment.phase in ("judging", "showing"),
        notes=notes,
        labels=numbered(model.position, model.start.ply) if is_solution else {},
        ending=ending,
        prefix="puzzle-",
    )


def _buttons(model: Model) -> Element:
    phase = model.moment.phase
    can_undo, is_over = phase != "solving" or len(model.turns) > 1, phase in ("solved", "shown")
    return element(
        "div.at-hand",
        button("Undo", Press.UNDO, icon="undo", enabled=can_undo, data_primary=phase == "wrong"),
        button("Hint", Press.HINT, icon="hint", enabled=phase == "solving"),
        button("Share result", Press.SHARE_RESULT, icon="share")
        if model.has_result
        else button("Show solution", Press.SHOW_SOLUTION, icon="eye"),
        button("Next puzzle", Press.NEXT_PUZZLE, icon="onward", data_primary=is_over),
        id="puzzle-buttons",
    )


def _more(model: Model) -> Element:
    solved, pool = model.solved, chosen(model.choice)
    left = sum(each.id not in solved for each in pool)
    return element(
        "div.stack",
        _choices(model.choice),
        element(
            "p",
            element("span", "Solved this visit: "),
            element("strong", str(len(solved)), id="puzzle-count"),
            element("span.note", f" · {left or 'none'} to go"),
        ),
        element(
            "div.buttons",
            button("Today's puzzle", Press.TODAY),
            button("Copy link", Press.COPY_LINK),
        ),
        id="puzzle-more",
    )


@lru_cache(maxsize=2)
def _choices(choice: Filter) -> Element:
    """No grade or idea is on offer that the other choices rule out."""
    games = {each.game for each in chosen(Filter())}
    kinds = {each.grade for each in chosen(choice._replace(grade=ANY))}
    kinds |= {each.idea for each in chosen(choice._replace(idea=ANY))}
    menus: tuple[tuple[str, str, type, dict[str, str]], ...] = (
        ("game", "Game", ChooseGame, {at: GAMES[at].title for at in GAMES if at in games}),
        ("grade", "Difficulty", ChooseGrade, {at: capital(at) for at in GRADES if at in kinds}),
        ("idea", "Idea", ChooseIdea, {at: to.label for at, to in IDEAS.items() if at in kinds}),
    )
    return element(
        "div.choices",
        *(
            menu(f"puzzle-{name}", label, action, {ANY: "Any", **options}, getattr(choice, name))
            for name, label, action, options in menus
        ),
    )
