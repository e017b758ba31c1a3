"""The coach's panel: its buttons, the key to the move values, and the move list."""

from ttt.ui.parts import places
from ttt.ui.parts.markup import Element, button, drawing, element, flag, link_box, switch
from ttt.ui.play.actions import Ask, LookAt, PlayFrom, ShowValues
from ttt.ui.play.choices import HUMAN
from ttt.ui.play.model import Model


def coach(model: Model) -> Element:
    is_playable = not (model.position.outcome or model.is_computers_turn)
    return element(
        "div.stack",
        element(
            "div.buttons",
            button("Undo", Ask.UNDO, enabled=model.undo_target is not None),
            button("Redo", Ask.REDO, enabled=model.redo_target is not None),
            button("Hint", Ask.HINT, enabled=is_playable),
        ),
        element(
            "div.buttons",
            button("Why did it play there?", Ask.WHY),
            hidden=model.pairing.opponent == HUMAN,
        ),
        switch("Move values", ShowValues, model.shows_values),
        element("div.stack", *_value_key(model), hidden=not model.shows_values),
        _move_list(model),
        element(
            "div.buttons",
            button(
                "Review",
                Ask.REVIEW,
                enabled=len(model.turns) > 1,
                aria_expanded=flag(model.wants_review) or "false",
            ),
            button("Copy link", Ask.COPY_LINK),
        ),
        link_box("link-text", model.moment.link),
        _review(model),
        id="coach",
    )


def _value_key(model: Model) -> list[Element]:
    text = (
        "Each square shows how the game ends if you play there and nobody slips. "
        "“In 3” counts both sides' moves."
    )
    if not model.position.rules.can_be_surveyed:
        text += " A figure with a question mark is only an estimate of your chances, in percent."
    parts = [element("p.note", text)]
    if games := model.moment.games:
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
        parts += [drawing("split", 300, 12, *bars), element("p.note", summary, id="split")]
    return parts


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
            button("Play on from here", PlayFrom(model.shown)),
            hidden=model.is_latest,
        ),
        hidden=len(model.turns) == 1,
    )


def _review(model: Model) -> Element:
    if not model.wants_review:
        return element("div", hidden=True)
    from ttt.ui.play.views.review import review

    return review(model)
