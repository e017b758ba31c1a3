"""The coach's panel: its buttons and switches, and the move list."""

from ttt.ui.parts import art, places
from ttt.ui.parts.markup import Element, button, drawing, element, flag, link_box, switch
from ttt.ui.play.actions import Ask, LookAt, ShowNumbers, ShowValues, Study
from ttt.ui.play.choices import HUMAN
from ttt.ui.play.model import Model


def coach(model: Model) -> Element:
    has_stones = art.style_of(model.pairing.rules) == "stones"
    is_free = not model.is_guarded
    is_playable = not (model.position.outcome or model.is_computers_turn)
    return element(
        "div.stack",
        element(
            "div.buttons",
            button("Undo", Ask.UNDO, enabled=is_free and model.undo_target is not None),
            button("Redo", Ask.REDO, enabled=is_free and model.redo_target is not None),
            button("Hint", Ask.HINT, enabled=is_playable),
        ),
        element(
            "div.buttons",
            button("Why did it play there?", Ask.WHY),
            hidden=model.pairing.opponent == HUMAN,
        ),
        switch("Move values", ShowValues, model.shows_values),
        _games_from_here(model),
        switch("Move numbers", ShowNumbers, model.shows_numbers, hidden=not has_stones),
        _move_list(model),
        element(
            "div.buttons",
            button(
                "Review",
                Study.REVIEW,
                enabled=model.game_end.ply > 0,
                aria_expanded=flag(model.is_reviewing) or "false",
            ),
            button("Copy link", Ask.COPY_LINK),
        ),
        link_box("link-text", model.moment.link),
        _review(model),
        id="coach",
    )


def _games_from_here(model: Model) -> Element:
    games = model.moment.games
    if not (model.shows_values and games):
        return element("div.stack", hidden=True)
    x_wins, o_wins, draws = games
    bars, left = [], 0.0
    for name, count in (("x", x_wins), ("draw", draws), ("o", o_wins)):
        width = 300 * count / sum(games)
        bars.append(element(f"rect.{name}", x=f"{left:.1f}", width=f"{width:.1f}", height=12))
        left += width
    summary = (
        f"Possible games from here: {sum(games):,}. "
        f"X wins {x_wins:,}, draws {draws:,}, O wins {o_wins:,}."
    )
    bar = drawing("split", 300, 12, *bars)
    return element("div.stack", bar, element("p.note", summary, id="split"))


def _move_list(model: Model) -> Element:
    items = []
    for index, (position, _) in enumerate(model.turns):
        label = f"{index}. {places.last_move(position).replace(' at ', ' ')}" if index else "Start"
        current = "step" if index == model.shown else None
        items.append(element("li", button(label, LookAt(index), aria_current=current)))
    return element(
        "div.stack",
        element("ol.moves", *items, aria_label="Moves"),
        element(
            "div.buttons",
            button("Play on from here", Ask.PLAY_ON),
            hidden=model.is_latest or model.is_studying,
        ),
        hidden=len(model.turns) == 1,
    )


def _review(model: Model) -> Element:
    if not model.review:
        return element("div", hidden=True)
    from ttt.ui.play.views.review import panel

    return panel(model.review, (model.aside or model).shown)
