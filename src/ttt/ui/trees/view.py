"""The regions of an exercise."""

from ttt.markup import Element, element
from ttt.ui.diagrams.numbers import GUTTER, row_labels
from ttt.ui.parts.actions import written
from ttt.ui.parts.widgets import button, link_box, select, switch, tab
from ttt.ui.trees import update, words
from ttt.ui.trees.model import SHAPES, Exercise
from ttt.ui.trees.update import ChooseSearch, Predict, Press, SavePicture

_PHONE = 330  # A wider tree scrolls on a phone, so its rows' labels are held at the edge.


def view(model: Exercise) -> list[Element]:
    scroller = {"role": "group", "aria_label": "The tree"}
    said = words.sentence(model)
    return [
        _choices(model),
        element("p", said, id="trees-sentence", aria_live="polite", data_verdict=model.verdict),
        element("div", _tree(model), id="trees-tree", tabindex=0, **scroller),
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
        element(
            "div.buttons",
            button("Without answers", SavePicture("blank")),
            button("This step", SavePicture("step")),
            button("With answers", SavePicture("answers"), hidden=model.hides_answers),
            id="trees-pictures",
            role="group",
            aria_labelledby="trees-saving",
        ),
    ]


def _tree(model: Exercise) -> Element:
    picture, held = update.on_show(model), None
    if int(picture.attributes["width"]) > _PHONE:
        labels = row_labels(model.work, {} if model.is_predicting else model.work.at(model.step))
        size = {"width": str(GUTTER), "height": picture.attributes["height"]}
        held = element("svg.held", *labels, **size, aria_hidden="true")
    return element("div", picture, held)


def _choices(model: Exercise) -> Element:
    tabs = (
        tab("Minimax", "tries all", ChooseSearch("minimax"), is_chosen=not model.prunes),
        tab("Alpha-beta", "prunes", ChooseSearch("alpha-beta"), is_chosen=model.prunes),
    )
    return element(
        "div",
        element("div.tabs", *tabs, role="group", aria_label="Algorithm"),
        switch("Predict", update.SetPredicting, model.is_predicting),
        id="trees-choices",
    )


def _question(model: Exercise) -> Element:
    question = model.question
    asked = words.asked(model.work, question) if question else "Step on to the next question."
    options = question.options if question else ()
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
        *(button(option, Predict(option), data_key=model.step) for option in options),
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
    text = str(model.tree)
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
    copy = element(
        "button",
        "Copy link",
        type="button",
        id="trees-copy",
        data_sends_form=True,
        **written(update.CopyLink),
    )
    roots = {"X": "MAX is at the top", "O": "MIN is at the top"}
    ties = {"ties": "Cut if α ≥ β", "strict": "Cut only if α > β"}
    rule = "strict" if model.is_strict else "ties"
    return element(
        "div.stack",
        element("form.entry", field, element("button", "Set"), copy, **written(update.TypedTree)),
        element("p.error", model.error, id="trees-error", aria_live="assertive"),
        _flat(model),
        element(
            "div.buttons",
            select(update.ChooseRoot, roots, model.tree.turn, aria_label="The top"),
            select(update.ChooseTies, ties, rule, aria_label="Ties"),
        ),
        element(
            "div.buttons",
            select(update.ChooseShape, shapes, model.shape, aria_label="Size of a random tree"),
            button("Random tree", Press.RANDOM_TREE),
        ),
        id="trees-own",
    )


def _flat(model: Exercise) -> Element:
    *some, count = update.branchings(model.flat) if model.flat else [0]
    choices = [button(str(each), update.Group(each)) for each in some]
    return element(
        "div.toolbar",
        element("p", f"Those are {count} leaves. How many children has a node?", tabindex=-1),
        *choices,
        button(f"All {count}", update.Group(count)),
        id="trees-flat",
        hidden=not count,
    )
