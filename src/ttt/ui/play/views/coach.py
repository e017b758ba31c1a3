"""The coach's panel: its buttons and switches, and the move list."""

from functools import lru_cache

from ttt.game import art
from ttt.game.notation import move_name
from ttt.game.position import Mark, other
from ttt.game.rules import Rules, Square
from ttt.markup import Element, drawing, element
from ttt.ui.parts import names
from ttt.ui.parts.widgets import button, flag, link_box, switch
from ttt.ui.play.actions import Ask, LookAt, ShowNumbers, ShowValues, Study
from ttt.ui.play.choices import FRIENDS
from ttt.ui.play.model import Model


def coach(model: Model) -> Element:
    has_stones = art.style_of(model.pairing.rules) == "stones"
    can_redo = not model.is_guarded and model.redo_target is not None
    can_review = model.is_whole and model.game_end.ply > 0
    is_friend = model.pairing.opponent in FRIENDS
    is_open = flag(model.is_reviewing) or "false"
    return element(
        "div.stack",
        element(
            "div.buttons",
            button("Review", Study.REVIEW, enabled=can_review, aria_expanded=is_open),
            button("Why did it play there?", Ask.WHY, enabled=model.shown > 0, hidden=is_friend),
        ),
        element(
            "div.switches",
            switch("Move values", ShowValues, model.shows_values),
            switch("Move numbers", ShowNumbers, model.shows_numbers, hidden=not has_stones),
        ),
        _games_from_here(model),
        _review(model),
        _move_list(model),
        element(
            "div.buttons",
            button("Play on from here", Ask.PLAY_ON, hidden=model.is_latest or model.is_studying),
            button("Redo", Ask.REDO, enabled=can_redo),
            button("Copy link", Ask.COPY_LINK),
        ),
        link_box("link-text", model.moment.link),
        id="coach",
    )


def _games_from_here(model: Model) -> Element:
    games, rules = model.moment.games, model.pairing.rules
    if not (model.shows_values and games):
        return element("div.stack", hidden=True)
    (x_wins, o_wins, draws), (x, o) = games, names.sides(rules)
    bars, left = [], 0.0
    for name, count in ((x, x_wins), ("draw", draws), (o, o_wins)):
        width = 300 * count / sum(games)
        bars.append(
            element("rect", x=f"{left:.1f}", width=f"{width:.1f}", height=12, data_tint=name)
        )
        left += width
    summary = (
        f"Possible games from here: {sum(games):,}. "
        f"{x} wins {x_wins:,}, draws {draws:,}, {o} wins {o_wins:,}."
    )
    bar = drawing("split", 300, 12, *bars)
    return element("div.stack", bar, element("p.note", *names.coloured(rules, summary), id="split"))


def _move_list(model: Model) -> Element:
    rules, squares = model.pairing.rules, model.turns[-1].position.history
    opener = model.turns[0].position.turn
    items = (
        _move(rules, number, opener if number % 2 else other(opener), at, number == model.shown)
        for number, at in enumerate((None, *squares))
    )
    return element("div.moves", element("ol", *items, aria_label="Moves"), hidden=not squares)


@lru_cache(maxsize=512)
def _move(rules: Rules, number: int, mark: Mark, square: Square | None, is_shown: bool) -> Element:
    current = "step" if is_shown else None
    if square is None:
        return element("li", button("Start", LookAt(0), aria_current=current))
    side, words = names.side(rules, mark), names.move(rules, square)
    chip = button(
        move_name(rules, square) if rules.gravity else words,
        LookAt(number),
        aria_label=f"{number}. {side} {words}",
        aria_current=current,
        data_side=side,
    )
    return element("li", chip)


def _review(model: Model) -> Element:
    if not model.review:
        return element("div", hidden=True)
    from ttt.ui.play.views.review import panel

    return panel(model.review, (model.aside or model).shown)
