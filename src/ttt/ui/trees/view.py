"""The regions of an exercise."""

from ttt.markup import Element, element
from ttt.textbook.number_tree import write
from ttt.ui.parts.actions import written
from ttt.ui.parts.widgets import button, link_box, select, switch, tab
from ttt.ui.trees import words
from ttt.ui.trees.drawing import picture
from ttt.ui.trees.model import SHAPES, Exercise
from ttt.ui.trees.update import (
    ChooseSearch,
    ChooseShape,
    Predict,
    Press,
    SetPredicting,
    TypedTree,
)


def view(model: Exercise) -> list[Element]:
    scroller = {"role": "group", "aria_label": "The tree"}
    said = words.sentence(model)
    return [
        _choices(model),
        element("p", said, id="trees-sentence", aria_live="polite", data_verdict=model.verdict),
        element("div", picture(model, model.step), id="trees-tree", tabindex=0, **scroller),
        element("ul.unseen", *(element("li", at) for at in words.outline(model)), id="trees-list"),
        _question(model),
        _controls(model),
        _own_tree(model),
        element(
            "div",
            element("p.note", model.remark, aria_live="polite"),
            link_box("trees-link-text", model.unsent_link) if model.unsent_link else None,
            id="trees-messages",
        ),
    ]


def _choices(model: Exercise) -> Element:
    tabs = (
        tab("Minimax", "tries all", ChooseSearch("minimax"), is_chosen=not model.prunes),
        tab("Alpha-beta", "prunes", ChooseSearch("alpha-beta"), is_chosen=model.prunes),
    )
    return element(
        "div",
        element("div.tabs", *tabs, role="group", aria_label="Algorithm"),
        switch("Predict", SetPredicting, model.is_predicting),
        id="trees-choices",
    )


def _question(model: Exercise) -> Element:
    question = model.question
    asked = words.asked(model, question) if question else "Step on to the next question."
    is_over = model.step == model.last
    return element(
        "div.toolbar",
        # A new element for each question, so that the focus arrives and it is read out.
        element(
            "p",
            "Restart to try again." if is_over else asked,
            id="trees-asked",
            tabindex=-1,
            data_key=model.step,
        ),
        *(button(option, Predict(option)) for option in (question.options if question else ())),
        id="trees-question",
        data_asking=bool(question),
        hidden=not model.is_predicting,
    )


def _controls(model: Exercise) -> Element:
    can_step = model.step < model.last and not model.question
    return element(
        "div.toolbar",
        button("Back", Press.BACK, enabled=model.step > 0),
        button("Step", Press.STEP, enabled=can_step, data_primary=True, id="trees-step"),
        button(
            "Next question" if model.is_predicting else "To the end", Press.RUSH, enabled=can_step
        ),
        button("Restart", Press.RESTART),
        element("p.note", f"Step {model.step + 1}", id="trees-count"),
        id="trees-controls",
    )


def _own_tree(model: Exercise) -> Element:
    text = write(model.tree)
    field = element(
        "input",
        type="text",
        value=text,
        data_key=text,  # another tree replaces what was typed, and a refusal does not
        aria_label="Tree",
        aria_describedby="trees-error",
        autocomplete="off",
        spellcheck="false",
        enterkeyhint="go",
    )
    shapes = {name: f"{b**d} leaves, {b} a node" for name, (b, d) in SHAPES.items()}
    return element(
        "div.stack",
        element("form.entry", field, element("button", "Set"), **written(TypedTree)),
        element("p.error", model.error, id="trees-error", aria_live="assertive"),
        element(
            "div.buttons",
            select(ChooseShape, shapes, model.shape, aria_label="Size of a random tree"),
            button("Random tree", Press.RANDOM_TREE),
        ),
        id="trees-own",
    )
