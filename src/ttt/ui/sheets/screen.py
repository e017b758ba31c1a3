"""The worksheets as the shell sees them, and their link: `sheets=30&seed=5`."""

from enum import Enum, auto
from functools import partial
from itertools import starmap
from typing import NamedTuple, TypeAlias, assert_never

from ttt.game.errors import NotationError, quote
from ttt.game.notation import capital, count_of
from ttt.game.readers.links import Link
from ttt.markup import Element, element
from ttt.meter import Search
from ttt.textbook.number_tree import NumberTree
from ttt.ui.parts.actions import message
from ttt.ui.parts.effects import Focus, Print, Share, Shared
from ttt.ui.parts.jobs import Jobs, Tools, Work, reporting
from ttt.ui.parts.screen import Change, Screen
from ttt.ui.parts.widgets import button, link_box, menu
from ttt.ui.sheets import paper
from ttt.ui.sheets.trees import CUT_LEAVES, LEVELS, MOST_SHEETS, Terms, branching_and_depth, trees


class Model(NamedTuple):
    terms: Terms = Terms()
    made: tuple[NumberTree, ...] = ()
    shared: Shared | None = None

    @property
    def is_ready(self) -> bool:
        return len(self.made) == self.terms.sheets


class Press(Enum):
    PRINT = auto()
    ANOTHER_SET = auto()
    COPY_LINK = auto()


@message
class ChooseCount:
    count: int


@message
class ChooseShape:
    shape: str


@message
class ChooseLevel:
    level: str


@message
class Made:
    trees: tuple[NumberTree, ...]


Action: TypeAlias = Press | ChooseCount | ChooseShape | ChooseLevel
Event: TypeAlias = Action | Made | Shared


def link_to(terms: Terms) -> str:
    return "sheets={}&seed={}&shape={}&level={}".format(*terms)


def from_link(link: Link, last: Model) -> Model:
    link.check_keys("sheets", "seed", "shape", "level")
    usual = Terms()
    count, seed = link.fields["sheets"] or str(usual.sheets), link.fields.get("seed", "1")
    if not (count.isdecimal() and len(count) < 9 and 1 <= int(count) <= MOST_SHEETS):
        raise NotationError(f"sheets must be from 1 to {MOST_SHEETS}, not {quote(count)}")
    if not (seed.isdecimal() and len(seed) < 19):
        raise NotationError(f"seed must be a whole number, not {quote(seed)}")
    shape = link.choice("shape", CUT_LEAVES, usual.shape)
    return Model(Terms(int(count), int(seed), shape, link.choice("level", LEVELS, usual.level)))


def update(model: Model, event: Event) -> Change[Model]:
    terms = model.terms
    match event:
        case ChooseCount(count):
            return Model(terms._replace(sheets=count)), []
        case ChooseShape(shape):
            return Model(terms._replace(shape=shape)), []
        case ChooseLevel(level):
            return Model(terms._replace(level=level)), []
        case Press.ANOTHER_SET:
            return Model(terms._replace(seed=terms.seed + 1)), []
        case Press.PRINT:
            return model, [Print()] if model.is_ready else []
        case Press.COPY_LINK:
            return model, [Share(link_to(terms))]
        case Shared(how=how):
            return model._replace(shared=event), [] if how == "copied" else [Focus("#sheets-link")]
        case Made(made):
            return model._replace(made=made), []
        case _:
            assert_never(event)


def wanted(model: Model) -> Jobs[Event]:
    return {} if model.is_ready else {model.terms: partial(_make, model.terms)}


def _make(terms: Terms, tools: Tools) -> Work[Event]:
    """Find the trees, and draw each one here, so that the view finds it done."""
    made: list[NumberTree] = []

    def making() -> Search[None]:
        for tree in trees(terms):
            yield None
            if tree:
                paper.sheet(len(made) + 1, tree, _name(terms))
                yield None
                paper.key(len(made) + 1, tree)
                made.append(tree)
            if len(made) == terms.sheets:
                return

    yield from reporting(making(), tools, lambda: Made(tuple(made)))


_SHAPES = {
    shape: f"{branching**depth} leaves, {branching} a node"
    for shape in CUT_LEAVES
    for branching, depth in [branching_and_depth(shape)]
}


def _name(terms: Terms) -> str:
    return f"Set {terms.seed}: {_SHAPES[terms.shape]}, {terms.level}"


def view(model: Model) -> list[Element]:
    terms, shared, numbered = model.terms, model.shared, list(enumerate(model.made, 1))
    counts = {str(count): str(count) for count in range(1, MOST_SHEETS + 1)}
    status = "Making the sheets…"
    if model.is_ready:
        cut = "1 leaf is" if terms.cut_leaves == 1 else f"{terms.cut_leaves} leaves are"
        status = f"{count_of(terms.sheets, 'sheet')} and the key. On each sheet, {cut} cut."
    is_unsent = shared and shared.how != "copied"
    return [
        element(
            "div",
            menu("sheets-count", "Sheets", ChooseCount, counts, str(terms.sheets)),
            menu("sheets-shape", "Shape", ChooseShape, _SHAPES, terms.shape),
            menu(
                "sheets-level",
                "Difficulty",
                ChooseLevel,
                {at: capital(at) for at in LEVELS},
                terms.level,
            ),
            button("Print", Press.PRINT, enabled=model.is_ready, data_primary=True),
            button("Another set", Press.ANOTHER_SET),
            button("Copy link", Press.COPY_LINK),
            link_box("sheets-link", shared.text) if shared and is_unsent else None,
            id="sheets-choices",
        ),
        element(
            "p",
            shared.confirmation if shared and not is_unsent else status,
            id="sheets-status",
            role="status",
        ),
        element("div", *(paper.sheet(*each, _name(terms)) for each in numbered), id="sheets-pages"),
        element("div", *starmap(paper.key, numbered), id="sheets-key"),
    ]


SCREEN: Screen[Model, Event] = Screen(
    actions=Action,
    start=Model,
    update=update,
    view=view,
    title=lambda model: "Worksheets",
    from_link=from_link,
    to_link=lambda model: link_to(model.terms),
    kept_link=lambda model: link_to(model.terms),
    jobs=wanted,
    on_key=lambda model, press: None,
    shown=lambda model, setting: (model, []),
    topic=lambda model: "lab",
)
