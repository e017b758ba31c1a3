"""The analysis board's controls, which stand right under the board and its status."""

from ttt.markup import Element, element
from ttt.ui.parts.widgets import button
from ttt.ui.play.actions import Ask, LookAt, Study
from ttt.ui.play.model import Model
from ttt.ui.play.studying import proof_on_offer


def stepper(model: Model) -> Element:
    if not (model.is_reviewing or model.aside or model.is_studying):
        return element("div.stepper", id="stepper", hidden=True)
    has_next = not model.is_latest or bool(model.line and not model.position.outcome)
    review = model.review
    is_working = model.is_reviewing and not (review and review.is_done)
    done = f"{review.progress:.2f}" if review else 0
    return element(
        "div.stepper",
        button("Previous", Study.PREVIOUS, enabled=model.shown > 0, id="previous"),
        element(
            "div",
            element("span", _count(model)),
            element("progress", value=done, aria_label="Review") if is_working else None,
        ),
        button("Next", Study.NEXT, enabled=has_next, id="next", data_primary=bool(model.line)),
        id="stepper",
    )


def _count(model: Model) -> str:
    if model.aside:
        return "Winning line" if model.line else "Trying moves"
    return f"{model.shown} of {len(model.turns) - 1}"


def offers(model: Model) -> Element:
    """The review's answer, what can be done next, and the key to the move values."""
    summary: tuple[Element, ...] = ()
    key = None
    buttons = [button("Show me", Study.SHOW_ME)] if proof_on_offer(model) else []
    if model.aside:
        buttons.append(button("Back to the game", Study.BACK_TO_GAME))
    elif model.is_reviewing:
        if not model.is_latest:
            buttons.append(button("Try again from here", Ask.PLAY_ON))
        else:
            summary = _summary(model)
            if (ply := model.turning_point) is not None:
                buttons.insert(0, button(f"See move {ply + 1}", LookAt(ply), data_primary=True))
        buttons.append(button("Close review", Study.CLOSE_REVIEW))
    if model.shows_values and not model.position.outcome:
        from ttt.ui.play.views import values

        key = values.key(model)
    return element(
        "div.offers",
        element("p", *summary, id="review-summary", aria_live="polite", aria_atomic="true"),
        element("div.buttons", *buttons, hidden=not buttons),
        key,
        id="offers",
    )


def _summary(model: Model) -> tuple[Element, ...]:
    if not (model.review and model.review.is_done):
        return (element("strong", "Going over the moves…"),)
    from ttt.ui.play.views import review

    return review.summary(model.review)
